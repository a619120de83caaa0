// Holds an issue's CVE ids and scores against the official records.
import type { Check } from '../../contract/checks.ts';
import type { CveRecord } from '../../contract/cve-record.ts';
import { findCves, matchCves } from '../../lib/cve.ts';
import { truncate } from '../../lib/text.ts';
import { scoreInWords } from '../../ui/cve/score.tsx';
import type { Services } from '../platform/services.ts';
import { scoresIn } from '../stories/rating/findings.ts';
import { isDownloadFailure } from '../vulnerabilities/download.ts';
import { downloadRecord } from '../vulnerabilities/records/download-record.ts';
import { isPaused } from '../vulnerabilities/records/queue.ts';
import { findRecords } from '../vulnerabilities/records/store.ts';
import { type Field, warning } from './fields.ts';

type Known = Map<string, { state: string; detail: string; record?: CveRecord | null }>;

const MOST_LOOKED_UP = 20;
const LOOK_UP_MS = 5000;

export async function checkRecords(
  services: Services,
  fields: Field[],
  mayFetch: boolean,
): Promise<Check[]> {
  const ids = findCves(fields.map(({ text }) => text).join('\n'));
  if (ids.length === 0) return [];

  const known: Known = await findRecords(services.db, ids);
  if (mayFetch) await lookUpOthers(services, ids, known);

  // A story may name the id in its title, and the score in its description.
  const parts = Map.groupBy(fields, ({ place }) => place.blockId ?? '');
  return [...parts.values()].flatMap((part) => {
    const idsOfPart = findCves(part.map(({ text }) => text).join('\n'));
    return part.flatMap((field) => [
      ...rejectedIds(field, known),
      ...unknownScores(field, idsOfPart, known),
    ]);
  });
}

/** An id that only the draft names. Its record is not stored, since a CVE page would give that away. */
async function lookUpOthers(services: Services, ids: string[], known: Known): Promise<void> {
  const { cveUrl } = services.settings;
  if (!cveUrl || (await isPaused(services.db, services.now()))) return;

  const deadline = Date.now() + LOOK_UP_MS;
  const others = ids.filter((id) => (known.get(id)?.state ?? 'pending') === 'pending');
  try {
    for (const id of others.slice(0, MOST_LOOKED_UP)) {
      known.set(id, await downloadRecord(services, cveUrl, id, deadline));
    }
  } catch (error) {
    if (!isDownloadFailure(error)) throw error;
  }
}

function rejectedIds(field: Field, known: Known): Check[] {
  return matchCves(field.text).flatMap(({ id, start, end }) => {
    const { state, detail = '' } = known.get(id) ?? {};
    if (state !== 'rejected') return [];

    const message = `${id} in ${field.name} has been rejected. ${truncate(detail, 300)}`.trim();
    return warning('REJECTED_CVE', message, field, field.text.slice(start, end));
  });
}

/** A score is about the ids of its paragraph, or else of its block. All must have a record. */
function unknownScores(field: Field, idsOfBlock: string[], known: Known): Check[] {
  return field.prose.split('\n').flatMap((paragraph) => {
    const written = scoresIn(paragraph);
    if (written.length === 0) return [];

    const own = findCves(paragraph);
    const ids = own.length > 0 ? own : idsOfBlock;
    const records = ids.flatMap((id) => known.get(id)?.record ?? []);
    if (ids.length === 0 || records.length < ids.length) return [];

    const given = records.flatMap(({ cvss, otherScores }) => (cvss ? [cvss, ...otherScores] : []));
    const subject =
      ids.length === 1 ? `The record of ${ids[0]} gives` : 'The records of its CVEs give';
    const official = truncate([...new Set(given.map(scoreInWords))].join(', '), 200) || 'no score';

    return written
      .filter(({ score }) => !given.some((cvss) => cvss.score === score))
      .map(({ score, text }) => {
        const message = `No record gives the score ${score.toFixed(1)} in ${field.name}. ${subject} ${official}.`;
        return warning('UNOFFICIAL_SCORE', message, field, text);
      });
  });
}
