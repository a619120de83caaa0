import type { ReactNode } from 'react';
import type { SubjectReference } from '../../contract/subjects.ts';
import { formatDay } from '../../lib/dates.ts';
import { isThreat, NAME_SOURCES, subjectPath } from '../../lib/subjects.ts';
import { cvePath } from '../../lib/urls.ts';
import { SubjectLinks } from './SubjectLinks.tsx';

const ROWS_IN_SIGHT = 5;
const PRODUCTS_IN_SIGHT = 12;

interface Props {
  reference: SubjectReference;
}

export function AliasesCard({ reference: { names } }: Props): ReactNode {
  const rows = names.slice(1).map(({ name, sources, sharedWith }) => (
    <li key={name} className="py-1.5">
      <span className="flex items-baseline justify-between gap-3">
        <span className="min-w-0 font-medium">{name}</span>
        <span className="text-right text-xs text-muted">
          {sources.map((source) => NAME_SOURCES[source]).join(', ')}
        </span>
      </span>
      {sharedWith.map((other) => (
        <span key={other.slug} className="block text-xs leading-6 text-muted">
          Also a name of{' '}
          <a href={subjectPath(other.slug)} className="underline">
            {other.name}
          </a>
        </span>
      ))}
    </li>
  ));
  return <ListCard heading="Also called" rows={rows} />;
}

export function ExploitedCard({ reference: { kind, exploited } }: Props): ReactNode {
  const rows = exploited.map(({ id, name, dateAdded }) => (
    <li key={id} className="py-2">
      <span className="flex items-baseline justify-between gap-3">
        <a href={cvePath(id)} className="text-link">
          {id}
        </a>
        <time dateTime={dateAdded} className="text-xs text-muted">
          {formatDay(dateAdded, 'short')}
        </time>
      </span>
      <span className="text-muted">{name}</span>
    </li>
  ));

  const note = isThreat({ kind })
    ? 'Listed by CISA, and named in the same stories. That alone is no attribution.'
    : 'From CISA’s catalogue, with the day of listing.';
  return <ListCard heading={`Exploited CVEs (${rows.length})`} note={note} rows={rows} />;
}

export function RelativesCard({ reference: { vendor, products } }: Props): ReactNode {
  const relatives = vendor && products.length === 0 ? [vendor] : products;
  if (relatives.length === 0) return null;

  return (
    <Card heading={products.length === 0 ? 'Vendor' : 'Products'}>
      <SubjectLinks subjects={relatives.slice(0, PRODUCTS_IN_SIGHT)} />
      <More count={relatives.length - PRODUCTS_IN_SIGHT}>
        <SubjectLinks subjects={relatives.slice(PRODUCTS_IN_SIGHT)} />
      </More>
    </Card>
  );
}

function ListCard({
  heading,
  note,
  rows,
}: {
  heading: string;
  note?: string;
  rows: ReactNode[];
}): ReactNode {
  if (rows.length === 0) return null;

  return (
    <Card heading={heading}>
      {note && <p className="text-xs text-muted">{note}</p>}
      <ul className="divide-y divide-line">{rows.slice(0, ROWS_IN_SIGHT)}</ul>
      <More count={rows.length - ROWS_IN_SIGHT}>
        <ul className="divide-y divide-line">{rows.slice(ROWS_IN_SIGHT)}</ul>
      </More>
    </Card>
  );
}

function Card({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <section className="card space-y-2 p-5 text-sm">
      <h2 className="eyebrow">{heading}</h2>
      {children}
    </section>
  );
}

function More({ count, children }: { count: number; children: ReactNode }): ReactNode {
  if (count <= 0) return null;

  return (
    <details>
      <summary className="w-fit cursor-pointer py-1 text-muted">{count} more</summary>
      {children}
    </details>
  );
}
