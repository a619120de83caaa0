import type { IssueRecord } from '../../../contract/issues.ts';
import { blockSchema, type IssueBlock } from '../../../document/blocks/block.ts';
import { distinctBy } from '../../../lib/lists.ts';
import { isSame } from '../../../lib/merge.ts';
import { slugify } from '../../../lib/slug.ts';
import { draftOf, formOf, type IssueForm } from './form.ts';
import { byId, mergeForms } from './merge.ts';
import type { WorkingCopy } from './working-copy.ts';

/**
 * Builds on `record` from now on, and merges into the form what was changed elsewhere. `isAnswer`
 * says that it answers the save under way.
 */
export function receive(workingCopy: WorkingCopy, record: IssueRecord, isAnswer = false): void {
  const state = workingCopy.$state.get();
  const { sent, issue } = state;
  const hasArrived = sent && (isAnswer || record.writers[sent.writer.key] === sent.writer.save);
  // A save may still be on its way for as long as the version that it names is the latest.
  const isOvertaken = issue !== null && record.version !== issue.version;

  const base = hasArrived ? sent.form : state.saved;
  const mine = {
    ...state.form,
    ...(state.form.correction === base.correction && { correction: '' }),
  };
  const saved = asSeenFrom({ ...base, correction: '' }, record);
  const { form, clashes } = mergeForms({ ...base, correction: '' }, mine, saved);

  workingCopy.update({
    ...(!isSame(form, state.form) && { form, isRemote: true }),
    ...((hasArrived || isOvertaken) && { sent: null }),
    ...(hasArrived && { failure: null, replacesOthers: false }),
    issue: record,
    saved,
    clashes: distinctBy([...state.clashes, ...clashes], (spot) => JSON.stringify(spot)),
    isDeleted: false,
  });
}

/** The record as a form. What the server has merely tidied, as by trimming, stays as `base` has it. */
function asSeenFrom(base: IssueForm, record: IssueRecord): IssueForm {
  const [stored, tidied] = [formOf(record), formOf(draftOf(base, record.topics))];
  const fields = Object.keys(stored) as (keyof IssueForm)[];
  const untouched = fields.filter((field) => stored[field] === tidied[field]);

  const before = byId(base.blocks);
  const seen = (block: IssueBlock): IssueBlock => {
    const own = before.get(block.id);
    return own && (isSame(own, block) || isSame(blockSchema.safeParse(own).data, block))
      ? own
      : block;
  };

  return {
    ...stored,
    ...Object.fromEntries(untouched.map((field) => [field, base[field]])),
    template: base.template,
    // An empty Author is stored as the default one.
    ...(!base.author.trim() && { author: base.author }),
    address: leadsTo(base.address, record.slug) ? base.address : null,
    blocks: record.blocks.map(seen),
  };
}

/** A draft gets a number where its address is taken, and a time where it goes by its title. */
function leadsTo(address: string | null, slug: string): boolean {
  const wanted = slugify(address ?? '');
  return new RegExp(wanted ? `^${wanted}(-\\d{1,4})?$` : '-\\d{13}$').test(slug);
}
