import { EditorState, Selection } from '@tiptap/pm/state';
import { type Editor, useEditor } from '@tiptap/react';
import { useLayoutEffect, useMemo, useRef } from 'react';
import { isSame } from '../../lib/merge.ts';
import { EXTENSIONS, INPUT_RULES, SCROLLING } from './extensions.ts';
import { type MarkdownDocument, openMarkdown } from './markdown-document.ts';
import {
  type UnfinishedPicture,
  unfinishedPicturesIn,
  withUnfinishedPictures,
} from './pictures/unfinished.ts';

interface Open extends Pick<MarkdownDocument, 'write'> {
  markdown: string;
  pictures: UnfinishedPicture[];
  editor: Editor;
}

/** An editor that shows `value`, and calls `onChange` only when an edit changes that or the pictures. */
export function useMarkdownEditor(
  value: string,
  onChange: (markdown: string, pictures: UnfinishedPicture[]) => void,
  attributes: Record<string, string>,
  extensions = EXTENSIONS,
  pictures: UnfinishedPicture[] = [],
): Editor {
  const open = useRef<Open>(null);

  const editor = useEditor({
    extensions,
    enableInputRules: INPUT_RULES,
    enablePasteRules: false,
    editorProps: useMemo(() => ({ attributes, ...SCROLLING }), [attributes]),
    onUpdate({ editor: { state } }) {
      const was = open.current;
      if (!was) return;

      const now = { markdown: was.write(state.doc), pictures: unfinishedPicturesIn(state.doc) };
      if (now.markdown === was.markdown && isSame(now.pictures, was.pictures)) return;

      open.current = { ...was, ...now };
      onChange(now.markdown, now.pictures);
    },
  });

  useLayoutEffect(() => {
    if (editor.isDestroyed || (open.current?.editor === editor && open.current.markdown === value))
      return;

    const { doc: written, write } = openMarkdown(value, editor.schema);
    const doc = withUnfinishedPictures(written, pictures);
    open.current = { write, markdown: value, pictures, editor };

    // A new state has no history, so Undo never brings back another issue's text.
    const { plugins } = editor.state;
    editor.view.updateState(EditorState.create({ doc, plugins, selection: Selection.atEnd(doc) }));
    editor.view.dispatch(editor.state.tr);
  }, [editor, value]);

  return editor;
}
