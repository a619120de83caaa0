import { Editor, type Extensions } from '@tiptap/core';
import { closeHistory } from '@tiptap/pm/history';
import { Fragment, type Node } from '@tiptap/pm/model';
import { EditorState, Selection, type Transaction } from '@tiptap/pm/state';
import type { IssueBlock } from '../../../document/blocks/block.ts';
import {
  INPUT_RULES,
  markdownExtensions,
  SCROLLING,
  SlashHint,
} from '../../rich-text/extensions.ts';
import { slashMenu } from '../../rich-text/insert/slash-menu.ts';
import { isUnfinishedPicture } from '../../rich-text/pictures/uploads.ts';
import type { WorkingCopy } from '../state/working-copy.ts';
import { $blockInFocus, idOf } from '../view.ts';
import { indexAtCaret, positionOf } from './arrange.ts';
import { BLOCK_NODES, PAGE_CONTENT } from './blocks/nodes.ts';
import { PAGE_INSERTIONS } from './insertions.ts';
import { createIssueDocument } from './issue-document.ts';
import { PageKeys } from './keys.ts';

export const HINTS_ID = 'editor-hints';

const EXTENSIONS: Extensions = [
  ...markdownExtensions(PAGE_CONTENT),
  ...BLOCK_NODES,
  PageKeys,
  SlashHint,
  slashMenu(PAGE_INSERTIONS),
];

const ATTRIBUTES = {
  id: idOf({ field: 'content' }),
  class: 'prose rich-text-area page-text',
  role: 'textbox',
  'aria-multiline': 'true',
  'aria-label': 'Newsletter Content',
  'aria-describedby': HINTS_ID,
};

let current: { workingCopy: WorkingCopy; editor: Editor } | undefined;

/** It lives as long as the working copy, so that Undo outlasts a visit to the Desk. */
export function pageEditorOf(workingCopy: WorkingCopy): Editor {
  if (current?.workingCopy !== workingCopy) {
    const closed = current?.editor;
    // React still shows it.
    setTimeout(() => closed?.destroy(), 1000);
    current = { workingCopy, editor: createPageEditor(workingCopy) };
  }
  return current.editor;
}

/** The form's blocks are the truth. Edits go into them, and their other changes come back as edits. */
function createPageEditor(workingCopy: WorkingCopy): Editor {
  const editor = new Editor({
    extensions: EXTENSIONS,
    enableInputRules: [...INPUT_RULES, 'pageKeys'],
    enablePasteRules: false,
    editorProps: { attributes: ATTRIBUTES, ...SCROLLING },
  });
  const { schema, view } = editor;
  let shown = workingCopy.$state.get().form.blocks;
  const { nodesOf, blocksOf } = createIssueDocument(schema, shown);
  let isFollowing = false;

  /** With a line to write on above the first block and below the last. */
  function childrenFor(blocks: IssueBlock[]): Node[] {
    const nodes = blocks.flatMap(nodesOf);
    if (blocks[0]?.kind !== 'text') nodes.unshift(schema.node('paragraph'));
    if (nodes.at(-1)?.type.name !== 'paragraph') nodes.push(schema.node('paragraph'));
    return nodes;
  }

  const doc = schema.node('doc', null, childrenFor(shown));
  const selection = Selection.findFrom(doc.resolve(0), 1, true) ?? undefined;
  view.updateState(EditorState.create({ doc, selection, plugins: editor.state.plugins }));

  editor.on('update', () => {
    if (isFollowing || !workingCopy.$state.get().isOpen) return;

    const blocks = blocksOf(editor.state.doc);
    // An equal block is taken too: its nodes may hold more, such as a picture on its way.
    if (blocks.length === shown.length && blocks.every((block, at) => block === shown[at])) return;

    shown = blocks;
    workingCopy.edit({ blocks });
  });

  editor.on('transaction', () => {
    if (editor.isFocused)
      $blockInFocus.set(editor.state.doc.child(indexAtCaret(editor.state)).attrs.id);
  });

  const stop = workingCopy.$state.listen(() => {
    const { blocks } = workingCopy.$state.get().form;
    if (blocks === shown) return;

    shown = blocks;
    isFollowing = true;
    const children = withUnfinishedPictures(childrenFor(blocks), editor.state.doc);
    view.dispatch(replaceChildren(editor.state, children));
    view.dispatch(closeHistory(editor.state.tr));
    isFollowing = false;
  });
  editor.on('destroy', stop);
  return editor;
}

/** A picture that is still on its way is in no block's markdown. It stays behind what it followed. */
function withUnfinishedPictures(nodes: Node[], doc: Node): Node[] {
  const children = [...nodes];
  let place = 0;

  for (const node of doc.children) {
    const index = children.indexOf(node);
    if (index >= 0) place = index + 1;
    else if (isUnfinishedPicture(node)) children.splice(place++, 0, node);
  }
  return children;
}

/** Replaces only the stretch that differs, as one step of the history. */
function replaceChildren(state: EditorState, nodes: Node[]): Transaction {
  const { doc, selection } = state;
  const most = Math.min(doc.childCount, nodes.length);
  let [head, tail] = [0, 0];
  while (head < most && nodes[head]?.eq(doc.child(head))) head++;
  while (head + tail < most && nodes.at(-1 - tail)?.eq(doc.child(doc.childCount - 1 - tail)))
    tail++;

  const [from, to] = [positionOf(doc, head), positionOf(doc, doc.childCount - tail)];
  const middle = Fragment.from(nodes.slice(head, nodes.length - tail));
  const tr = closeHistory(state.tr).replaceWith(from, to, middle);
  if (selection.from < from || selection.from >= to) return tr;

  const caret = Math.max(from, Math.min(selection.from, from + middle.size - 1));
  return tr.setSelection(Selection.near(tr.doc.resolve(caret), -1));
}
