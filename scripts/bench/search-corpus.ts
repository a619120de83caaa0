import { after, DAY, MINUTE, utcDay } from '../../src/lib/dates.ts';
import { inBatches } from '../../src/lib/lists.ts';
import type { Database } from '../../src/server/platform/db/database.ts';
import { STOP_WORDS } from '../../src/server/search/spellings.ts';

/** What is planted in the corpus, and the share of rows that get it. */
export const PLANTED = {
  common: { text: 'ransomware', share: 0.4 },
  uncommon: { text: 'firmware', share: 0.025 },
  rare: { text: 'steganography', share: 0.0003 },
  cve: { text: 'CVE-2024-3400', share: 0.0002 },
  commonSubject: { text: 'Microsoft', share: 0.15 },
  rareSubject: { text: 'Kimsuky', share: 0.0005 },
};

const STORIES_PER_ISSUE = 10;
const VOCABULARY_SIZE = 50_000;
const SYLLABLES = [...'bcdfghklmnprstvw'].flatMap((c) => [...'aeiou'].map((vowel) => c + vowel));
const NEWEST = new Date('2026-01-01T00:00:00Z');

/** Writes made-up text whose words follow Zipf's law, the same on every run. */
export function writer(): (
  titleWords: number,
  bodyWords: number,
) => { title: string; text: string } {
  let seed = 1;
  function below(limit: number): number {
    seed = (seed * 48271) % 2147483647;
    return (seed / 2147483647) * limit;
  }
  const whole = (limit: number): number => Math.floor(below(limit));

  const invent = (): string =>
    Array.from({ length: 2 + whole(3) }, () => SYLLABLES[whole(SYLLABLES.length)]).join('');
  const vocabulary = [...STOP_WORDS, ...Array.from({ length: VOCABULARY_SIZE }, invent)];
  const word = (): string => vocabulary[Math.floor(vocabulary.length ** below(1)) - 1] ?? '';

  return (titleWords, bodyWords) => {
    const words = Array.from({ length: titleWords + bodyWords }, word);
    if (below(1) < 0.2)
      words[whole(words.length)] = `CVE-${2020 + whole(6)}-${10000 + whole(50000)}`;
    for (const { text, share } of Object.values(PLANTED)) {
      if (below(1) < share) words[whole(words.length)] = text;
    }
    return { title: words.slice(0, titleWords).join(' '), text: words.slice(titleWords).join(' ') };
  };
}

export function idsUpTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

export async function insertCorpus(db: Database, issues: number, news: number): Promise<void> {
  const write = writer();

  for (let id = 1; id <= issues; id++) {
    const opening = write(7, 35);
    const date = after(NEWEST, (id - issues) * 7 * DAY);
    await db
      .insertInto('newsletters')
      .values({
        id,
        slug: `issue-${id}`,
        title: opening.title,
        summary: opening.text,
        author: 'The Editor',
        issueNumber: id,
        readTime: 5,
        publicationDate: utcDay(date),
        blocks: '[]',
        topics: '[]',
        status: 'published',
        createdAt: date,
        updatedAt: date,
      })
      .execute();

    const stories = Array.from({ length: STORIES_PER_ISSUE }, () => write(9, 120));
    const passages = [opening, ...stories].map((passage, position) => ({
      ...passage,
      newsletterId: id,
      position,
      anchor: position === 0 ? '' : `story-${position}`,
      links: [],
    }));
    await db.insertInto('passages').values(passages).execute();
  }

  for (const ids of inBatches(idsUpTo(news))) {
    await db
      .insertInto('groups')
      .values(ids.map((id) => ({ id, createdAt: NEWEST })))
      .execute();

    const items = ids.map((id) => {
      const { title, text } = write(10, 40);
      return {
        groupId: id,
        autoTitle: title,
        autoSummary: text,
        autoSeverity: 'low' as const,
        autoCategory: 'Security' as const,
        source: `Outlet ${id % 40}`,
        sourceUrl: `https://outlet.example/${id}`,
        publishedAt: after(NEWEST, (id - news) * 10 * MINUTE),
      };
    });
    await db.insertInto('news').values(items).execute();
  }
}
