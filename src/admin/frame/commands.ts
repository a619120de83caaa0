// Everything that Ctrl+K can jump to.

import {
  ArrowUpRight,
  DatabaseBackup,
  FilePlus,
  FileText,
  Inbox,
  KeyRound,
  LogOut,
  type LucideIcon,
  PenLine,
  Plus,
  RefreshCw,
  Search,
  Upload,
  UserPlus,
} from 'lucide-react';
import type { IssueBrief } from '../../contract/issues.ts';
import { formatDay } from '../../lib/dates.ts';
import { numberedTitle } from '../../lib/issue-number.ts';
import { foldAccents } from '../../lib/text.ts';
import { setTheme } from '../../ui/theme.ts';
import { api } from '../api/index.ts';
import { fetchNow } from '../feeds/fetch-state.ts';
import { offerLink } from '../inbox/waiting-links.ts';
import { logOut } from '../login/authentication.ts';
import { navigate, type TabId } from '../navigation.ts';
import { newPageKey } from '../pages/page-work.ts';
import { THEME_OPTIONS } from './ThemeChoice.tsx';
import { TABS } from './tabs.ts';

export interface Command {
  group: 'Places' | 'Actions' | 'Issues' | 'Stories';
  label: string;
  icon: LucideIcon;
  note?: string;
  /** Other words that find it. */
  words?: string;
  run(): unknown;
}

const ISSUES_LISTED = 8;
const STATUS_LABELS = { draft: 'Draft', scheduled: 'Scheduled', published: 'Published' };

const PLACE_WORDS: Partial<Record<TabId, string>> = {
  overview: 'home dashboard week',
  desk: 'read stories inbox',
  editor: 'write draft',
  analytics: 'traffic results sponsors',
  feeds: 'sources opml news',
  issues: 'manage drafts newsletters archive',
  security: 'log sessions second factor',
  settings: 'name logo colour links subscribe',
};

/** An action that has a `tab` is offered to those who may open it. */
const ACTIONS: (Omit<Command, 'group'> & { tab?: TabId })[] = [
  {
    label: 'New issue',
    icon: PenLine,
    words: 'start write newsletter',
    run: async () => (await import('../editor/drafts/IssuesTab.tsx')).startNewIssue(),
  },
  {
    label: 'Save a link',
    icon: Inbox,
    words: 'inbox bookmark',
    run: () => offerLink({ url: '', note: '' }),
  },
  { label: 'Fetch the feeds now', icon: RefreshCw, run: fetchAllFeeds },
  {
    label: 'Add a feed',
    icon: Plus,
    words: 'new rss source',
    run: () => navigate('feeds', { do: 'add' }),
  },
  {
    label: 'New page',
    icon: FilePlus,
    words: 'add',
    run: () => navigate('pages', { page: newPageKey() }),
  },
  {
    label: 'View site',
    icon: ArrowUpRight,
    words: 'open public',
    run: () => open('/', '_blank', 'noreferrer'),
  },
  {
    label: 'Invite a colleague',
    icon: UserPlus,
    words: 'add new user',
    tab: 'users',
    run: () => navigate('users', { do: 'invite' }),
  },
  {
    label: 'Change your password',
    icon: KeyRound,
    words: 'security key',
    run: () => navigate('security'),
  },
  { label: 'Import from Substack', icon: Upload, run: () => navigate('transfer') },
  {
    label: 'Export or back up',
    icon: DatabaseBackup,
    words: 'backup download markdown',
    run: () => navigate('transfer'),
  },
  ...THEME_OPTIONS.map(({ id, label, icon }) => ({
    label: `${label} theme`,
    icon,
    words: 'mode',
    run: () => setTheme(id),
  })),
  { label: 'Logout', icon: LogOut, words: 'sign out', run: logOut },
];

/** The commands that have every typed word, the group of the best one first. */
export function findCommands(typed: string, tabs: TabId[], issues: IssueBrief[]): Command[] {
  const wanted = foldAccents(typed.trim());
  const words = wanted.split(/\s+/);

  function distance({ label }: Command): number {
    const name = foldAccents(label);
    if (name.startsWith(wanted)) return 0;
    return words.every((word) => name.includes(word)) ? 1 : 2;
  }

  function matching(commands: Command[]): Command[] {
    return commands
      .filter((command) => {
        const text = foldAccents([command.label, command.words, command.note].join(' '));
        return words.every((word) => text.includes(word));
      })
      .toSorted((a, b) => distance(a) - distance(b));
  }

  const actions = ACTIONS.filter(({ tab }) => !tab || tabs.includes(tab));
  const found = [
    ...matching(tabs.map(toPlace)),
    ...matching(actions.map((action) => ({ ...action, group: 'Actions' }))),
    ...matching(issues.map(toIssue)).slice(0, ISSUES_LISTED),
  ].toSorted((a, b) => distance(a) - distance(b));

  const grouped = [...Map.groupBy(found, ({ group }) => group).values()].flat();
  return wanted ? [...grouped, deskSearch(typed.trim())] : grouped;
}

function toPlace(id: TabId): Command {
  const { label, icon } = TABS[id];
  return { group: 'Places', label, icon, words: PLACE_WORDS[id], run: () => navigate(id) };
}

function toIssue(issue: IssueBrief): Command {
  return {
    group: 'Issues',
    label: numberedTitle({ ...issue, title: issue.title || 'Untitled' }),
    icon: FileText,
    note: `${STATUS_LABELS[issue.status]} · ${formatDay(issue.publicationDate, 'short')}`,
    run: () => navigate('editor', { issue: issue.id }),
  };
}

function deskSearch(q: string): Command {
  return {
    group: 'Stories',
    label: `Find “${q}” on the Desk`,
    icon: Search,
    run: () => navigate('desk', { q }),
  };
}

async function fetchAllFeeds(): Promise<void> {
  navigate('feeds');
  await fetchNow(await api('GET /api/admin/rss-feeds'));
}
