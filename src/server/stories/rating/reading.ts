import { type Cues, cuesIn, noteSilences } from './cues.ts';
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
  if (legible) noteSilences(cues);
  if (isOfABlog(report.link)) cues.set('blog', '');

  // No maker tells its customers to shut down without an attack.
  const exploitedInTitle = reportsExploitation(title) || cues.has('title shutDown');
  const exploited = exploitedInTitle || reportsExploitation(text);
  if (exploited) cues.set('exploited', '');

  return { title, cues, language, legible, exploited, exploitedInTitle };
}

function isOfABlog(link: string | null | undefined): boolean {
  return ['//blog.', '/blog/', '/blogs/'].some((part) => link?.includes(part));
}

function withPlainHyphens(text: string): string {
  return text.replace(/[‐‑]/g, '-');
}
