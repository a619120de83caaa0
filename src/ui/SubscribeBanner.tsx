import type { ReactNode } from 'react';
import type { SiteSettings } from '../document/site.ts';
import { type SubscribeForm, subscribeForm } from '../document/subscribing.ts';
import { ExternalLink } from './ExternalLink.tsx';

export function SubscribeBanner({ site, id }: { site: SiteSettings; id?: string }): ReactNode {
  const form = subscribeForm(site);

  return (
    <section id={id} className="mt-20 -mb-20 border-t border-line bg-accent-soft print:hidden">
      <div className="wrap flex flex-wrap items-center justify-between gap-x-10 gap-y-6 py-12 sm:py-14">
        <div className="min-w-0">
          <h2 className="headline text-3xl sm:text-4xl">{site.bannerTitle}</h2>
          {site.bannerNote && <p className="mt-2 text-sm text-muted">{site.bannerNote}</p>}
        </div>
        {form ? (
          <EmailField form={form} label={site.subscribeLabel} />
        ) : (
          <ExternalLink
            href={site.subscribeUrl}
            className="button h-12 px-6"
            data-analytics-id="subscribe-banner"
          >
            {site.subscribeLabel}
          </ExternalLink>
        )}
      </div>
    </section>
  );
}

/** Never fetched: the service may answer with a page that the reader has to see, such as a captcha. */
function EmailField({ form, label }: { form: SubscribeForm; label: string }): ReactNode {
  return (
    <form
      method="post"
      action={form.action}
      className="flex w-full max-w-md gap-3 max-sm:flex-col"
      data-analytics-id="subscribe-form"
    >
      <input
        type="email"
        name="email"
        required
        autoComplete="email"
        aria-label="Your e-mail address"
        placeholder="Your e-mail address"
        className="field h-12"
      />
      {Object.entries(form.hidden).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <button type="submit" className="button h-12 px-6">
        {label}
      </button>
    </form>
  );
}
