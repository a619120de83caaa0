// What the sections of a CVE page are made of.
import type { ReactNode } from 'react';
import { truncate } from '../../lib/text.ts';
import { isWebUrl } from '../../lib/urls.ts';
import { ExternalLink } from '../ExternalLink.tsx';

export const WEB_ADDRESS = /(https?:\/\/[^\s;<>"]*[^\s;<>".,)])/g;

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="mt-10 space-y-3 wrap-anywhere">
      <h2 className="headline text-2xl">{title}</h2>
      {children}
    </section>
  );
}

/** Facts without a value are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="space-y-2 text-sm leading-relaxed">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name} className="gap-x-4 sm:grid sm:grid-cols-[10rem_1fr]">
            <dt className="text-muted">{name}</dt>
            <dd className="min-w-0 whitespace-pre-line">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function More({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <details className="space-y-3">
      <summary className="text-link cursor-pointer py-1 text-sm">{label}</summary>
      {children}
    </details>
  );
}

export function Address({ url }: { url: string }): ReactNode {
  return (
    <ExternalLink href={url} className="text-accent underline">
      {truncate(url.replace(/^https?:\/\/(www\.)?/, ''), 90)}
    </ExternalLink>
  );
}

/** Plain text in which web addresses are links. */
export function WithAddresses({ text }: { text: string }): ReactNode {
  const pieces = text.split(WEB_ADDRESS);

  return [...pieces.entries()].map(([position, piece]) =>
    position % 2 === 1 && isWebUrl(piece) ? <Address key={position} url={piece} /> : piece,
  );
}
