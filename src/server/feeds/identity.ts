import { hash } from 'node:crypto';
import { cleanUrl } from '../../lib/clean-url.ts';
import { HOUR } from '../../lib/dates.ts';
import { addressKey, isWebUrl } from '../../lib/urls.ts';

/**
 * No single field of a feed can be trusted to name an item: guids change, and guids and links are
 * shared. So an identity is a short hash of each of five facts, empty where the fact is missing.
 */
export type Identity = Record<Fact, string>;

const FACTS = ['guid', 'link', 'title', 'text', 'date'] as const;
type Fact = (typeof FACTS)[number];

interface Rule {
  /** These facts must be equal, and no other item, known or new, may have one of them. */
  unique?: Fact[];
  /** These must be present and equal. */
  same?: Fact[];
  /** These must be equal, or missing from both. */
  unchanged?: Fact[];
  /** The date must be too exact to be equal by chance. */
  exactDate?: boolean;
}

/** Marks a date on the hour, which may well be a bare day in some time zone. */
const ROUND_DATE = '~';

/** When two are the same item, surest first. */
const RULES: Rule[] = [
  { unchanged: [...FACTS] },
  // Edited.
  { unique: ['guid'], unchanged: ['link'] },
  // The guid is missing, shared, or new on every fetch.
  { same: ['title'], unchanged: ['link', 'date', 'text'] },
  { same: ['title'], unchanged: ['guid', 'link', 'date'] },
  { same: ['title'], unchanged: ['link', 'text'] },
  { same: ['link', 'title', 'date'] },
  { unique: ['link'], same: ['title'] },
  { unique: ['link', 'text'] },
  { unique: ['link'], same: ['date'], exactDate: true },
  { unique: ['link'], unchanged: ['guid', 'date'] },
  // Moved. These come late, because some feeds number their items by position.
  { unique: ['guid'], same: ['title'] },
  { unique: ['guid', 'text'], unchanged: ['date'] },
  { unique: ['guid'], same: ['date'], exactDate: true },
  // Only the title was edited, in a feed whose guids and links tell nothing.
  { unique: ['text'], same: ['date'], unchanged: ['guid', 'link'] },
  // The site moved, or its links carry a session id.
  { unique: ['title'], same: ['date'], unchanged: ['text'] },
];

export function identityOf(item: {
  guid: string | null;
  link: string | null;
  title: string;
  text: string;
  date: Date | null;
}): Identity {
  const short = (fact: string | null | undefined): string =>
    fact ? hash('sha256', fact, 'base64url').slice(0, 10) : '';
  const address = (url: string | null): string | null =>
    url && isWebUrl(url) ? addressKey(cleanUrl(url)) : url;
  const isRound = item.date !== null && item.date.getTime() % HOUR === 0;

  return {
    guid: short(address(item.guid)),
    link: short(address(item.link)),
    title: short(item.title),
    text: short(item.text),
    date: (isRound ? ROUND_DATE : '') + short(item.date?.toISOString()),
  };
}

export function formatIdentity(identity: Identity): string {
  return FACTS.map((fact) => identity[fact]).join('.');
}

export function parseIdentity(stored: string): Identity {
  const [guid = '', link = '', title = '', text = '', date = ''] = stored.split('.');
  return { guid, link, title, text, date };
}

type Identified = { identity: Identity };

/** Finds the known item behind each incoming one. No known item is given out twice. */
export function matchItems<New extends Identified, Known extends Identified>(
  incoming: New[],
  known: Known[],
): Map<New, Known> {
  const matches = new Map<New, Known>();
  const free = new Set(known);

  for (const { unique = [], same = [], unchanged = [], exactDate } of RULES) {
    if (free.size === 0 || matches.size === incoming.length) break;

    const required = [...unique, ...same];
    const shared = new Map(
      unique.map((fact) => [
        fact,
        new Set([...repeated(incoming, fact), ...repeated(known, fact)]),
      ]),
    );
    const keyOf = ({ identity }: Identified): string | null => {
      if (required.some((fact) => !identity[fact])) return null;
      if (unique.some((fact) => shared.get(fact)?.has(identity[fact]))) return null;
      if (exactDate && identity.date.startsWith(ROUND_DATE)) return null;
      return [...required, ...unchanged].map((fact) => identity[fact]).join('.');
    };

    const candidates = Map.groupBy(free, keyOf);
    candidates.delete(null);
    for (const item of incoming) {
      const match = matches.has(item) ? undefined : candidates.get(keyOf(item))?.pop();
      if (!match) continue;

      matches.set(item, match);
      free.delete(match);
    }
  }
  return matches;
}

function repeated(items: Identified[], fact: Fact): string[] {
  const byValue = Map.groupBy(items, ({ identity }) => identity[fact]);
  return [...byValue].filter(([, holders]) => holders.length > 1).map(([value]) => value);
}
