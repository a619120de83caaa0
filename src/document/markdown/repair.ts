import type { Token } from 'markdown-it';
import { dialect } from './dialect.ts';
import { removePasteMarkup } from './paste-markup.ts';

const CODE_SPAN = /(?<![\\`])(`{1,12})(?!`)(?:(?!\n\s*\n)[\s\S])*?(?<!`)\1(?!`)/;
// An element ends at the next of its own name, or each unclosed one would be searched to the end.
const CODE_ELEMENT = /<pre\b(?:(?!<pre\b)[\s\S])*?<\/pre>|<code\b(?:(?!<code\b)[\s\S])*?<\/code>/;

// While a step runs, each piece of code is replaced by its number between these two characters.
const STAND_IN = /\ue000(\d+)\ue001/g;
const INLINE_CODE = new RegExp(`${CODE_SPAN.source}|${CODE_ELEMENT.source}|[\ue000\ue001]`, 'g');

/** Real pastes need three or four. Markup that is nested on purpose would need one for each layer. */
const MAX_ROUNDS = 10;

/**
 * Cleans up after bad pastes. It never touches code, and changes nothing the second time. An `<a>`
 * may be a quotation from a phishing mail, so `makesLinks` is for changes that the editor will see.
 */
export function repairMarkdown(source: string, { makesLinks = true } = {}): string {
  const withoutMarkup = (prose: string): string => removePasteMarkup(prose, makesLinks);
  const steps = [removeControlCharacters, decodeEntities, withoutMarkup, collapseBlankLines];
  let text = source;
  let tokens = dialect.parse(source, {});
  const code = codeOf(tokens);

  // One step can uncover work for another.
  for (let round = 0, before = ''; before !== text && round < MAX_ROUNDS; round++) {
    before = text;
    for (const step of steps) {
      const repaired = outsideCode(text, tokens, step);
      if (repaired === text) continue;

      // Removing something can join backticks or indent a line, and so make or unmake code.
      const reread = dialect.parse(repaired, {});
      if (codeOf(reread) === code) [text, tokens] = [repaired, reread];
    }
  }
  return text;
}

function codeOf(blocks: Token[]): string {
  const tokens = blocks.flatMap((token) => token.children ?? token);
  return JSON.stringify(tokens.filter(({ tag }) => tag === 'code').map(({ content }) => content));
}

function outsideCode(markdown: string, tokens: Token[], step: (prose: string) => string): string {
  const hidden: string[] = [];
  const hide = (code: string): string => `\ue000${hidden.push(code) - 1}\ue001`;

  const lines = markdown.split(/(?<=\n|\r(?!\n))/);
  const prose = (from: number, to?: number): string =>
    lines.slice(from, to).join('').replace(INLINE_CODE, hide);

  let masked = '';
  let line = 0;
  for (const { tag, map } of tokens) {
    if (tag !== 'code' || !map) continue;

    const block = lines.slice(...map).join('');
    const lineEnd = /\r?\n?$/.exec(block.slice(-2))?.[0] ?? '';
    masked += prose(line, map[0]) + hide(block.slice(0, block.length - lineEnd.length)) + lineEnd;
    line = map[1];
  }
  return step(masked + prose(line)).replace(STAND_IN, (_, index) => hidden[Number(index)] ?? '');
}

/** Joiners and direction marks stay, since emoji and several scripts need them. */
function removeControlCharacters(prose: string): string {
  return prose
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\u00ad\u200b\u202a-\u202e\u2060\ufeff]/gu, '');
}

/** `&amp;amp;` was meant as `&`. What markdown could take for markup stays encoded, once. */
function decodeEntities(prose: string): string {
  return prose
    .replace(/(?:\\&(?:amp;|#0?38;)*|&(?:amp;|#0?38;)+)(#?\w{1,32};)/g, (whole, name: string) => {
      const character = dialect.utils.unescapeAll(`&${name}`);
      if (character === `&${name}`) return whole;
      return /^[!#()*+\-.:<=>[\\\]_`|~\d\ue000\ue001\p{Cc} ]/u.test(character)
        ? `&${name}`
        : character.replace('\u00a0', ' ');
    })
    .replace(/(?<!\\)(?:&nbsp;)+/g, ' ');
}

function collapseBlankLines(prose: string): string {
  return prose
    .replace(/\n(?:[ \t\u00a0]*\n)+/g, '\n\n')
    .replace(/^[ \t\u00a0]*\n+/, '')
    .replace(/\n\n[ \t\u00a0]*$/, '');
}
