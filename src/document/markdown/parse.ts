import type { Token } from 'markdown-it';
import { continuesDefanged } from '../../lib/defang.ts';
import { unwrapLink } from '../../lib/unwrap-link.ts';
import { dialect } from './dialect.ts';
import { footnoteKey } from './footnote-syntax.ts';
import {
  type Alignment,
  type Inline,
  inlinesOf,
  inlineText,
  joinRuns,
  type Link,
  type MarkdownBlock,
  type Marks,
  textRun,
} from './tree.ts';

/** A token, with the tokens that stand between it and its closing token. */
interface Branch {
  token: Token;
  children: Branch[];
}

const LINK_GROWTH = 4;
const SPARE_LINK_LENGTH = 2000;

const MARK_OF_TAG: Record<string, Marks> = {
  strong: { bold: true },
  em: { italic: true },
  s: { strike: true },
};

/** `footnotes` are those that are defined outside this text: their labels, or a set of their keys. */
export function parseMarkdown(
  markdown: string,
  footnotes: string[] | Set<string> = [],
): MarkdownBlock[] {
  const lines = markdown.split(/\r\n?|\n/);
  const env = {
    footnotes: Array.isArray(footnotes) ? new Set(footnotes.map(footnoteKey)) : footnotes,
  };

  const blocks = branches(dialect.parse(markdown, env)).map((branch) => {
    const source = lines.slice(...(branch.token.map ?? [0, 0])).join('\n');
    return { ...toBlock(branch, lines), source: withoutBlankEnd(source) };
  });
  if (markdown.includes(']:'))
    limitLinks(blocks, LINK_GROWTH * markdown.length + SPARE_LINK_LENGTH);
  // After the limit, since it reads each address that is left.
  unwrapLinks(blocks);
  return blocks;
}

function unwrapLinks(blocks: MarkdownBlock[]): void {
  const runs = inlinesOf(blocks).flat();
  const links = runs.flatMap((run) => [run.link, run.type === 'image' ? run.target : undefined]);
  for (const link of new Set(links)) if (link) link.href = unwrapLink(link.href);
}

/** A long address that is defined once can be used without end. Past `budget`, uses are no links. */
function limitLinks(blocks: MarkdownBlock[], budget: number): void {
  const lengthOf = ({ href, title = '' }: Link): number => href.length + title.length;
  let previous: Link | undefined;
  let spent = 0;

  for (const run of inlinesOf(blocks).flat()) {
    if (run.link && run.link !== previous) spent += lengthOf(run.link);
    previous = run.link;
    if (spent > budget) run.link = undefined;

    if (run.type !== 'image') continue;
    spent += lengthOf(run.target);
    if (spent > budget) run.target = { href: '' };
  }
}

function withoutBlankEnd(source: string): string {
  const lines = source.split('\n');
  return lines.slice(0, lines.findLastIndex((line) => /[^ \t]/.test(line)) + 1).join('\n');
}

function branches(tokens: Token[]): Branch[] {
  const top: Branch[] = [];
  const open = [top];

  for (const token of tokens) {
    if (token.nesting === -1) {
      open.pop();
      continue;
    }
    const children: Branch[] = [];
    open.at(-1)?.push({ token, children });
    if (token.nesting === 1) open.push(children);
  }
  return top;
}

function toBlock(branch: Branch, lines: string[]): MarkdownBlock {
  const { token, children } = branch;
  const blocksOf = (parent: Branch): MarkdownBlock[] =>
    parent.children.map((child) => toBlock(child, lines));

  switch (token.type) {
    case 'paragraph_open':
      return { type: 'paragraph', content: contentOf(branch) };
    case 'heading_open':
      return { type: 'heading', level: Number(token.tag[1]), content: contentOf(branch) };
    case 'blockquote_open':
      return { type: 'quote', blocks: blocksOf(branch) };
    case 'footnote_open':
      return { type: 'footnote', label: token.info, blocks: blocksOf(branch) };
    case 'bullet_list_open':
      return { type: 'list', start: null, items: children.map(blocksOf) };
    case 'ordered_list_open':
      return {
        type: 'list',
        start: Number(token.attrGet('start') ?? 1),
        items: children.map(blocksOf),
      };
    case 'table_open': {
      const rows = children.flatMap((section) => section.children);
      const alignments = rows[0]?.children.map(alignmentOf);
      return {
        type: 'table',
        rows: rows.map((row) => row.children.map(contentOf)),
        ...(alignments?.some(Boolean) && { alignments }),
      };
    }
    case 'fence':
    case 'code_block':
      return { type: 'code', language: token.info.trim(), text: token.content.replace(/\n$/, '') };
    case 'hr':
      return { type: 'rule' };
    default: {
      const definition = lines.slice(...(token.map ?? [0, 0])).join('\n');
      return { type: 'verbatim', text: definition.slice(definition.indexOf('[')) };
    }
  }
}

function alignmentOf({ token }: Branch): Alignment | null {
  const sides = ['left', 'center', 'right'] as const;
  return sides.find((side) => token.attrGet('style') === `text-align:${side}`) ?? null;
}

function contentOf({ children: [inline] }: Branch): Inline[] {
  return joinRuns(toInlines(inline?.token.children ?? []));
}

function toInlines(tokens: Token[]): Inline[] {
  const content: Inline[] = [];
  const open: Marks[] = [];

  for (const [index, token] of tokens.entries()) {
    const marks = open.at(-1) ?? {};

    if (token.nesting === -1) open.pop();
    else if (token.type === 'link_open') {
      const isHarmless = token.markup === 'linkify' && isHalfDefanged(token, tokens[index + 3]);
      open.push(isHarmless ? marks : { ...marks, link: linkOf(token, 'href') });
    } else if (token.nesting === 1) open.push({ ...marks, ...MARK_OF_TAG[token.tag] });
    else if (token.type === 'image') {
      const alt = inlineText(toInlines(token.children ?? []));
      content.push({ ...marks, type: 'image', alt, target: linkOf(token, 'src') });
    } else if (token.type === 'footnote_reference') {
      content.push({ ...marks, type: 'footnoteReference', label: token.info });
    } else if (token.tag === 'br') content.push({ ...marks, type: 'break' });
    else if (token.type === 'code_inline')
      content.push({ ...textRun(token.content, marks), code: true });
    else content.push(textRun(token.content, marks));
  }
  return content;
}

function isHalfDefanged(link: Token, following: Token | undefined): boolean {
  const rest = following?.type === 'text' ? following.content : '';
  return continuesDefanged(String(link.attrGet('href')), rest);
}

function linkOf(token: Token, attribute: string): Link {
  const title = token.attrGet('title');
  return { href: String(token.attrGet(attribute) ?? ''), ...(title && { title: String(title) }) };
}
