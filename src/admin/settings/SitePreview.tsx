import { type ReactNode, useState } from 'react';
import { accentProperties, type Scheme } from '../../document/accent.ts';
import type { SiteSettings } from '../../document/site.ts';
import { footerColumns, headerLinks } from '../../document/site-links.ts';
import { Logo } from '../../ui/Logo.tsx';
import { useQuery } from '../api/index.ts';
import { Choice, Section } from '../components/index.ts';
import { usableAccent } from './AccentField.tsx';

const SCHEMES = [
  { id: 'light', label: 'Light' },
  { id: 'dark', label: 'Dark' },
] as const;

const BUTTON = 'shrink-0 rounded-md bg-accent px-2.5 py-1.5 font-semibold text-on-accent';

interface Props {
  site: SiteSettings;
  className: string;
}

/** The home page in small, as it would be with these settings. */
export function SitePreview({ site, className }: Props): ReactNode {
  const [scheme, setScheme] = useState<Scheme>(() =>
    document.documentElement.classList.contains('dark') ? 'dark' : 'light',
  );

  return (
    <Section
      title="Preview"
      className={className}
      actions={
        <Choice<Scheme>
          label="Preview theme"
          options={SCHEMES}
          value={scheme}
          onChange={setScheme}
        />
      }
    >
      <figure
        aria-label="The home page"
        data-scheme={scheme}
        style={accentProperties(usableAccent(site.accent))}
        className="overflow-hidden rounded-lg border bg-page text-ink text-xs wrap-anywhere"
      >
        <Header site={site} />

        <div className="px-4 py-7">
          <p className="font-bold font-serif text-4xl leading-none tracking-tight">{site.name}</p>
          <p className="mt-2 text-muted text-sm">{site.tagline}</p>
          <div className="mt-5 rounded-lg border bg-surface p-3">
            <p className="font-semibold text-accent">Issue #1</p>
            <p className="mt-1 font-bold font-serif text-lg">The title of your latest issue</p>
            <p className="mt-1 text-muted">
              By {site.author}, with <span className="text-accent underline">a link</span>.
            </p>
          </div>
        </div>

        <div className="flex flex-wrap items-center justify-between gap-3 border-y bg-accent-soft px-4 py-5">
          <div className="min-w-0">
            <p className="font-bold font-serif text-xl">{site.bannerTitle}</p>
            <p className="mt-1 text-muted">{site.bannerNote}</p>
          </div>
          <span className={BUTTON}>{site.subscribeLabel}</span>
        </div>

        <Footer site={site} />
      </figure>
    </Section>
  );
}

function Header({ site }: { site: SiteSettings }): ReactNode {
  return (
    <div className="space-y-2 border-b px-4 py-2.5">
      <div className="flex items-center justify-between gap-3">
        <Brand site={site} />
        <span className={BUTTON}>Subscribe</span>
      </div>
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
        {headerLinks(site).map(({ label }, index) => (
          <span
            key={index}
            className={
              index === 0 ? 'rounded-md bg-accent-soft px-2 py-1 text-accent' : 'text-muted'
            }
          >
            {label}
          </span>
        ))}
      </p>
    </div>
  );
}

function Footer({ site }: { site: SiteSettings }): ReactNode {
  const pages = useQuery('GET /api/admin/pages').data?.filter(({ published }) => published) ?? [];

  return (
    <div className="px-4 py-5">
      <Brand site={site} />
      <p className="mt-2 text-muted">{site.description}</p>
      <div className="mt-4 grid grid-cols-2 gap-3 sm:grid-cols-4">
        {footerColumns(site, pages).map(([heading, links]) => (
          <div key={heading} className="space-y-1">
            <p className="font-semibold text-muted uppercase">{heading}</p>
            {links.map(({ url, label }) => (
              <p key={url}>{label}</p>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function Brand({ site }: { site: SiteSettings }): ReactNode {
  return (
    <p className="flex min-w-0 items-center gap-1.5 font-bold text-sm">
      <Logo src={site.logo} className="h-5" />
      <span className="truncate">{site.name}</span>
    </p>
  );
}
