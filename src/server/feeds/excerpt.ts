import type { ParsedItem } from './parsing/parsed-feed.ts';
import { withoutFiller } from './posts.ts';

const MAX_TEXT_BYTES = 2048;
const SHORT_SUMMARY = 60;

/** What publishing software appends to a text. Each is looked for near the end only. */
const FOOTERS = [
  /\bThe (post|article) (?:(?!The post ).)+ (appeared first|first appeared) on .{1,150}$/,
  // The same, cut short.
  /\bThe post (?:(?!The post ).)+ appeared first( on)? ?(…|\.{3}|\[…\])?$/,
  /(?<=\[…\] )The post .+$/,
  /\bThis (post|article|story) (originally|first) appeared (on|in|at) .{1,150}$/,
  /\b(Der Beitrag .+ erschien zuerst auf|L[’']article .+ est apparu en premier sur) .{1,150}$/,
  /\b(La entrada .+ se publicó primero en|O post .+ apareceu primeiro em) .{1,150}$/,
  /submitted by \S+.*\[(\d+ )?comments?\]$/s,
  /(?<=\n)(Posted|Submitted) by \S+( \S+){0,2}$/,
  /^Comments$/,
];
/** A link's label, unless it is the end of a sentence. */
const READ_MORE =
  /(?<=^|[\n.!?…\]]) ?[[(]?(Continue reading\b.{0,200}|Read (more|on|the (full|whole|rest of the) \w+)\W*)$/i;
const FOOTER_REACH = 700;
const CUT_MARK = /[.,;:]?\s*(\[(…|\.{3})\]|\((…|\.{3})\))$/;

/** Headings that open a text and say nothing about it. */
const OPENING_LABELS =
  /^((\d\. )?((executive )?summary|overview|introduction|description|abstract|view csaf):?\n)+/i;

/** The item's own words on one line, at most 2 KB of them. */
export function excerptOf(item: Pick<ParsedItem, 'summary' | 'content'>): string {
  const summary = withoutBoilerplate(item.summary);
  const opening = summary.slice(0, SHORT_SUMMARY);

  // A summary that someone wrote is the better lead. One that software cut from the text is not.
  const isWritten = opening.length === SHORT_SUMMARY && !oneLine(item.content).startsWith(opening);
  const content = isWritten ? '' : withoutBoilerplate(item.content);
  return cutToBytes(content.length > summary.length ? content : summary);
}

function withoutBoilerplate(written: string): string {
  const text = withoutFiller(written);
  const head = text.slice(0, -FOOTER_REACH);
  const tail = [...FOOTERS, READ_MORE]
    .reduce((rest, footer) => rest.replace(footer, '').trimEnd(), text.slice(head.length))
    .replace(CUT_MARK, (mark) => (mark.startsWith('.') ? '.' : '…'));
  return oneLine((head + tail).replace(OPENING_LABELS, '')).trim();
}

/** Only as much as could be kept, and a little more to show that there was more. */
function oneLine(text: string): string {
  return text.slice(0, 2 * MAX_TEXT_BYTES).replaceAll('\n', ' ');
}

/** At most 2 KB, ending after a whole word where one is near. */
export function cutToBytes(text: string): string {
  if (Buffer.byteLength(text) <= MAX_TEXT_BYTES) return text;

  const room = new Uint8Array(MAX_TEXT_BYTES - Buffer.byteLength('…'));
  const { read } = new TextEncoder().encodeInto(text, room);
  return `${text.slice(0, read).replace(/ \S{0,40}$/, '')}…`;
}
