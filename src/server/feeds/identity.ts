import { hash } from 'node:crypto';
import { cleanUrl } from '../../lib/clean-url.ts';
import { HOUR } from '../../lib/dates.ts';
import { addressKey, isWebUrl } from '../../lib/urls.ts';

/**
 * No single field of a feed can be trusted to name a report: guids change, and guids and links are
 * shared. So an identity is a short hash of each of five facts, empty where the fact is missing.
 */
export type Identity = Record<Fact, string>;

const FACTS = ['guid', 'link', 'title', 'text', 'date'] as const;
type Fact = (typeof FACTS)[number];

interface Rule {
  /** These facts must be equal, and no other report, known or new, may have one of them. */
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

/** When two are the same report, surest first. */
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
  // Moved. These come late, because some feeds number their reports by position.
  { unique: ['guid'], same: ['title'] },
  { unique: ['guid', 'text'], unchanged: ['date'] },
  { unique: ['guid'], same: ['date'], exactDate: true },
  // Only the title was edited, in a feed whose guids and links tell nothing.
  { unique: ['text'], same: ['date'], unchanged: ['guid', 'link'] },
  // The site moved, or its links carry a session id.
  { unique: ['title'], same: ['date'], unchanged: ['text'] },
];

export function identityOf(report: {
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
  const isRound = report.date !== null && report.date.getTime() % HOUR === 0;

  return {
    guid: short(address(report.guid)),
    link: short(address(report.link)),
    title: short(report.title),
    text: short(report.text),
    date: (isRound ? ROUND_DATE : '') + short(report.date?.toISOString()),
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

/** Finds the known report behind each incoming one. No known report is given out twice. */
export function matchReports<New extends Identified, Known extends Identified>(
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
    for (const report of incoming) {
      const match = matches.has(report) ? undefined : candidates.get(keyOf(report))?.pop();
      if (!match) continue;

      matches.set(report, match);
      free.delete(match);
    }
  }
  return matches;
}

function repeated(reports: Identified[], fact: Fact): string[] {
  const byValue = Map.groupBy(reports, ({ identity }) => identity[fact]);
  return [...byValue].filter(([, holders]) => holders.length > 1).map(([value]) => value);
}
