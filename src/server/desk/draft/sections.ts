import type { DraftOutline } from '../../../contract/reading.ts';
import {
  blocksOfKind,
  type IssueBlock,
  newBlock,
  newBlockId,
} from '../../../document/blocks/block.ts';
import { isNews } from '../../../document/blocks/kinds/index.ts';
import { sectionTitles } from '../../../document/blocks/sections.ts';
import { TAKEAWAYS_ANCHOR } from '../../../document/blocks/templates.ts';
import { parseMarkdown } from '../../../document/markdown/parse.ts';
import { markdownToText } from '../../../document/markdown/render.ts';
import { inlineText } from '../../../document/markdown/tree.ts';
import { foldAccents } from '../../../lib/text.ts';

/** A heading and the blocks up to the next. */
export interface Section {
  heading: IssueBlock & { kind: 'heading' };
  blocks: IssueBlock[];
  /** What stood under the same heading in the last issue. */
  before: IssueBlock[];
}

/** How the ids of the headings that the desk makes begin. */
const MADE_HERE = 'h-';

const TOP = 'Top stories';
const FIRST_SECTIONS = ['Vulnerabilities', 'Attacks and breaches', 'Policy and privacy'];
const LAST_SECTIONS = ['More security news', 'In brief'];

const LEADS = /\b(top|lead|big|main|featured|highlights?|must)\b/i;
const BRIEFS = /\b(briefs?|briefly|quick|short|shorts|also|elsewhere|links|bits|other news)\b/i;

const TAKES: Record<string, RegExp> = {
  Vulnerability: /\b(vuln|patch|flaw|exploit|cve|advisor|zero-day|bug)/i,
  'Data Breach': /\b(breach|incident|leak|attack|hack)/i,
  Malware: /\b(malware|ransomware|threat|attack|campaign|crime|cybercrime)/i,
  Policy: /\b(polic|laws?\b|legal|regulat|government|politic)/i,
  Privacy: /\b(privacy|surveillance)/i,
  Security: /\b(security|research|industry|general|more|other)\b/i,
};

/** The blocks before the first heading, and the sections. */
export function cutAtHeadings(blocks: IssueBlock[]): {
  opening: IssueBlock[];
  sections: Section[];
} {
  const opening: IssueBlock[] = [];
  const sections: Section[] = [];

  for (const block of blocks) {
    if (block.kind === 'heading') sections.push({ heading: block, blocks: [], before: [] });
    else (sections.at(-1)?.blocks ?? opening).push(block);
  }
  return { opening, sections };
}

export function isTakeaways({ heading }: Section): boolean {
  return heading.id === TAKEAWAYS_ANCHOR;
}

/** Empty sections for a draft that has none: the last issue's, or else the usual ones. */
export function newSections(lastIssue: IssueBlock[], ownCategories: string[]): Section[] {
  const usual = [TOP, ...FIRST_SECTIONS, ...ownCategories, ...LAST_SECTIONS];
  const told = cutAtHeadings(lastIssue)
    .sections.filter((section) => !isTakeaways(section) && section.blocks.some(isNews))
    .map(({ heading }) => heading.title);
  const titles = told.length > 0 ? told : headingsInText(lastIssue);

  // A usual section that stayed empty last week is not one that the editor has given up.
  const chosen = titles.every((title) => usual.includes(title)) ? usual : titles;
  return [...new Set(chosen)].map((title) => ({
    heading: newBlock('heading', { id: newBlockId(MADE_HERE), title }),
    blocks: [],
    before: [],
  }));
}

/** A section that came with a pick goes with the last one. */
export function withoutEmptied(blocks: IssueBlock[]): IssueBlock[] {
  const emptied = cutAtHeadings(blocks)
    .sections.filter(
      ({ heading, blocks }) => heading.id.startsWith(MADE_HERE) && blocks.length === 0,
    )
    .map(({ heading }) => heading.id);
  return blocks.filter(({ id }) => !emptied.includes(id));
}

/** In a freetext or imported issue most headings are headlines, and a few name a kind of news. */
function headingsInText(blocks: IssueBlock[]): string[] {
  const titles = blocksOfKind('text', blocks)
    .flatMap(({ markdown }) => parseMarkdown(markdown))
    .flatMap((node) => (node.type === 'heading' ? inlineText(node.content) : []))
    .filter((title) => title.split(' ').length <= 3 && hasPurpose(title));
  return titles.length > 1 ? titles : [];
}

function hasPurpose(title: string): boolean {
  return [LEADS, BRIEFS, ...Object.values(TAKES)].some((pattern) => pattern.test(title));
}

/** Not so the takeaways, or a section of the editor's prose. */
export function takesNews(section: Section): boolean {
  const held = [...section.blocks, ...section.before].filter((block) => !isBlankLine(block));
  return !isTakeaways(section) && (held.length === 0 || held.some(isNews));
}

export function isBlankLine(block: IssueBlock): boolean {
  return block.kind === 'text' && block.markdown.trim() === '';
}

export function isForLeads({ heading }: Section): boolean {
  return LEADS.test(heading.title);
}

export function isForBriefs({ heading, blocks, before }: Section): boolean {
  const held = [...blocks, ...before].filter(isNews);
  if (held.some(({ kind }) => kind === 'story')) return false;

  // One brief under "Vulnerabilities" doesn't make that the place for all briefs.
  return BRIEFS.test(heading.title) || (held.length > 0 && !hasPurpose(heading.title));
}

/** By its title, or else by the stories that it has or had. */
export function sectionFor(category: string, sections: Section[]): Section | undefined {
  const wordsOf = (text: string): string =>
    ` ${foldAccents(text)
      .match(/[\p{L}\p{N}]+/gu)
      ?.join(' ')} `;
  const timesIn = ({ blocks, before }: Section): number =>
    blocksOfKind('story', [...blocks, ...before]).filter((story) => story.category === category)
      .length;
  const pattern = Object.hasOwn(TAKES, category) ? TAKES[category] : undefined;

  return (
    sections.find(({ heading }) => heading.title === category) ??
    sections.findLast(({ heading }) => wordsOf(heading.title).includes(wordsOf(category))) ??
    sections.find(({ heading }) => pattern?.test(heading.title)) ??
    sections.filter(timesIn).sort((a, b) => timesIn(b) - timesIn(a))[0]
  );
}

/** Worked out here, because the markdown parser would be a third of the desk's script. */
export function outlineOf(blocks: IssueBlock[]): DraftOutline {
  const lines = [
    ...blocksOfKind('story', blocks).map(({ id, title, sourceUrl }) => [id, title || sourceUrl]),
    ...blocksOfKind('brief', blocks).map(({ id, markdown }) => [id, markdownToText(markdown)]),
  ];
  return { sections: sectionTitles(blocks), lines: Object.fromEntries(lines) };
}
