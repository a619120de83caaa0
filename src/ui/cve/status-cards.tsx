import type { ReactNode } from 'react';
import type { CveReference, KevEntry } from '../../contract/reference.ts';
import { formatDay } from '../../lib/dates.ts';
import { formatProbability } from '../../lib/text.ts';

export function KevCard({ reference }: { reference: CveReference }): ReactNode {
  const { kev, knownExploited, kevCheckedAt } = reference;
  const checked = kevCheckedAt && formatDay(kevCheckedAt, 'long');
  const topic = 'Exploitation, according to CISA';

  if (kev) {
    return (
      <StatusCard topic={topic} verdict={<span className="text-danger">Known exploited</span>}>
        <p>{kev.description}</p>
        <KevFacts kev={kev} />
        {checked && <p className="text-xs">Catalogue last read on {checked}.</p>}
      </StatusCard>
    );
  }
  if (knownExploited === false) {
    return (
      <StatusCard topic={topic} verdict="Not listed">
        <p>
          It was not in CISA’s catalogue of known exploited vulnerabilities on {checked}. Whether it
          is being exploited is unknown: the catalogue holds only cases that CISA has confirmed.
        </p>
      </StatusCard>
    );
  }
  return (
    <StatusCard topic={topic} verdict="Unknown">
      <p>
        {checked
          ? `This site last read CISA’s catalogue on ${checked}. It may have been added since.`
          : 'This site has no copy of CISA’s catalogue, so it cannot tell.'}
      </p>
    </StatusCard>
  );
}

function KevFacts({ kev }: { kev: KevEntry }): ReactNode {
  const facts = {
    Product: `${kev.vendor} ${kev.product}`,
    Added: formatDay(kev.dateAdded, 'long'),
    'US federal due date': kev.dueDate ? formatDay(kev.dueDate, 'long') : 'Unknown',
    'Ransomware use': kev.ransomwareUse ? 'Known' : 'Unknown',
    'Required action': kev.requiredAction || 'Unknown',
  };

  return (
    <dl className="grid grid-cols-2 gap-x-4 gap-y-3 border-t border-line pt-3">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name} className="min-w-0 last:col-span-2">
          <dt className="text-xs">{name}</dt>
          <dd className="text-ink">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function EpssCard({ reference }: { reference: CveReference }): ReactNode {
  const { epss, epssPercentile, epssDate } = reference;

  if (epss === null || epssPercentile === null || epssDate === null) {
    return (
      <StatusCard topic="EPSS" verdict="Unknown">
        <p>This site has no score for it. A missing score is not a low one.</p>
      </StatusCard>
    );
  }
  return (
    <StatusCard topic="EPSS" verdict={formatProbability(epss)}>
      <p>
        The chance of exploitation within 30 days, as FIRST estimated it on{' '}
        {formatDay(epssDate, 'long')}. Of all scored CVEs, {formatProbability(epssPercentile)} score
        the same or lower.
      </p>
    </StatusCard>
  );
}

interface CardProps {
  topic: string;
  verdict: ReactNode;
  children: ReactNode;
}

function StatusCard({ topic, verdict, children }: CardProps): ReactNode {
  return (
    <section className="card p-5" aria-label={topic}>
      <h2 className="text-xs font-semibold text-muted">{topic}</h2>
      <p className="headline mt-1 text-2xl">{verdict}</p>
      <div className="mt-3 space-y-3 text-sm leading-relaxed text-muted">{children}</div>
    </section>
  );
}
