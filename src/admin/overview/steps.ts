import type { Dashboard } from '../../contract/analytics.ts';
import { DEFAULT_SITE, type SiteSettings } from '../../document/site.ts';
import { sitePlaceholders } from '../../document/site-placeholders.ts';
import { counted } from '../../lib/text.ts';
import type { TabId } from '../navigation.ts';

interface Step {
  tab: TabId;
  title: string;
  note: string;
  isDone?: boolean;
}

interface Progress {
  stats: Dashboard['stats'];
  site: SiteSettings;
  isAdministrator: boolean;
  hasPage: boolean;
}

/** From the first login to the first issue. After that, only the settings that are left undone. */
export function stepsFor({ stats, site, isAdministrator, hasPage }: Progress): Step[] {
  const setUp = isAdministrator ? settingsSteps(site) : [];
  if (stats.publishedNewsletters > 0) return setUp.filter(({ isDone }) => !isDone);

  const about: Step = {
    tab: 'pages',
    title: 'Introduce yourself',
    note: 'An About page tells readers who writes to them.',
    isDone: hasPage,
  };
  const archive: Step = {
    tab: 'transfer',
    title: 'Bring your archive',
    note: 'Import past issues from a Substack export.',
  };
  const sources: Step = {
    tab: 'feeds',
    title: 'Add your sources',
    note:
      stats.totalFeeds > 0
        ? `You follow ${counted(stats.totalFeeds, 'feed')}.`
        : 'Start with the recommended feeds, or bring your own.',
    isDone: stats.totalFeeds > 0,
  };
  const firstIssue: Step = {
    tab: 'editor',
    title: 'Write and publish',
    note: 'Start from the Desk’s stories or from a blank page.',
  };

  return [...setUp, about, sources, ...(stats.totalNewsletters === 0 ? [archive] : []), firstIssue];
}

function settingsSteps(site: SiteSettings): Step[] {
  const isNamed = site.name !== DEFAULT_SITE.name;
  const addresses = sitePlaceholders(site).map(({ label }) => label);

  return [
    {
      tab: 'settings',
      title: 'Make it yours',
      note: isNamed
        ? `It is called ${site.name}.`
        : 'Give the newsletter its name, logo and colour.',
      isDone: isNamed,
    },
    {
      tab: 'settings',
      title: 'Set your addresses',
      note:
        addresses.length > 0
          ? `Readers would get a placeholder for ${new Intl.ListFormat('en').format(addresses)}.`
          : 'Readers can subscribe, and write to you.',
      isDone: addresses.length === 0,
    },
  ];
}
