import {
  charsetSchema,
  DEFAULT_PRIORITY,
  type FeedCategory,
  MAX_FEED_NAME,
  type NewFeed,
  type OpmlOutcome,
} from '../../contract/feeds.ts';
import { webUrl } from '../../lib/fields.ts';
import { addressKey } from '../../lib/urls.ts';
import type { Services } from '../platform/services.ts';
import { FeedError } from './feed-error.ts';
import { type Outline, readOpml } from './opml.ts';
import { lockAddresses } from './subscriptions.ts';

const MAX_OUTLINES = 5000;

const CATEGORY_WORDS: [RegExp, FeedCategory][] = [
  [/privacy|gdpr/i, 'data-privacy'],
  [/cloud/i, 'cloud-security'],
  [/incident|forensic|\b(dfir|certs?|csirts?)\b/i, 'incident-response'],
  [/\b(ai|ml|llms?)\b|machine.learning/i, 'ai-ml'],
  [/sec|cyber/i, 'cybersecurity'],
  [/\btech/i, 'technology'],
];

/** Adds the file's feeds, all or none, and says why each other outline was skipped. */
export async function importOpml({ db, now }: Services, bytes: Buffer): Promise<OpmlOutcome> {
  const outlines = readOpml(bytes);
  if (outlines.length > MAX_OUTLINES) {
    throw new FeedError(`The file has more than ${MAX_OUTLINES} entries. Split it.`);
  }

  return db.transaction().execute(async (trx) => {
    const existing = await lockAddresses(trx);
    const added = new Map<string, NewFeed>();
    const skipped: OpmlOutcome['skipped'] = [];

    for (const outline of outlines) {
      // `feed:` is how some readers mark an address as theirs to open.
      const url = outline.url?.replace(/^feed:(?=http)/i, '').replace(/^feed:/i, 'https:') ?? '';
      const key = addressKey(url);
      const skip = (reason: string): number =>
        skipped.push({ name: outline.name, url: outline.url, reason });

      if (!url) skip('It has no feed address.');
      else if (!webUrl.safeParse(url).success) skip('Its address is not a full http(s) address.');
      else if (existing.has(key)) skip('It is already in your list.');
      else if (added.has(key)) skip('It is in the file more than once.');
      else added.set(key, toFeed(outline, url));
    }

    const rows = [...added.values()].map((feed) => ({ ...feed, createdAt: now() }));
    if (rows.length > 0) await trx.insertInto('feeds').values(rows).execute();
    return { added: rows.length, skipped };
  });
}

function toFeed({ name, folders, priority = '', active, charset }: Outline, url: string): NewFeed {
  return {
    name: (name || new URL(url).hostname).slice(0, MAX_FEED_NAME).toWellFormed(),
    url,
    category: folders.map(categoryNamedBy).find(Boolean) ?? 'cybersecurity',
    priority: /^([1-9]|10)$/.test(priority) ? Number(priority) : DEFAULT_PRIORITY,
    active,
    charset: charsetSchema.safeParse(charset).data ?? null,
  };
}

function categoryNamedBy(folder: string): FeedCategory | undefined {
  return CATEGORY_WORDS.find(([words]) => words.test(folder))?.[1];
}
