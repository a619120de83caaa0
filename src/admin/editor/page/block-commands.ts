import type { Editor } from '@tiptap/core';
import { closeHistory } from '@tiptap/pm/history';
import type { Node } from '@tiptap/pm/model';
import { Selection } from '@tiptap/pm/state';
import { ArrowDown, ArrowUp, CornerDownRight, Files, List, Newspaper, Trash2 } from 'lucide-react';
import { atom } from 'nanostores';
import { newBlockId } from '../../../document/blocks/block.ts';
import { truncate } from '../../../lib/text.ts';
import { toast } from '../../components/index.ts';
import type { MenuEntry } from '../../rich-text/Menu.tsx';
import { spellKeys } from '../../rich-text/tools.ts';
import { $reportsOf } from '../side/ReportsButton.tsx';
import { switchStoryAndBrief } from '../state/conversions.ts';
import { editor as thisTab } from '../this-tab.ts';
import {
  indexAtCaret,
  move,
  nextPlace,
  positionOf,
  remove,
  type Span,
  sectionEdges,
  spanAt,
  startsSection,
} from './arrange.ts';

/** For a screen reader, which doesn't see a block move. */
export const $announcement = atom('');

export function moveBlock(editor: Editor, index: number, place: number): void {
  editor.view.dispatch(move(editor.state, index, place));

  const above = editor.state.doc.maybeChild(indexAtCaret(editor.state) - 1);
  $announcement.set(above ? `Moved below ${nameOf(above)}.` : 'Moved to the top.');
}

export function moveOneStep(editor: Editor, direction: 'up' | 'down'): boolean {
  const index = indexAtCaret(editor.state);
  const place = nextPlace(editor.state.doc, index, direction);
  if (place !== undefined) moveBlock(editor, index, place);
  return true;
}

export function removeBlocks(editor: Editor, span: Span): void {
  const name = nameOf(editor.state.doc.child(span.from));
  editor.view.dispatch(remove(editor.state, span));
  editor.view.focus();
  toast({ title: `Removed: ${name}`, description: `Undo (${spellKeys('Mod+Z')}) brings it back.` });
}

/** What can be done with the document's child at `index`. */
export function blockMenu({ state: { doc } }: Editor, index: number): MenuEntry[] {
  const node = doc.child(index);
  const span = spanAt(doc, index);
  const isSection = startsSection(node);
  const what = isSection ? ' section' : '';

  const steps = (['up', 'down'] as const).flatMap((direction): MenuEntry[] => {
    const place = nextPlace(doc, index, direction);
    if (place === undefined) return [];

    const [icon, hint] = direction === 'up' ? [ArrowUp, 'Alt+↑'] : [ArrowDown, 'Alt+↓'];
    return [
      {
        label: `Move${what} ${direction}`,
        icon,
        hint,
        run: (editor) => moveBlock(editor, index, place),
      },
    ];
  });
  const removal = (label: string, removed: Span): MenuEntry => ({
    label,
    icon: Trash2,
    run: (editor) => removeBlocks(editor, removed),
  });

  if (isSection) {
    return [
      ...steps,
      removal('Remove heading', { from: index, to: index + 1 }),
      removal('Remove section', span),
    ];
  }
  return [
    ...conversions(node, index),
    ...steps,
    ...otherSections(doc, index),
    removal('Remove', span),
  ];
}

function conversions(node: Node, index: number): MenuEntry[] {
  const switchKind = (editor: Editor): void => {
    const { doc, tr } = editor.state;
    editor.view.dispatch(tr.setSelection(Selection.near(doc.resolve(positionOf(doc, index)))));
    switchStoryAndBrief(thisTab.$workingCopy.get(), node.attrs.id);
  };

  switch (node.type.name) {
    case 'story':
      return [{ label: 'Turn into a brief', icon: List, run: switchKind }];
    case 'brief':
      return [
        { label: 'Turn into a story', icon: Newspaper, run: switchKind },
        { label: 'Reports and CVEs', icon: Files, run: () => $reportsOf.set(node.attrs.id) },
      ];
    case 'paragraph':
      return [
        { label: 'Turn into a brief', icon: List, run: (editor) => makeBriefs(editor, index) },
      ];
    case 'bulletList':
    case 'orderedList':
      return [
        { label: 'Turn into briefs', icon: List, run: (editor) => makeBriefs(editor, index) },
      ];
    default:
      return [];
  }
}

/** One of a paragraph, or one of each item of a list. */
function makeBriefs({ state, view, schema }: Editor, index: number): void {
  const node = state.doc.child(index);
  const contents = node.isTextblock ? [node] : node.children.map((item) => item.content);
  const briefs = contents.map((content) => schema.node('brief', { id: newBlockId() }, content));

  const start = positionOf(state.doc, index);
  const tr = closeHistory(state.tr).replaceWith(start, start + node.nodeSize, briefs);
  view.dispatch(tr.setSelection(Selection.near(tr.doc.resolve(start))));
}

function otherSections(doc: Node, index: number): MenuEntry[] {
  const edges = sectionEdges(doc);

  return edges.flatMap((start, at): MenuEntry[] => {
    const end = edges[at + 1];
    if (end === undefined || (index > start && index < end)) return [];

    const label = `Move to ${nameOf(doc.child(start))}`;
    return [{ label, icon: CornerDownRight, run: (editor) => moveBlock(editor, index, end) }];
  });
}

function nameOf(node: Node): string {
  const words = (node.type.name === 'story' ? node.child(0) : node).textContent || node.attrs.name;
  return words ? `“${truncate(words, 60)}”` : 'a block without words';
}
