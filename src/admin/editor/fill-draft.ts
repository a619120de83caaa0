import type { DraftPlan } from '../../contract/desk.ts';
import type { IssueRecord } from '../../contract/issues.ts';
import type { IssueBlock } from '../../document/blocks/block.ts';
import { save } from './state/actions.ts';
import { openCurrentDraft } from './state/current-draft.ts';
import { editor, startEditor } from './this-tab.ts';

/**
 * Makes of the current draft what `planFor` makes of its blocks, and saves it. It goes through the
 * working copy, because stories that were added by hand may be nowhere else yet.
 */
export async function fillCurrentDraft(
  planFor: (blocks: IssueBlock[]) => Promise<DraftPlan>,
): Promise<{ issue: IssueRecord; added: DraftPlan['added'] }> {
  await startEditor();
  await openCurrentDraft(editor);

  const { blocks } = editor.$state.get().form;
  const plan = await planFor(blocks);

  // The editor may have added or removed a story while the plan was on its way.
  const { form, issue } = editor.$state.get();
  if (form.blocks !== blocks) return fillCurrentDraft(planFor);

  editor.$workingCopy.get().edit({
    template: 'stories',
    ...(!issue && !form.title.trim() && { issueNumber: String(plan.issueNumber) }),
    title: form.title.trim() || plan.title,
    summary: form.summary.trim() || plan.summary,
    blocks: plan.blocks,
  });
  return { issue: await save(editor, { stay: true }), added: plan.added };
}
