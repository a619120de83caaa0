import { findCves } from '../../../lib/cve.ts';
import { type Cues, cuesIn, type Group } from './cues.ts';
import { reportsExploitation } from './exploitation.ts';
import { type Language, languageOf } from './language.ts';

/** Further down, articles recall older attacks and flaws that are not their subject. */
export const OPENING_LENGTH = 600;

/** What grouping and rating notice in one report. */
export interface Reading {
  title: string;
  cues: Cues;
  language: Language;
  /** Whether there is enough English in it for a missing cue to mean anything. */
  legible: boolean;
  exploited: boolean;
  exploitedInTitle: boolean;
}

const MIN_LEGIBLE_LENGTH = 100;

/** Three names in a row: one notice for several vendors or products. */
const LIST_OF_NAMES = /\b[A-Z]\w+, [A-Z]\w+( [A-Z]\w+)?(,| and) (and )?[A-Z]\w+/;

export const HARMS: Group[] = [
  'flaw',
  'exploit',
  'control',
  'malware',
  'bait',
  'campaign',
  'spying',
  'breach',
];
const EVENTS: Group[] = ['fix', 'deeds', 'victim', 'finding'];
const BEAT: Group[] = [...HARMS, 'justice', 'law', 'privacy'];

/** Each says that a title, or the whole text, has none of these groups. */
const SILENCES = {
  offTheBeat: { inText: true, groups: [...BEAT, 'couldBe', 'attackers', 'security'] },
  noHarm: { inText: true, groups: [...HARMS, 'justice'] },
  noHarmInTitle: { inText: false, groups: [...HARMS, 'justice'] },
  noEventInTitle: { inText: false, groups: [...BEAT, ...EVENTS] },
};

export function readReport(report: {
  title: string;
  content: string;
  link?: string | null;
}): Reading {
  const title = withPlainHyphens(report.title);
  const opening = withPlainHyphens(report.content.slice(0, OPENING_LENGTH));
  const text = `${title}\n${opening}`;
  const language = languageOf(text);
  const legible = language === 'english' && text.length > MIN_LEGIBLE_LENGTH;

  const cues = cuesIn(title, opening);
  // A bare headline counts for what it says, and not for what it lacks.
  for (const [name, { inText, groups }] of Object.entries(legible ? SILENCES : {})) {
    const says = (group: string): boolean =>
      cues.has(`title ${group}`) || (inText && cues.has(`text ${group}`));
    if (!groups.some(says)) cues.set(name, '');
  }

  // Where the outlet files it: /blog/, /opinion/, /news/security/.
  for (const folder of URL.parse(report.link ?? '')
    ?.pathname.split('/')
    .slice(1, -1) ?? []) {
    if (Number.isNaN(Number(folder))) cues.set(`folder ${folder}`, `/${folder}/`);
  }

  const [list] = LIST_OF_NAMES.exec(title) ?? [];
  if (list) cues.set(cues.has('title fix') ? 'title listOfFixes' : 'title list', list);

  const namesAFlaw = (place: string): boolean =>
    ['flaw', 'fix', 'control'].some((group) => cues.has(`${place} ${group}`));
  const exploitedInTitle = reportsExploitation(title, namesAFlaw('title'));
  const exploited =
    exploitedInTitle || reportsExploitation(text, namesAFlaw('title') || namesAFlaw('text'));
  if (exploited) cues.set('exploitation', '');

  return { title, cues, language, legible, exploited, exploitedInTitle };
}

/** Further down, an article recalls the flaws before this one. */
export function leadingCvesOf({ title, content }: { title: string; content: string }): string[] {
  return findCves(`${title}\n${content.slice(0, OPENING_LENGTH)}`);
}

function withPlainHyphens(text: string): string {
  return text.replaceAll('‐', '-').replaceAll('‑', '-');
}
