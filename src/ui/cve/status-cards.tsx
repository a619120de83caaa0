import type { ReactNode } from 'react';
import type { CveReference } from '../../contract/reference.ts';
import { formatDay } from '../../lib/dates.ts';
import { formatProbability } from '../../lib/text.ts';
import { ScoreBadge, scoreInWords } from './score.tsx';

type Props = { reference: CveReference };

const KEV_TOPIC = 'Exploitation, according to CISA';

export function KevCard({ reference }: Props): ReactNode {
  const { kev, knownExploited, kevCheckedAt, record } = reference;
  const checked = kevCheckedAt && formatDay(kevCheckedAt, 'long');

  if (kev) {
    return (
      <StatusCard topic={KEV_TOPIC} verdict={<span className="text-danger">Known exploited</span>}>
        <p>
          Listed on {formatDay(kev.dateAdded, 'long')}.
          {kev.dueDate && ` US federal due date: ${formatDay(kev.dueDate, 'long')}.`}
          {kev.ransomwareUse && ' Used by ransomware.'}
        </p>
      </StatusCard>
    );
  }

  const seen = { active: 'active exploitation', poc: 'a public proof of concept' };
  const sign = Object.entries(seen).find(([value]) => value === record?.ssvc?.exploitation)?.[1];
  const ssvcNote = sign && (
    <p className="font-medium text-ink">
      In the record, {record?.ssvc?.source} notes {sign}.
    </p>
  );

  if (knownExploited === false) {
    return (
      <StatusCard topic={KEV_TOPIC} verdict="Not listed">
        {ssvcNote}
        <p>
          It was not in CISA’s catalogue of known exploited vulnerabilities on {checked}.
          {!sign && ' Whether it is being exploited is unknown.'} The catalogue holds only cases
          that CISA has confirmed.
        </p>
      </StatusCard>
    );
  }
  return (
    <StatusCard topic={KEV_TOPIC} verdict="Unknown">
      {ssvcNote}
      <p>
        {checked
          ? `This site last read CISA’s catalogue on ${checked}. It may have been added since.`
          : 'This site has no copy of CISA’s catalogue, so it cannot tell.'}
      </p>
    </StatusCard>
  );
}

export function CvssCard({ reference: { record } }: Props): ReactNode {
  if (!record?.cvss) {
    return (
      <StatusCard topic="CVSS" verdict="Unknown">
        <p>{record ? 'Its record gives no score.' : 'This site has no record of it.'}</p>
      </StatusCard>
    );
  }

  const { cvss, otherScores } = record;
  return (
    <StatusCard
      topic="CVSS"
      verdict={
        <span className="flex items-center gap-2">
          {cvss.score.toFixed(1)} <ScoreBadge cvss={cvss} />
        </span>
      }
    >
      <p>
        Version {cvss.version}, scored by {cvss.source}.
        {otherScores.length > 0 && ` Also ${otherScores.map(scoreInWords).join(', ')}.`}
      </p>
      {cvss.vector && (
        <p className="font-mono text-xs">{cvss.vector.split('/').map(breakableAfter)}</p>
      )}
    </StatusCard>
  );
}

function breakableAfter(metric: string, index: number): ReactNode {
  return (
    <span key={index}>
      {index > 0 && '/'}
      <wbr />
      {metric}
    </span>
  );
}

export function EpssCard({ reference }: Props): ReactNode {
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
    <section className="card min-w-0 p-4 wrap-anywhere sm:p-5" aria-label={topic}>
      <h2 className="text-xs font-semibold text-muted">{topic}</h2>
      <p className="headline mt-1 text-2xl">{verdict}</p>
      <div className="mt-2 space-y-2 text-sm leading-relaxed text-muted">{children}</div>
    </section>
  );
}
