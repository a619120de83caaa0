// The API names a field as a script knows it: `stories.2.sourceUrl: must be …`. The editor doesn't.
import { capitalised } from '../../lib/text.ts';

const PROBLEM = /^([a-z]\w*(?:\.\w+)*): (.+)$/s;

/** Where splitting the name into words is not enough. */
const LABELS: Record<string, string> = {
  add: 'words',
  remove: 'words',
  at: 'time',
  from: 'start date',
  to: 'end date',
  q: 'filter',
  url: 'address',
  markdown: 'text',
  itemIds: 'selected reports',
  groupIds: 'selected stories',
  groupId: 'story',
};

/** A message of the code `INVALID_INPUT` as sentences: `The source address of story 3 must be …`. */
export function inPlainWords(message: string): string {
  const problems = message.replace(/\.$/, '').split(/; (?=[a-z][\w.]*: )/);
  return problems.some((problem) => PROBLEM.test(problem))
    ? problems.map(sentenceOf).join(' ')
    : message;
}

function sentenceOf(problem: string): string {
  const [, path, complaint = problem] = PROBLEM.exec(problem) ?? [];
  const subject = path && subjectOf(path.split('.'));

  let sentence = complaint;
  if (subject && /^(must|may|can|cannot|contains|has|is|needs)\b/.test(complaint)) {
    sentence = `${subject} ${complaint}`;
  } else if (subject && /^[A-Z]/.test(complaint)) {
    // The validator's own wording, such as `Invalid input: expected string`.
    sentence = `check ${subject}`;
  }
  return `${capitalised(sentence)}.`;
}

function subjectOf(path: string[]): string {
  const parts = path.flatMap((name, at) => {
    if (/^\d+$/.test(name)) return [];

    const label = labelOf(name);
    const index = Number(path[at + 1]);
    return Number.isInteger(index) ? `${singular(label)} ${index + 1}` : `the ${label}`;
  });
  return parts.reverse().join(' of ');
}

function labelOf(name: string): string {
  if (Object.hasOwn(LABELS, name)) return LABELS[name] ?? name;
  return name.replace(/Url$/, 'Address').replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

function singular(label: string): string {
  return label.replace(/ies$/, 'y').replace(/s$/, '');
}
