import { type Inline, joinRuns, type Link, type Marks, sameLink } from './tree.ts';

export type Emphasis = 'bold' | 'italic' | 'strike';

export type Nested =
  | Inline
  | { type: 'link'; link: Link; children: Nested[] }
  | { type: 'emphasis'; emphasis: Emphasis; children: Nested[] };

const MARKS = ['link', 'bold', 'italic', 'strike'] as const;

/**
 * Turns runs that each carry their marks into marks that enclose runs, as markdown and HTML need
 * them. No mark begins or ends with white space, and a link is never cut in two.
 */
export function nest(content: Inline[]): Nested[] {
  const runs = joinRuns(content);
  const nested: Nested[] = [];

  for (let index = 0; index < runs.length; ) {
    const run = runs[index] as Inline;
    const [widest] = MARKS.filter((mark) => run[mark])
      .map((mark) => ({ mark, end: endOfMark(runs, index, mark) }))
      .sort((one, other) => other.end - one.end);

    if (!widest) {
      nested.push(run);
      index++;
      continue;
    }

    const { mark, end } = widest;
    const unmarked = runs.slice(index, end).map((inner) => ({ ...inner, [mark]: undefined }));
    const [before, inside, after] = splitEdges(unmarked);

    nested.push(...before);
    if (inside.length > 0 && mark !== 'link') {
      nested.push({ type: 'emphasis', emphasis: mark, children: nest(inside) });
    } else if (inside.length > 0 && run.link) {
      nested.push({ type: 'link', link: run.link, children: nest(inside) });
    }
    nested.push(...after);
    index = end;
  }
  return nested;
}

function endOfMark(runs: Inline[], start: number, mark: keyof Marks): number {
  const { link } = runs[start] ?? {};
  const continues = (run: Inline | undefined): boolean =>
    mark === 'link' ? sameLink(run?.link, link) : Boolean(run?.[mark]);

  let end = start;
  while (continues(runs[end])) end++;
  while (end > start && runs[end]?.link && sameLink(runs[end]?.link, runs[end - 1]?.link)) end--;
  return end;
}

/** The white space at the start, what follows it, and the white space at the end. */
function splitEdges(runs: Inline[]): [Inline[], Inline[], Inline[]] {
  const pieces = runs.flatMap((run): Inline[] => {
    if (run.type !== 'text' || run.code) return [run];

    const start = run.text.length - run.text.trimStart().length;
    const end = Math.max(start, run.text.trimEnd().length);
    const texts = [run.text.slice(0, start), run.text.slice(start, end), run.text.slice(end)];
    return texts.filter(Boolean).map((text) => ({ ...run, text }));
  });

  const first = pieces.findIndex(isVisible);
  const end = pieces.findLastIndex(isVisible) + 1;
  if (first < 0) return [pieces.map(bare), [], []];
  return [
    pieces.slice(0, first).map(bare),
    joinRuns(pieces.slice(first, end)),
    pieces.slice(end).map(bare),
  ];
}

export function isVisible(run: Inline): boolean {
  return run.type === 'text'
    ? Boolean(run.code && run.text) || /\S/.test(run.text)
    : run.type !== 'break';
}

function bare(run: Inline): Inline {
  return run.type === 'text' ? { type: 'text', text: run.text } : { type: 'break' };
}
