import { Editor, type Extensions } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { EditorState, Selection } from '@tiptap/pm/state';
import type { IssueBlock } from '../../../document/blocks/block.ts';
import { isSame } from '../../../lib/merge.ts';
import {
  INPUT_RULES,
  markdownExtensions,
  SCROLLING,
  SlashHint,
} from '../../rich-text/extensions.ts';
import { slashMenu } from '../../rich-text/insert/slash-menu.ts';
import {
  unfinishedPicturesIn,
  withUnfinishedPictures,
} from '../../rich-text/pictures/unfinished.ts';
import type { WorkingCopy } from '../state/working-copy.ts';
import { $blockInFocus, idOf } from '../view.ts';
import { indexAtCaret } from './arrange.ts';
import { BLOCK_NODES, PAGE_CONTENT } from './blocks/kinds.ts';
import { follow } from './follow.ts';
import { PAGE_INSERTIONS } from './insertions.ts';
import { createIssueDocument } from './issue-document.ts';
import { PageKeys } from './keys.ts';
import { Marking } from './marking.ts';

export const HINTS_ID = 'editor-hints';

const EXTENSIONS: Extensions = [
  ...markdownExtensions(PAGE_CONTENT),
  ...BLOCK_NODES,
  PageKeys,
  Marking,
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

  const doc = withUnfinishedPictures(
    schema.node('doc', null, childrenFor(shown)),
    workingCopy.$state.get().pictures,
  );
  const selection = Selection.findFrom(doc.resolve(0), 1, true) ?? undefined;
  view.updateState(EditorState.create({ doc, selection, plugins: editor.state.plugins }));

  editor.on('update', () => {
    if (isFollowing || !workingCopy.$state.get().isOpen) return;

    takeBlocks();
    const pictures = unfinishedPicturesIn(editor.state.doc);
    if (!isSame(pictures, workingCopy.$state.get().pictures)) workingCopy.update({ pictures });
  });

  function takeBlocks(): void {
    const blocks = blocksOf(editor.state.doc);
    // An equal block is taken too: its nodes may hold more, such as a picture on its way.
    if (blocks.length === shown.length && blocks.every((block, at) => block === shown[at])) return;

    shown = blocks;
    workingCopy.edit({ blocks });
  }

  editor.on('transaction', () => {
    const { attrs } = editor.state.doc.child(indexAtCaret(editor.state));
    if (editor.isFocused && 'groupId' in attrs) $blockInFocus.set(attrs.id);
  });

  const stop = workingCopy.$state.listen(() => {
    const { form, isRemote } = workingCopy.$state.get();
    if (form.blocks === shown) return;

    shown = form.blocks;
    isFollowing = true;
    follow(view, childrenFor(shown), isRemote);
    isFollowing = false;
  });
  editor.on('destroy', stop);
  return editor;
}
