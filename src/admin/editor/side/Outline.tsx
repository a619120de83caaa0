import type { Editor } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { type EditorState, Selection } from '@tiptap/pm/state';
import { useEditorState } from '@tiptap/react';
import { ListTree } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { revealBidi } from '../../../lib/bidi.ts';
import { classes, EmptyState } from '../../components/index.ts';
import { LastSectionsButton } from '../form/StoriesBar.tsx';
import { indexAtCaret, positionOf, startsSection } from '../page/arrange.ts';
import { openingOf } from '../page/block-commands.ts';
import { kindOfNode } from '../page/blocks/kinds.ts';
import { markedBlocks, toggleMark } from '../page/marking.ts';
import { $showsSource, uncoverText } from '../view.ts';

interface Row {
  index: number;
  /** Such as `Story`. */
  kind: string;
  words: string;
  isSection: boolean;
  isMarked: boolean;
  hasCaret: boolean;
}

/** The way around a long issue, and the place to sort its stories into sections. */
export function Outline({ page }: { page: Editor }): ReactNode {
  const rows = useEditorState({ editor: page, selector: () => rowsOf(page.state) });

  return (
    <div className="space-y-3">
      {rows.length === 0 ? (
        <EmptyState icon={ListTree} title="No sections or stories yet">
          Type / on an empty line to add one.
        </EmptyState>
      ) : (
        <>
          <p className="text-muted text-xs">Tick several to move them at once.</p>
          <ol aria-label="In this issue" className="-mx-2">
            {rows.map((row) => (
              <Entry key={row.index} page={page} {...row} />
            ))}
          </ol>
        </>
      )}
      <LastSectionsButton />
    </div>
  );
}

function rowsOf(state: EditorState): Row[] {
  const marked = new Set(markedBlocks(state));
  const caret = indexAtCaret(state);

  return state.doc.children.flatMap((node: Node, index) => {
    const isSection = startsSection(node);
    const kind = isSection ? 'Section' : kindOfNode(node)?.insertion.label;
    if (!kind) return [];

    const words = revealBidi(openingOf(node).slice(0, 100));
    return {
      index,
      kind,
      words,
      isSection,
      isMarked: marked.has(index),
      hasCaret: index === caret,
    };
  });
}

const Entry = memo(({ page, index, kind, words, ...row }: Row & { page: Editor }) => {
  function show(): void {
    $showsSource.set(false);
    uncoverText();

    requestAnimationFrame(() => {
      const { state, view } = page;
      const position = positionOf(state.doc, index);
      view.focus();
      view.dispatch(state.tr.setSelection(Selection.near(state.doc.resolve(position))));
      const block = view.nodeDOM(position);
      if (block instanceof Element) block.scrollIntoView({ block: 'start' });
    });
  }

  return (
    <li
      className={classes(
        'flex items-center rounded-md',
        row.isSection && 'not-first:mt-3',
        row.isMarked ? 'bg-accent-soft' : row.hasCaret ? 'bg-sunken' : 'hover:bg-sunken',
      )}
    >
      <label className="grid size-8 shrink-0 cursor-pointer place-items-center">
        <input
          type="checkbox"
          aria-label={`Select ${words || kind}`}
          className="size-3.5 accent-accent"
          checked={row.isMarked}
          readOnly
          onClick={({ shiftKey }) => toggleMark(page.view, index, { extend: shiftKey })}
        />
      </label>
      <button
        type="button"
        title={words}
        aria-current={row.hasCaret || undefined}
        className="flex h-8 min-w-0 flex-1 items-center gap-2 pr-2 text-left text-small -outline-offset-2"
        onClick={show}
      >
        <span className={classes('flex-1 truncate', row.isSection && 'font-semibold')}>
          {words || kind}
        </span>
        {words && !row.isSection && <span className="text-muted text-xs">{kind}</span>}
      </button>
    </li>
  );
});
