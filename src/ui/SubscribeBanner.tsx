import type { ReactNode } from 'react';
import type { SiteSettings } from '../document/site.ts';
import { ExternalLink } from './ExternalLink.tsx';

export function SubscribeBanner({ site, id }: { site: SiteSettings; id?: string }): ReactNode {
  return (
    <section id={id} className="mt-20 -mb-20 border-t border-line bg-accent-soft print:hidden">
      <div className="wrap flex flex-wrap items-center justify-between gap-x-10 gap-y-6 py-12 sm:py-14">
        <div className="min-w-0">
          <h2 className="headline text-3xl sm:text-4xl">{site.bannerTitle}</h2>
          {site.bannerNote && <p className="mt-2 text-sm text-muted">{site.bannerNote}</p>}
        </div>
        <ExternalLink
          href={site.subscribeUrl}
          className="button h-12 px-6"
          data-analytics-id="subscribe-banner"
        >
          {site.subscribeLabel}
        </ExternalLink>
      </div>
    </section>
  );
}
