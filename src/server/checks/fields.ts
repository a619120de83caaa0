import type { Check, CheckCode, Place } from '../../contract/checks.ts';
import type { IssueBlock } from '../../document/blocks/block.ts';
import { isSponsored, kindOf, textsOf } from '../../document/blocks/kinds/index.ts';
import { FREETEXT_ID, TAKEAWAYS_TEXT_ID } from '../../document/blocks/templates.ts';
import type { IssueContent } from '../../document/issue.ts';
import { liveHref } from '../../document/markdown/degrade.ts';
import { parseMarkdown } from '../../document/markdown/parse.ts';
import { blocksToWords } from '../../document/markdown/to-text.ts';
import { type Inline, inlinesOf, inlineText } from '../../document/markdown/tree.ts';
import { parseMediaPath } from '../../lib/media.ts';
import { isWebUrl } from '../../lib/urls.ts';

/** One input of the editor, as readers will see it. */
export interface Field {
  place: Place;
  /** How a message names it: `story 3`, `the summary`. */
  name: string;
  /** Every word, with code and the addresses of links. */
  text: string;
  /** Only the sentences: no addresses, and no code but CVE ids. */
  prose: string;
  /** What it states: the sentences with their code, but neither addresses nor listings. */
  statements: string;
  /** The paragraphs that are set as quotations. */
  quoted: string[];
  /** The addresses in the lines that say who is quoted. */
  credited: string[];
  /** The web addresses that it links to, each as often as it does. */
  links: string[];
  /** Its links within the site, such as `/archive`. */
  paths: string[];
  /** How many of its own pictures have no alt text. */
  undescribed: number;
  /** It is part of a sponsor's block. */
  isSponsored?: boolean;
}

/** Many writers set their CVE ids as code. */
const LONE_CVE = /^CVE-[\w-]+$/;

export function fieldsOf(issue: IssueContent): Field[] {
  const head = [
    plainField({ field: 'title' }, 'the title', issue.title),
    plainField({ field: 'summary' }, 'the summary', issue.summary),
    plainField(
      { field: 'topics' },
      'the topics',
      issue.topics.map(({ title }) => title).join(', '),
    ),
  ];
  return [...head, ...namedBlocks(issue.blocks).flatMap(blockFields)];
}

export interface NamedBlock {
  block: IssueBlock;
  /** Such as `brief 3`. */
  name: string;
}

const TEMPLATE_TEXTS = new Map([
  [FREETEXT_ID, { name: 'the text', field: 'content' }],
  [TAKEAWAYS_TEXT_ID, { name: 'the takeaways', field: 'takeaways' }],
]);

export function namedBlocks(blocks: IssueBlock[]): NamedBlock[] {
  const counts = new Map<string, number>();

  return blocks.map((block) => {
    const count = (counts.get(block.kind) ?? 0) + 1;
    counts.set(block.kind, count);
    return { block, name: TEMPLATE_TEXTS.get(block.id)?.name ?? `${kindOf(block).noun} ${count}` };
  });
}

export function placeIn({ id }: IssueBlock, field: string): Place {
  return { field: TEMPLATE_TEXTS.get(id)?.field ?? field, blockId: id };
}

export function warning(code: CheckCode, message: string, { place }: Field, text: string): Check {
  return { code, message, place: { ...place, text } };
}

function blockFields({ block, name }: NamedBlock): Field[] {
  const [first, ...others] = Object.entries(kindOf(block).addresses?.(block) ?? {}).map(
    ([field, urls]) => ({
      ...plainField(placeIn(block, field), name, ''),
      links: urls.filter(isLive),
    }),
  );

  const fields = [
    ...textsOf(block, 'plainFields').map(([field, text]) =>
      plainField(placeIn(block, field), name, text),
    ),
    ...(first ? [first] : []),
    ...textsOf(block, 'markdownFields').map(([field, text]) =>
      markdownField(placeIn(block, field), name, text),
    ),
    ...others,
  ];
  return fields.map((field) => ({ ...field, isSponsored: isSponsored(block) }));
}

function plainField(place: Place, name: string, text: string): Field {
  const prose = withoutAddresses(text);
  return {
    place,
    name,
    text,
    prose,
    statements: prose,
    quoted: [],
    credited: [],
    links: [],
    paths: [],
    undescribed: 0,
  };
}

function markdownField(place: Place, name: string, markdown: string): Field {
  const blocks = parseMarkdown(markdown);
  const inlines = inlinesOf(blocks);
  // A line that opens with a dash says who is quoted.
  const { credits = [], quoted = [] } = Object.groupBy(
    inlinesOf(blocks.filter(({ type }) => type === 'quote')),
    (line) => (/^\s*[—–-]/.test(wordsOf(line)) ? 'credits' : 'quoted'),
  );
  const hrefs = inlines.flatMap(hrefsOf);
  const prose = inlines.map((runs) =>
    inlineText(
      runs.map((run) =>
        run.type === 'text' && run.code && !LONE_CVE.test(run.text) ? { ...run, text: ' ' } : run,
      ),
    ),
  );

  return {
    place,
    name,
    text: [blocksToWords(blocks), ...hrefs].join('\n'),
    prose: withoutAddresses(prose.join('\n')),
    statements: withoutAddresses(inlines.map(wordsOf).join('\n')),
    quoted: quoted.map(wordsOf),
    credited: credits.flat().flatMap(({ link }) => link?.href ?? []),
    links: hrefs.map((href) => liveHref(href) ?? '').filter(isWebUrl),
    paths: hrefs.filter((href) => /^\/(?!\/)/.test(href)),
    undescribed: inlines
      .flat()
      .filter((run) => run.type === 'image' && !run.alt.trim() && parseMediaPath(run.target.href))
      .length,
  };
}

/** Without the alt texts of pictures, and the labels of footnotes. */
function wordsOf(runs: Inline[]): string {
  return inlineText(runs.filter(({ type }) => type === 'text' || type === 'break'));
}

/** A link whose label is partly bold is several runs that share one object, and counts once. */
function hrefsOf(runs: Inline[]): string[] {
  const links = new Set(
    runs.flatMap((run) => run.link ?? (run.type === 'image' ? run.target : [])),
  );
  return [...links].map(({ href }) => href);
}

function isLive(url: string): boolean {
  return isWebUrl(url) && liveHref(url) !== undefined;
}

function withoutAddresses(text: string): string {
  return text.replace(/:\/\/\S+/g, ' ');
}
