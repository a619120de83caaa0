import { liveHref } from './degrade.ts';

/** The editor escapes a `<`, so a tag may have a backslash before it. */
const TAG = /(\\?)<(\/?)([a-z][a-z0-9]*(?::[a-z]+)?)((?:\s[^<>]{0,4000})?)\/?>/gi;

const WHOLE_LEFTOVERS = [
  /\\?<!--\s*(?:Start|End)Fragment\s*-->/gi,
  /\\?<!--\[if [^<>]*\]>(?:(?!<!--\[if )[\s\S])*?<!\[endif\]-->/gi,
  /\\?<!(?:--)?\[(?:if [^<>\]]*|endif)\](?:--)?>/gi,
  /<style\b[^<>]*>(?:\s*<!--)?[^<{]*\{[^<]*<\/style>/gi,
];

/** The markdown that stands in for a tag's opening and for its end. */
const SPELLINGS: [names: RegExp, opening: string, closing: string][] = [
  [/^(b|strong)$/, '**', '**'],
  [/^(i|em)$/, '*', '*'],
  [/^h[12]$/, '\n\n## ', '\n\n'],
  [/^h[3-6]$/, '\n\n### ', '\n\n'],
  [/^li$/, '\n- ', ''],
  [/^br$/, '\n', ''],
  [/^(p|div|ul|ol|table|tr|blockquote|section|article)$/, '\n\n', '\n\n'],
  [/^t[dh]$/, '', ' '],
  [/^(a|span|font|u|html|head|body|thead|tbody|meta|link|[ovwm]:\w+)$/, '', ''],
];

const LEFTOVER_ATTRIBUTE =
  /\s(?:style|class|dir|lang|face|color|tabindex|charset|xmlns[:\w]*|data-[\w-]+)=|docs-internal-guid|content-type|stylesheet|file-list|name="?(?:generator|progid|originator)/i;
/** A tag that was typed into the editor is more likely a quotation, so it takes more to remove it. */
const WORD_PROCESSOR_ATTRIBUTE = /\sstyle=|class="?Mso|docs-internal-guid/i;
const EXPLOIT = /\son\w+\s*=|javascript:|expression\(|refresh/i;

/** No link or emphasis is longer. Tags that are nested deeply would each read all that they hold. */
const LONGEST_PHRASE = 5000;

interface Tag {
  start: number;
  end: number;
  name: string;
  attributes: string;
  isEscaped: boolean;
  replacement?: string;
}

/**
 * Turns what a paste left of HTML into markdown. An issue may quote HTML on purpose, so a tag
 * goes only if it formats text, and has either an end tag or the attributes of a paste.
 */
export function removePasteMarkup(prose: string, makesLinks: boolean): string {
  const text = WHOLE_LEFTOVERS.reduce((rest, pattern) => rest.replace(pattern, ''), prose);

  const settled: string[] = [];
  let result = '';
  let position = 0;
  for (const { start, end, replacement } of judgeTags(text, makesLinks)) {
    if (replacement === undefined) continue;

    result += text.slice(position, start);
    position = end;
    if (replacement.startsWith('\n') && !result.endsWith('\n\n')) result = result.trimEnd();
    result += result.endsWith('\n\n') ? replacement.trimStart() : replacement;

    // Indentation that is left at the start of a line would make code of it.
    if (result === '' || result.endsWith('\n') || replacement.startsWith('\n')) {
      while (/\s/.test(text.charAt(position))) position++;
    }

    // Only its end is looked at again, which would otherwise cost its whole length each time.
    const last = Math.max(0, result.trimEnd().length - 1);
    settled.push(result.slice(0, last));
    result = result.slice(last);
  }
  return settled.join('') + result + text.slice(position);
}

function judgeTags(text: string, makesLinks: boolean): Tag[] {
  const tags: Tag[] = [];
  const openByName = new Map<string, Tag[]>();

  for (const match of text.matchAll(TAG)) {
    const [whole, backslash, slash, name = '', attributes = ''] = match;
    const tag: Tag = {
      start: match.index,
      end: match.index + whole.length,
      name: name.toLowerCase(),
      attributes,
      isEscaped: backslash !== '',
    };
    // Code inside a tag would go with it.
    if (!SPELLINGS.some(([names]) => names.test(tag.name)) || whole.includes('\ue000')) continue;
    tags.push(tag);
    const open = openByName.get(tag.name) ?? [];
    openByName.set(tag.name, open);

    if (!slash) {
      open.push(tag);
      const isBreak = tag.name === 'br' && !tag.isEscaped;
      if (isBreak || (isFromPaste(tag) && tag.name !== 'a'))
        tag.replacement = spellingOf(tag, false)[0];
      continue;
    }

    const opening = open.pop();
    if (!opening) {
      if (tag.name.includes(':')) tag.replacement = '';
    } else if (tag.name === 'a' && !makesLinks) {
      if (isFromPaste(opening)) [opening.replacement, tag.replacement] = spellingOf(opening, false);
    } else if (isFromPaste(opening) || !(opening.isEscaped || EXPLOIT.test(opening.attributes))) {
      replacePair(opening, tag, text.slice(opening.end, tag.start));
    }
  }
  return tags;
}

function replacePair(opening: Tag, closing: Tag, inner: string): void {
  const enclosesWords =
    inner.length <= LONGEST_PHRASE && inner.trim() !== '' && !/\n\s*\n|<(?:p|div)\b/i.test(inner);
  [opening.replacement, closing.replacement] = spellingOf(opening, enclosesWords);
  if (!opening.replacement.startsWith('*')) return;

  // Emphasis may neither begin nor end with a space.
  if (/^\s/.test(inner)) opening.replacement = ` ${opening.replacement}`;
  if (/\s$/.test(inner)) closing.replacement += ' ';
  opening.end += inner.length - inner.trimStart().length;
  closing.start -= inner.length - inner.trimEnd().length;
}

function isFromPaste({ name, attributes, isEscaped }: Tag): boolean {
  const telltale = isEscaped ? WORD_PROCESSOR_ATTRIBUTE : LEFTOVER_ATTRIBUTE;
  return !EXPLOIT.test(attributes) && (name.includes(':') || telltale.test(attributes));
}

function spellingOf({ name, attributes }: Tag, enclosesWords: boolean): [string, string] {
  if (name === 'a') {
    const href = /\shref=["']?([^"'\s>]+)/i.exec(attributes)?.[1];
    if (!href) return ['', ''];
    return enclosesWords && liveHref(href) ? ['[', `](${href})`] : ['', ` (${href})`];
  }

  const [, opening = '', closing = ''] = SPELLINGS.find(([names]) => names.test(name)) ?? [];
  const isNoEmphasis = !enclosesWords || /font-weight:\s*(normal|400)/i.test(attributes);
  return opening.startsWith('*') && isNoEmphasis ? ['', ''] : [opening, closing];
}
