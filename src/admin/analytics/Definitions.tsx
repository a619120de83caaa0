import type { ReactNode } from 'react';
import { Section } from '../components/index.ts';

const DEFINITIONS = {
  Visit: 'What one browser does until it has been idle for 30 minutes.',
  Bounce: 'A visit with one page view and no link click.',
  'Click throughs': 'Clicks on links. Buttons only keep a visit going.',
  'Subscribe presses':
    'Of a Subscribe button or form. Your mail service knows who went on to confirm.',
  'Unique visitors': 'Distinct within a calendar month, and summed across months.',
  Days: 'Days and months are in UTC. A range ends with today.',
  'Not counted': 'Bots, readers who send Do Not Track or Global Privacy Control, and this portal.',
};

export function Definitions(): ReactNode {
  return (
    <Section title="How These Are Counted">
      <dl className="grid text-small gap-x-8 gap-y-3 sm:grid-cols-2 lg:grid-cols-3">
        {Object.entries(DEFINITIONS).map(([term, meaning]) => (
          <div key={term}>
            <dt className="font-medium">{term}</dt>
            <dd className="text-muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
