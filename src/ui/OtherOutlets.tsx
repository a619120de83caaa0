import { Fragment, type ReactNode } from 'react';
import type { Outlet } from '../document/story-block.ts';
import { safeUrl } from '../lib/urls.ts';
import { ExternalLink } from './ExternalLink.tsx';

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
