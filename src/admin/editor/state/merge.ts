// Three-way merges: what was changed here and what was changed elsewhere, since a common base.
import { diffArrays } from 'diff';
import { type IssueBlock, newBlockId } from '../../../document/blocks/block.ts';
import { isSame, mergeFields } from '../../../lib/merge.ts';
import type { IssueForm } from './form.ts';

/** A field of the form, a field of a block, or a whole block. */
export interface Spot {
  blockId?: string;
  field?: string;
}

/** Where both sides changed the same spot, the form keeps `mine` and the spot is a clash. */
export function mergeForms(
  base: IssueForm,
  mine: IssueForm,
  theirs: IssueForm,
): { form: IssueForm; clashes: Spot[] } {
  const details = mergeFields(base, { ...mine, blocks: base.blocks }, theirs);
  const body = mergeBlocks(base.blocks, mine.blocks, theirs.blocks);
  return {
    form: { ...details.merged, blocks: body.blocks },
    clashes: [...details.clashes.map((field) => ({ field })), ...body.clashes],
  };
}

/** A block that nobody else changed stays the very object that it was, and so does such a list. */
function mergeBlocks(
  base: IssueBlock[],
  given: IssueBlock[],
  theirs: IssueBlock[],
): { blocks: IssueBlock[]; clashes: Spot[] } {
  const [baseOf, theirsOf] = [byId(base), byId(theirs)];
  // New text is named after the block before it, so two writers may hit on one id.
  const mine = given.map((block) => {
    const twin = baseOf.has(block.id) ? undefined : theirsOf.get(block.id);
    return twin && !isSame(twin, block) ? { ...block, id: newBlockId() } : block;
  });
  const mineOf = byId(mine);
  const clashes: Spot[] = [];

  function mergeBlock(blockId: string): IssueBlock | undefined {
    const [was, own, other] = [baseOf, mineOf, theirsOf].map((blocks) => blocks.get(blockId));
    if (isSame(was, other) || isSame(own, other)) return own;
    if (isSame(was, own)) return other;

    if (!was || own?.kind !== was.kind || other?.kind !== was.kind) {
      clashes.push({ blockId });
      return own;
    }
    const fields = mergeFields(was, own, other);
    clashes.push(...fields.clashes.map((field) => ({ blockId, field })));
    return fields.merged;
  }

  const blocks = mergeOrder(idsOf(base), idsOf(mine), idsOf(theirs)).flatMap(
    (id) => mergeBlock(id) ?? [],
  );
  const isUnchanged =
    blocks.length === given.length && blocks.every((block, at) => block === given[at]);
  return { blocks: isUnchanged ? given : blocks, clashes };
}

/** Their order, in which whatever was added or moved here follows what it follows here. */
function mergeOrder(base: string[], mine: string[], theirs: string[]): string[] {
  const placedHere = new Set(
    diffArrays(base, mine).flatMap(({ added, value }) => (added ? value : [])),
  );
  const order = theirs.filter((id) => !placedHere.has(id));

  let place = 0;
  for (const id of mine) {
    const found = order.indexOf(id);
    if (found < 0) order.splice(place++, 0, id);
    else place = found + 1;
  }
  return order;
}

/** The form, with what `other` has at these spots. */
export function takeOver(form: IssueForm, other: IssueForm, spots: Spot[]): IssueForm {
  return spots.reduce((taken, spot) => takeSpot(taken, other, spot), form);
}

function takeSpot(form: IssueForm, other: IssueForm, spot: Spot): IssueForm {
  const { blockId, field = '' } = spot;
  if (!blockId) return { ...form, [field]: valueAt(other, spot) };

  const [own, theirs] = [blockOf(form, blockId), blockOf(other, blockId)];
  const isField = field && own && own.kind === theirs?.kind;
  const block = isField ? { ...own, [field]: valueAt(other, spot) } : theirs;

  // A block that comes back follows what it followed.
  const [ids, otherIds] = [idsOf(form.blocks), idsOf(other.blocks)];
  const before = otherIds.slice(0, otherIds.indexOf(blockId)).findLast((id) => ids.includes(id));
  const place = own ? ids.indexOf(blockId) : ids.indexOf(before ?? '') + 1;
  return { ...form, blocks: form.blocks.toSpliced(place, own ? 1 : 0, ...(block ? [block] : [])) };
}

export function valueAt(form: IssueForm, { blockId, field }: Spot): unknown {
  const holder = blockId ? blockOf(form, blockId) : form;
  return holder && field ? Reflect.get(holder, field) : holder;
}

/** Every spot at which two forms differ, but for the order of their blocks. */
export function differences(one: IssueForm, other: IssueForm): Spot[] {
  const fields = Object.keys(other).filter((field) => field !== 'blocks');
  const ids = new Set(idsOf([...one.blocks, ...other.blocks]));
  return [
    ...fields.map((field) => ({ field })),
    ...[...ids].map((blockId) => ({ blockId })),
  ].filter((spot) => !isSame(valueAt(one, spot), valueAt(other, spot)));
}

export function blockOf({ blocks }: IssueForm, id: string | undefined): IssueBlock | undefined {
  return blocks.find((block) => block.id === id);
}

export function byId(blocks: IssueBlock[]): Map<string, IssueBlock> {
  return new Map(blocks.map((block) => [block.id, block]));
}

function idsOf(blocks: IssueBlock[]): string[] {
  return blocks.map(({ id }) => id);
}
