import { EditorState, Selection } from '@tiptap/pm/state';
import { type Editor, useEditor } from '@tiptap/react';
import { useLayoutEffect, useMemo, useRef } from 'react';
import { EXTENSIONS, INPUT_RULES, SCROLLING } from './extensions.ts';
import { type MarkdownDocument, openMarkdown } from './markdown-document.ts';

/** An editor that shows `value`, and calls `onChange` only when an edit changes the markdown. */
export function useMarkdownEditor(
  value: string,
  onChange: (markdown: string) => void,
  attributes: Record<string, string>,
  extensions = EXTENSIONS,
): Editor {
  const open = useRef<MarkdownDocument & { markdown: string; editor: Editor }>(null);

  const editor = useEditor({
    extensions,
    enableInputRules: INPUT_RULES,
    enablePasteRules: false,
    editorProps: useMemo(() => ({ attributes, ...SCROLLING }), [attributes]),
    onUpdate({ editor: { state } }) {
      const markdown = open.current?.write(state.doc);
      if (!open.current || markdown === undefined || markdown === open.current.markdown) return;

      open.current.markdown = markdown;
      onChange(markdown);
    },
  });

  useLayoutEffect(() => {
    if (editor.isDestroyed || (open.current?.editor === editor && open.current.markdown === value))
      return;

    const { doc, write } = openMarkdown(value, editor.schema);
    open.current = { doc, write, markdown: value, editor };

    // A new state has no history, so Undo never brings back another issue's text.
    const { plugins } = editor.state;
    editor.view.updateState(EditorState.create({ doc, plugins, selection: Selection.atEnd(doc) }));
    editor.view.dispatch(editor.state.tr);
  }, [editor, value]);

  return editor;
}
