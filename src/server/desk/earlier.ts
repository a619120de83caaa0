import type { Coverage } from '../../contract/desk.ts';
import { isThreat } from '../../lib/subjects.ts';
import { issuePath } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { recognise } from '../subjects/recognise.ts';
import { loadDirectory } from '../subjects/store.ts';

interface Story {
  groupId: number;
  title: string;
  excerpt: string;
}

/**
 * By group id: where an issue last wrote about each actor or malware that the story names. Vendors
 * and products are left out, since nearly every issue names the large ones.
 */
export async function findEarlier(
  db: Database,
  stories: Story[],
): Promise<Map<number, Coverage[]>> {
  const directory = await loadDirectory(db);
  const threatsOf = new Map(
    stories.map(({ groupId, title, excerpt }) => [
      groupId,
      recognise(directory, `${title}\n${excerpt}`)
        .map(({ subject }) => subject)
        .filter(isThreat),
    ]),
  );

  const latest = await db
    .selectFrom('passageSubjects')
    .innerJoin('passages', 'passages.id', 'passageId')
    .innerJoin('newsletters', 'newsletters.id', 'newsletterId')
    .distinctOn('subject')
    .select(['subject', 'issueNumber', 'slug', 'anchor'])
    .where('subject', '=', anyOf([...threatsOf.values()].flat().map(({ slug }) => slug)))
    .orderBy('subject')
    .orderBy('publicationDate', 'desc')
    .orderBy('issueNumber', 'desc')
    .orderBy((eb) => eb('anchor', '=', ''))
    .orderBy('position')
    .execute();

  return new Map(
    [...threatsOf].map(([groupId, threats]) => [
      groupId,
      threats.flatMap(({ slug, names }) =>
        latest
          .filter(({ subject }) => subject === slug)
          .map((place) => ({
            issueNumber: place.issueNumber,
            url: issuePath(place.slug, place.anchor),
            through: names[0].text,
          })),
      ),
    ]),
  );
}
