import { type Emphasis, isVisible, type Nested, nest } from './nest.ts';
import { parseMarkdown } from './parse.ts';
import { type Inline, joinRuns, type Link, textLines } from './tree.ts';

interface Spelling {
  delimiters: Record<Emphasis, string>;
  escape(text: string): string;
  /** Spells the letters beside a delimiter as entities, so that it counts whatever they are. */
  shieldsDelimiters: boolean;
}

const ENTITY_START = /&(?=#?\w+;)/g;

/** What a person would type. It is used wherever it reads back right. */
const NATURAL: Spelling = {
  delimiters: { bold: '**', italic: '*', strike: '~~' },
  escape: (text) =>
    text
      .replace(/\\(?![a-z0-9])|(?<=\\)\\|[`*]|~(?=~)|(?<=~)~|\](?=[(:])|<(?=[a-z/!?])/gi, '\\$&')
      .replace(/(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=https?):(?=\/\/)/giu, '\\$&')
      .replace(ENTITY_START, '\\&'),
  shieldsDelimiters: false,
};

const STRICT: Spelling = {
  delimiters: { bold: '**', italic: '_', strike: '~~' },
  escape: (text) => text.replace(/[\\*_~[\]<&|!]|:(?=\/\/)/g, '\\$&').replaceAll('`', '&#96;'),
  shieldsDelimiters: true,
};

/** Markdown for running text. Spaces at the end of a line, and a single one at its start, go. */
export function writeInline(content: Inline[], definitions = ''): string {
  const runs = trimLines(content);
  const nested = nest(runs);
  const natural = protectLines(spell(nested, NATURAL));
  if (!/[\\`*_~[<&|]/.test(natural) || readsBackAs(natural, runs, definitions)) return natural;

  return protectLines(spell(nested, STRICT));
}

function trimLines(content: Inline[]): Inline[] {
  const lines: Inline[][] = [[]];
  const breaks: Inline[] = [];
  for (const run of content.flatMap(splitAtNewlines)) {
    if (run.type === 'break') {
      breaks.push(run);
      lines.push([]);
    } else lines.at(-1)?.push(run);
  }

  const runs = lines.flatMap((line, index) => [
    ...trimLine(line),
    ...breaks.slice(index, index + 1),
  ]);
  const start = runs.findIndex((run) => run.type !== 'break');
  return runs.slice(start, runs.findLastIndex(isVisible) + 1);
}

function splitAtNewlines(run: Inline): Inline[] {
  if (run.type !== 'text' || !/[\r\n]/.test(run.text)) return [run];
  return textLines(run.text, run);
}

function trimLine(line: Inline[]): Inline[] {
  const runs = joinRuns(line.slice(0, line.findLastIndex(isVisible) + 1));
  const trimmed = runs.map((run, index) => {
    if (run.type !== 'text' || run.code) return run;

    const text = index === 0 ? run.text.replace(/^ (?! )/, '') : run.text;
    return { ...run, text: index === runs.length - 1 ? text.trimEnd() : text };
  });
  return joinRuns(trimmed);
}

function spell(nodes: Nested[], spelling: Spelling): string {
  return nodes
    .map((node, index) => {
      if (node.type !== 'text' || node.code) return spellMarkup(node, spelling);

      let text = spelling.escape(node.text);
      if (spelling.shieldsDelimiters && nodes[index - 1]?.type === 'emphasis') {
        text = text.replace(/^[^ !-/:-@[-`{-~]/u, entity);
      }
      if (spelling.shieldsDelimiters && nodes[index + 1]?.type === 'emphasis') {
        text = text.replace(/[^ !-/:-@[-`{-~]$/u, entity);
      }
      return text;
    })
    .join('');
}

function spellMarkup(node: Nested, spelling: Spelling): string {
  switch (node.type) {
    case 'break':
      return '\n';
    case 'text':
      return codeSpan(node.text);
    case 'footnoteReference':
      return `[^${node.label}]`;
    case 'image':
      return `![${spelling.escape(node.alt.replace(/\s+/g, ' '))}](${destination(node.target)})`;
    case 'emphasis': {
      const delimiter = spelling.delimiters[node.emphasis];
      return delimiter + spell(node.children, spelling) + delimiter;
    }
    case 'link':
      if (showsOwnAddress(node.link, node.children)) return `<${node.link.href}>`;
      return `[${spell(node.children, spelling)}](${destination(node.link)})`;
  }
}

function showsOwnAddress({ href, title }: Link, [label, ...more]: Nested[]): boolean {
  const isAddress = label?.type === 'text' && !label.code && label.text === href;
  return isAddress && !title && more.length === 0 && /^https?:[^\s<>`|\p{Cc}]+$/u.test(href);
}

function destination({ href, title }: Link): string {
  const escaped = (text: string, special: RegExp): string =>
    text
      .replace(special, '\\$&')
      .replace(ENTITY_START, '\\&')
      .replace(/[`\p{Cc}]/gu, entity);

  const address = href.includes(' ') ? `<${escaped(href, /[\\<>]/g)}>` : escaped(href, /[\\()<]/g);
  return title ? `${address} "${escaped(title, /[\\"]/g)}"` : address;
}

function codeSpan(code: string): string {
  const ticks = backticksAround(code, 1);
  const padding = /^`|`$/.test(code) || (/^ .* $/s.test(code) && /[^ ]/.test(code)) ? ' ' : '';
  return ticks + padding + code + padding + ticks;
}

export function backticksAround(code: string, atLeast: number): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(atLeast, longest + 1));
}

/** Keeps each line from being read as the start of a heading, list, quote, rule or table. */
function protectLines(markdown: string): string {
  if (markdown === '') return '';

  return markdown
    .split('\n')
    .map((line) =>
      (line || '\\')
        .replace(/^(?:>|#{1,6}(?=\s|$)|[+-](?=\s|$)|[-=|:](?=[-=|:\s]*$))/, '\\$&')
        .replace(/^(\d{1,9})([.)])(?=\s|$)/, '$1\\$2')
        .replace(/^(\[\^[^\s\]]+\]):/, '$1\\:')
        .replace(/^\s/, entity),
    )
    .join('\n');
}

function entity(character: string): string {
  // Markdown reads the entity of a control character as U+FFFD.
  return /[^\P{Cc}\t\n\r]/u.test(character) ? character : `&#${character.codePointAt(0)};`;
}

function readsBackAs(markdown: string, runs: Inline[], definitions: string): boolean {
  const footnotes = runs.flatMap((run) => (run.type === 'footnoteReference' ? run.label : []));
  const [block] = parseMarkdown(`${markdown}\n\n${definitions}`, footnotes);
  return block?.type === 'paragraph' && looks(block.content) === looks(runs);
}

/** What a reader can tell apart. The marks of white space are not among that. */
function looks(content: Inline[]): string {
  let current = '';

  return content
    .map((run) => {
      if (run.type === 'break') return '\n';
      if (run.type === 'footnoteReference') return `[^${run.label}]`;

      const marks = `${+!run.bold}${+!run.italic}${+!run.strike}${run.link?.href.length ?? ''}`;
      if (run.type === 'image') return `${marks}![${run.alt}](${run.target.href})`;

      const look = `\0${marks}${+!run.code}\0`;
      if (look === current || !/\S/.test(run.text)) return run.text;

      current = look;
      return run.text.replace(/\S/, `${look}$&`);
    })
    .join('');
}
