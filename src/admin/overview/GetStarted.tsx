import { useStore } from '@nanostores/react';
import { ChevronRight, Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Dashboard } from '../../contract/analytics.ts';
import { useIsAdmin, useQuery } from '../api/index.ts';
import { Section } from '../components/index.ts';
import { navigate } from '../navigation.ts';
import { $site } from '../site.ts';
import { stepsFor } from './steps.ts';

export function GetStarted({ stats }: { stats: Dashboard['stats'] }): ReactNode {
  const site = useStore($site);
  const isAdministrator = useIsAdmin();
  const pages = useQuery('GET /api/admin/pages').data;
  const hasPage = pages?.some(({ published }) => published) ?? false;

  const steps = stepsFor({ stats, site, isAdministrator, hasPage });
  if (!pages || steps.length === 0) return null;

  return (
    <Section title={stats.publishedNewsletters === 0 ? 'Get Started' : 'Still to set up'}>
      <ol className="-mt-3 divide-y">
        {steps.map(({ tab, title, note, isDone }) => (
          <li key={title}>
            <button
              type="button"
              onClick={() => navigate(tab)}
              className="group flex w-full gap-2.5 py-3 text-left"
            >
              {isDone ? (
                <CircleCheck
                  role="img"
                  aria-label="Done:"
                  className="mt-0.5 size-4 shrink-0 text-success"
                />
              ) : (
                <Circle className="mt-0.5 size-4 shrink-0 text-line-strong" />
              )}
              <span className="min-w-0 flex-1 wrap-anywhere">
                <span className="block font-medium group-hover:text-accent">{title}</span>
                <span className="block text-muted text-small">{note}</span>
              </span>
              <ChevronRight className="size-4 shrink-0 self-center text-muted" />
            </button>
          </li>
        ))}
      </ol>
    </Section>
  );
}
