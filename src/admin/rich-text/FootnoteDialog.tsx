import { useStore } from '@nanostores/react';
import { type Editor, EditorContent } from '@tiptap/react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, Dialog, DialogActions } from '../components/index.ts';
import { NOTE_EXTENSIONS } from './extensions.ts';
import { $openFootnote } from './footnotes.ts';
import { LinkDialog } from './LinkDialog.tsx';
import { useMarkdownEditor } from './use-markdown-editor.ts';

const ATTRIBUTES = {
  class: 'prose control min-h-24',
  role: 'textbox',
  'aria-multiline': 'true',
  'aria-label': 'Footnote text',
};

export function FootnoteDialog({ editor }: { editor: Editor }): ReactNode {
  const open = useStore($openFootnote);
  return open?.editor === editor && <OpenFootnote {...open} />;
}

/** Each keystroke goes into the document, so there is nothing to apply and nothing to lose. */
function OpenFootnote({ editor, position }: { editor: Editor; position: number }): ReactNode {
  const [note, setNote] = useState<string>(editor.state.doc.nodeAt(position)?.attrs.note ?? '');
  const inner = useMarkdownEditor(note, change, ATTRIBUTES, NOTE_EXTENSIONS);

  useEffect(() => void inner.commands.focus('end'), [inner]);

  function change(markdown: string): void {
    const { doc, tr } = editor.state;
    const edited = doc.nodeAt(position)?.attrs;

    // The text may refer to one note twice.
    doc.descendants(({ type, attrs }, at) => {
      if (type.name === 'footnote' && attrs.label === edited?.label && attrs.note === edited?.note)
        tr.setNodeAttribute(at, 'note', markdown);
    });
    editor.view.dispatch(tr);
    setNote(markdown);
  }

  function close(keeps: boolean): void {
    const end = position + 1;
    $openFootnote.set(null);
    const chain = editor.chain().focus(end);
    (keeps ? chain : chain.deleteRange({ from: position, to: end })).run();
  }

  return (
    <Dialog open onOpenChange={() => close(note !== '')} title="Footnote">
      <EditorContent editor={inner} />
      <LinkDialog editor={inner} />
      <DialogActions>
        <Button onClick={() => close(false)}>Remove footnote</Button>
        <Button variant="primary" onClick={() => close(note !== '')}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
