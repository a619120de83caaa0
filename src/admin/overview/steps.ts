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

/** From the first login to the first issue. After that, the week's round and what is left undone. */
export function stepsFor({ stats, site, isAdministrator, hasPage }: Progress): Step[] {
  const isNew = stats.publishedNewsletters === 0;
  const setUp = isAdministrator ? settingsSteps(site) : [];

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

  return [
    ...(isNew ? [...setUp, about] : setUp.filter(({ isDone }) => !isDone)),
    ...weeklySteps(stats),
    ...(stats.totalNewsletters === 0 ? [archive] : []),
  ];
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

function weeklySteps({
  totalFeeds,
  totalNewsletters,
  publishedNewsletters,
}: Progress['stats']): Step[] {
  const unpublished = totalNewsletters - publishedNewsletters;

  return [
    totalFeeds === 0
      ? {
          tab: 'feeds',
          title: 'Add your sources',
          note: 'Start with the recommended feeds, or bring your own.',
        }
      : {
          tab: 'feeds',
          title: 'Check your sources',
          note: `You follow ${counted(totalFeeds, 'feed')}.`,
          isDone: publishedNewsletters === 0,
        },
    {
      tab: 'desk',
      title: "Pick the week's stories",
      note: 'Reports of one event are grouped, the most important first.',
    },
    {
      tab: 'editor',
      title: 'Write and publish',
      note:
        unpublished > 0
          ? `${counted(unpublished, 'issue is', 'issues are')} not published yet.`
          : 'Start from your stories or from a blank page.',
    },
  ];
}
