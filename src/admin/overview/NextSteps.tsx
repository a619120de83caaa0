import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Dashboard } from '../../contract/analytics.ts';
import { counted } from '../../lib/text.ts';
import { Card } from '../components/index.ts';
import { navigate, type TabId } from '../navigation.ts';

type Stats = Dashboard['stats'];

interface Step {
  tab: TabId;
  title: string;
  note: string;
}

export function NextSteps({ stats }: { stats: Stats }): ReactNode {
  return (
    <Card title={stats.publishedNewsletters === 0 ? 'Get Started' : 'The Next Issue'}>
      <ol className="-mx-2">
        {stepsFor(stats).map(({ tab, title, note }, index) => (
          <li key={tab}>
            <button
              type="button"
              onClick={() => navigate(tab)}
              className="flex w-full items-center gap-3 rounded-lg p-2 text-left hover:bg-sunken"
            >
              <span className="grid size-7 shrink-0 place-items-center rounded-full bg-accent-soft font-semibold text-accent text-xs">
                {index + 1}
              </span>
              <span className="flex-1">
                <span className="block font-medium">{title}</span>
                <span className="text-muted">{note}</span>
              </span>
              <ChevronRight className="size-4 shrink-0 text-muted" />
            </button>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function stepsFor({ totalFeeds, totalNewsletters, publishedNewsletters }: Stats): Step[] {
  const unpublished = totalNewsletters - publishedNewsletters;

  const steps: Step[] = [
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
  if (totalNewsletters === 0) {
    steps.push({
      tab: 'transfer',
      title: 'Bring your archive',
      note: 'Import past issues from a Substack export.',
    });
  }
  return steps;
}
