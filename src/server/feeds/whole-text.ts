import { hash } from 'node:crypto';
import type { ParsedItem } from './parsing/parsed-feed.ts';

/** An article as its feed delivered it. */
export interface WholeText {
  markup: string;
  /** Of the words alone, since counters and advertisements change the markup on every fetch. */
  hash: string;
}

/** A feed's own element for the content is believed sooner than a description. */
const SHORTEST_CONTENT = 300;
const SHORTEST_DESCRIPTION = 1000;

const CUT_SHORT =
  /(…|\.{3})[\])]?\s*($|The post |Source$)|\b(continue reading|read (more|the (full|whole|rest)))\b[^.\n]{0,150}$/i;
const CUT_REACH = 400;

/** Null where the item has only an excerpt. */
export function wholeTextOf({ summary, content, markup }: ParsedItem): WholeText | null {
  const text = content || summary;
  const shortest = content.length > summary.length ? SHORTEST_CONTENT : SHORTEST_DESCRIPTION;
  if (!markup || text.length < shortest || text.length < summary.length) return null;

  // A long text that ends in "Read more" points to another one.
  const isCut = text.length < 3 * SHORTEST_DESCRIPTION && CUT_SHORT.test(text.slice(-CUT_REACH));
  return isCut ? null : { markup, hash: hash('sha1', text, 'base64url') };
}
