import { Fragment, type ReactNode } from 'react';
import type { OtherReport } from '../contract/news.ts';
import type { Outlet } from '../document/story-block.ts';
import { safeUrl } from '../lib/urls.ts';
import { ExternalLink } from './ExternalLink.tsx';

const HEADLINES_IN_SIGHT = 4;

export function OtherOutlets({ outlets }: { outlets: Outlet[] }): ReactNode {
  if (outlets.length === 0) return null;

  return (
    <p>
      Also reported by{' '}
      {outlets.map(({ name, url }, index) => (
        <Fragment key={`${name} ${url}`}>
          {index > 0 && ', '}
          <ExternalLink href={safeUrl(url)} className="underline hover:text-ink">
            {name || url}
          </ExternalLink>
        </Fragment>
      ))}
    </p>
  );
}

/** How the other outlets put it. Past the first few, only their names are given. */
export function OtherHeadlines({ reports }: { reports: OtherReport[] }): ReactNode {
  if (reports.length === 0) return null;

  return (
    <div className="space-y-1.5 border-l-2 border-line pl-3 text-xs leading-normal text-muted">
      <ul aria-label="Other outlets" className="space-y-1.5 text-sm leading-snug">
        {reports.slice(0, HEADLINES_IN_SIGHT).map(({ name, url, headline }) => (
          <li key={`${name} ${url}`}>
            {name}:{' '}
            <ExternalLink
              href={safeUrl(url)}
              className="text-ink underline decoration-line-strong/50 hover:text-accent"
            >
              {headline || url}
            </ExternalLink>
          </li>
        ))}
      </ul>
      <OtherOutlets outlets={reports.slice(HEADLINES_IN_SIGHT)} />
    </div>
  );
}
