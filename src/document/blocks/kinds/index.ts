import type { IssueContent } from '../../issue.ts';
import type { BlockKind, BlockOf, IssueBlock } from '../block.ts';
import type { Kind } from '../kind.ts';
import { kev } from './kev.ts';
import { sponsor } from './sponsor.ts';
import { story } from './story.ts';
import { brief, heading, text } from './text.ts';

export const KINDS: { [Name in BlockKind]: Kind<BlockOf<Name>> } = {
  heading,
  text,
  story,
  brief,
  sponsor,
  kev,
};

export function kindOf<Source extends IssueBlock>(block: Source): Kind<Source> {
  // The compiler can't follow that a block's `kind` picks the entry for its own type.
  return KINDS[block.kind] as unknown as Kind<Source>;
}

/** The block's texts of one sort, by the names of their fields. */
export function textsOf(
  block: IssueBlock,
  sort: 'plainFields' | 'markdownFields' | 'dateFields',
): [field: string, text: string][] {
  const fields: string[] = KINDS[block.kind][sort] ?? [];
  const texts: Record<string, unknown> = { ...block };
  return fields.map((field) => [field, String(texts[field] ?? '')]);
}

/** The block, with `change` applied to each of its markdown texts. */
export function mapMarkdown(block: IssueBlock, change: (markdown: string) => string): IssueBlock {
  const changed = textsOf(block, 'markdownFields').map(([field, text]) => [field, change(text)]);
  return { ...block, ...Object.fromEntries(changed) };
}

export function isEmptyBlock(block: IssueBlock): boolean {
  return kindOf(block).isEmpty(block);
}

export function isNews({ kind }: { kind: BlockKind }): boolean {
  return KINDS[kind].isNews ?? false;
}

export function isSponsored({ kind }: { kind: BlockKind }): boolean {
  return KINDS[kind].isSponsored ?? false;
}

/** The addresses that the block links to outside its markdown. Some may be empty. */
export function addressesOf(block: IssueBlock): string[] {
  return Object.values(kindOf(block).addresses?.(block) ?? {}).flat();
}

/** Every text of the block, plain or markdown. */
export function allTextsOf(block: IssueBlock): string[] {
  return [...textsOf(block, 'plainFields'), ...textsOf(block, 'markdownFields')].map(
    ([, text]) => text,
  );
}

/** All that an issue says, in no layout: for finding things in it. */
export function wordsOf({ title, summary, blocks }: IssueContent): string {
  return [title, summary, ...blocks.flatMap(allTextsOf)].join('\n');
}
