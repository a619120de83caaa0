import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { IssueBlock } from '../../document/blocks/block.ts';
import { textsOf } from '../../document/blocks/kinds/index.ts';
import type { PublishedIssue } from '../../document/issue.ts';
import { calendarDate } from '../../lib/fields.ts';
import { IssueArticle } from '../../ui/IssueArticle.tsx';
import { useQuery } from '../api/index.ts';
import { Button } from '../components/index.ts';
import { reset } from './commands.ts';
import { draftOf } from './state/form.ts';
import type { WorkingCopyState } from './state/working-copy.ts';
import { editor, today } from './this-tab.ts';
import { useBlocksWithRows } from './use-kev-rows.ts';

export function Preview(): ReactNode {
  // The whole catalogue, since the form may name ids that the server hasn't seen.
  const { data: knownExploited = [] } = useQuery('GET /api/admin/vulnerabilities/known-exploited');
  const state = useStore(editor.$state);
  const form = { ...state.form, blocks: useBlocksWithRows(state.form.blocks) };
  const issue = asReadersWouldGetIt({ ...state, form }, knownExploited);

  return (
    <section aria-label="Preview" className="mx-auto max-w-5xl px-4 py-8 sm:px-8 lg:py-12">
      <div className="mb-10 text-base">
        <IssueArticle issue={issue} />
      </div>
      <Button size="small" onClick={() => void reset()}>
        Reset Form
      </Button>
    </section>
  );
}

/** A half-filled form has a preview too, so dates that can't be spelled are left out or filled in. */
function asReadersWouldGetIt(
  { form, issue }: WorkingCopyState,
  knownExploited: string[],
): PublishedIssue {
  const now = new Date();
  const draft = draftOf(form, issue?.topics);
  const note = issue?.published ? form.correction.trim() : '';

  return {
    ...draft,
    id: issue?.id ?? 0,
    slug: issue?.slug ?? '',
    title: draft.title || 'Untitled',
    author: draft.author || editor.defaults().author,
    publicationDate: realDate(draft.publicationDate) || today(),
    blocks: draft.blocks.map(withRealDates),
    corrections: [...(issue?.corrections ?? []), ...(note ? [{ date: today(), note }] : [])],
    updatedAt: now.toISOString(),
    knownExploited,
  };
}

function withRealDates(block: IssueBlock): IssueBlock {
  const days = textsOf(block, 'dateFields').map(([field, day]) => [field, realDate(day)]);
  return { ...block, ...Object.fromEntries(days) };
}

function realDate(typed: string): string {
  return calendarDate.safeParse(typed).data ?? '';
}
