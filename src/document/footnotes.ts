import type { Part } from './blocks/kind.ts';
import { footnoteKey } from './markdown/footnote-syntax.ts';
import { type Footnote, inlinesOf, type MarkdownBlock, textRun } from './markdown/tree.ts';

/** A footnote, and the id of the block that defines it. */
export interface Definition {
  blockId: string;
  footnote: Footnote;
}

/**
 * Numbers the footnotes through the whole issue, and gives each to the part that first refers to
 * it. A label means the block's own footnote, or else the first in the issue that has it.
 */
export function numberFootnotes(parts: Part[], definitions: Definition[]): void {
  const byLabel = new Map<string, Footnote>();
  for (const { blockId, footnote } of definitions.toReversed()) {
    const key = footnoteKey(footnote.label);
    byLabel.set(key, footnote).set(`${blockId} ${key}`, footnote);
  }
  const numbers = new Map<Footnote, string>();

  function add(footnote: Footnote, part: Part, isUncited = false): string {
    const label = String(numbers.size + 1);
    numbers.set(footnote, label);
    part.footnotes.push({ type: 'footnote', label, blocks: footnote.blocks, isUncited });
    return label;
  }

  function resolve(blocks: MarkdownBlock[], part: Part): void {
    for (const runs of inlinesOf(blocks)) {
      for (const [index, run] of runs.entries()) {
        if (run.type !== 'footnoteReference') continue;

        const key = footnoteKey(run.label);
        const footnote = byLabel.get(`${part.block.id} ${key}`) ?? byLabel.get(key);
        const known = footnote && numbers.get(footnote);
        runs[index] = footnote
          ? { ...run, label: known ?? add(footnote, part), isRepeat: known !== undefined }
          : textRun(`[^${run.label}]`, run);
      }
    }
  }

  /** The list grows while it is read, where one footnote refers to another. */
  function resolveInFootnotes(part: Part, from: number): void {
    for (let at = from; at < part.footnotes.length; at++) {
      resolve(part.footnotes[at]?.blocks ?? [], part);
    }
  }

  for (const part of parts) {
    resolve([...(part.heading ? [part.heading] : []), ...part.body, ...part.comment], part);
    resolveInFootnotes(part, 0);
  }

  // One that nothing refers to is still the editor's text.
  const lastParts = new Map(parts.map((part) => [part.block.id, part]));
  for (const { blockId, footnote } of definitions) {
    const part = lastParts.get(blockId);
    if (!part || numbers.has(footnote)) continue;

    add(footnote, part, true);
    resolveInFootnotes(part, part.footnotes.length - 1);
  }
}

export function footnotesOf(parts: Part[]): Footnote[] {
  return parts
    .flatMap((part) => part.footnotes)
    .sort((one, other) => Number(one.label) - Number(other.label));
}
