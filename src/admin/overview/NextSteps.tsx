import { useStore } from '@nanostores/react';
import { Check, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Dashboard } from '../../contract/analytics.ts';
import { useIsAdmin, useQuery } from '../api/index.ts';
import { Card } from '../components/index.ts';
import { navigate } from '../navigation.ts';
import { $site } from '../site.ts';
import { stepsFor } from './steps.ts';

export function NextSteps({ stats }: { stats: Dashboard['stats'] }): ReactNode {
  const site = useStore($site);
  const isAdministrator = useIsAdmin();
  const hasPage =
    useQuery('GET /api/admin/pages').data?.some(({ published }) => published) ?? false;

  return (
    <Card title={stats.publishedNewsletters === 0 ? 'Get Started' : 'The Next Issue'}>
      <ol className="-mx-2">
        {stepsFor({ stats, site, isAdministrator, hasPage }).map(
          ({ tab, title, note, isDone }, index) => (
            <li key={title}>
              <button
                type="button"
                onClick={() => navigate(tab)}
                className="flex w-full items-center gap-3 rounded-lg p-2 text-left hover:bg-sunken"
              >
                {isDone ? (
                  <Check
                    role="img"
                    aria-label="Done:"
                    className="size-7 shrink-0 rounded-full bg-success-soft p-1.5 text-success"
                  />
                ) : (
                  <span className="grid size-7 shrink-0 place-items-center rounded-full bg-accent-soft font-semibold text-accent text-xs">
                    {index + 1}
                  </span>
                )}
                <span className="min-w-0 flex-1 wrap-anywhere">
                  <span className="block font-medium">{title}</span>
                  <span className="text-muted">{note}</span>
                </span>
                <ChevronRight className="size-4 shrink-0 text-muted" />
              </button>
            </li>
          ),
        )}
      </ol>
    </Card>
  );
}
