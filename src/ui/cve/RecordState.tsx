import type { ReactNode } from 'react';
import type { CveReference } from '../../contract/reference.ts';
import { formatDay } from '../../lib/dates.ts';
import { TextWithCves } from '../CveLink.tsx';

export const STATE_SENTENCES = {
  pending: 'Its official record has not been fetched yet.',
  reserved: 'This id is reserved: its record is not published yet.',
  rejected: 'This id has been rejected.',
  missing: 'The CVE List has no record of this id. It may be reserved, or mistyped.',
  malformed: 'The latest copy of its record is malformed.',
};

const TAG_SENTENCES = new Map([
  ['disputed', 'This vulnerability is disputed.'],
  ['unsupported-when-assigned', 'The product was out of support when the id was assigned.'],
  ['exclusively-hosted-service', 'It affects only a hosted service.'],
]);

/** What a reader has to know before trusting the rest of the page. */
export function RecordState({ reference }: { reference: CveReference }): ReactNode {
  const { record, recordStatus } = reference;
  if (!recordStatus) return null;

  const { state, detail, readAt } = recordStatus;
  const sentences =
    state === 'published'
      ? (record?.tags.map((tag) => TAG_SENTENCES.get(tag)) ?? [])
      : [
          STATE_SENTENCES[state],
          detail,
          readAt && `Below is the last good record, as read on ${formatDay(readAt, 'long')}.`,
        ];
  const text = sentences.filter(Boolean).join(' ');
  if (!text) return null;

  const tone = state === 'rejected' ? 'bg-danger-soft' : 'bg-sunken';
  return (
    <p role="note" className={`mb-4 rounded-lg p-4 text-sm leading-relaxed wrap-anywhere ${tone}`}>
      <TextWithCves text={text} knownExploited={[]} />
    </p>
  );
}
