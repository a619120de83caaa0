import type { ReactNode } from 'react';
import type { CveRecord, Ssvc } from '../../contract/cve-record.ts';
import type { KevEntry } from '../../contract/reference.ts';
import { formatDay } from '../../lib/dates.ts';
import { capitalised } from '../../lib/text.ts';
import { ExternalLink } from '../ExternalLink.tsx';
import { Facts, Section, WithAddresses } from './parts.tsx';

export function CisaEntry({
  kev,
  checkedAt,
}: {
  kev: KevEntry;
  checkedAt: string | null;
}): ReactNode {
  return (
    <Section title="CISA’s entry">
      <Facts
        facts={{
          Product: `${kev.vendor} ${kev.product}`,
          Summary: kev.description,
          'Required action': kev.requiredAction || 'Unknown',
          Notes: kev.notes && (
            <WithAddresses text={kev.notes.replace(/\s;\s*|;\s+(?=http)/g, '\n')} />
          ),
          'Ransomware use': kev.ransomwareUse ? 'Known' : 'Unknown',
          'Catalogue last read': checkedAt && formatDay(checkedAt, 'long'),
        }}
      />
    </Section>
  );
}

export function SsvcDecision({ ssvc }: { ssvc: Ssvc }): ReactNode {
  const { exploitation, automatable, technicalImpact, source, decidedOn } = ssvc;

  return (
    <Section title="SSVC decision">
      <Facts
        facts={{
          Exploitation: exploitation === 'poc' ? 'Proof of concept' : capitalised(exploitation),
          Automatable: capitalised(automatable),
          'Technical impact': capitalised(technicalImpact),
          'Decided by': decidedOn ? `${source}, on ${formatDay(decidedOn, 'long')}` : source,
        }}
      />
    </Section>
  );
}

export function Weaknesses({ weaknesses }: Pick<CveRecord, 'weaknesses'>): ReactNode {
  if (weaknesses.length === 0) return null;

  return (
    <Section title="Weakness">
      <ul className="space-y-1 text-sm">
        {weaknesses.map(({ id, name }) => (
          <li key={id || name}>
            {id && (
              <ExternalLink
                href={`https://cwe.mitre.org/data/definitions/${id.slice('CWE-'.length)}.html`}
                className="mr-2 text-accent underline"
              >
                {id}
              </ExternalLink>
            )}
            {name}
          </li>
        ))}
      </ul>
    </Section>
  );
}
