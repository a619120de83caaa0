import { Extension } from '@tiptap/core';
import { Fragment, type Schema, Slice } from '@tiptap/pm/model';
import { Plugin, Selection } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { findAddresses, withAddressesLinked } from '../../document/markdown/addresses.ts';
import { htmlToBlocks } from '../../document/markdown/from-html.ts';
import { type Block, paragraph, textRun, textToBlocks } from '../../document/markdown/tree.ts';
import { toast } from '../components/toast.ts';
import { toNode } from './to-nodes.ts';

/** What is pasted or dropped goes through the same conversion as an imported post. */
export const Paste = Extension.create({
  name: 'cleanPaste',
  priority: 1100,

  addProseMirrorPlugins: () => [new Plugin({ props: { handlePaste, handleDrop } })],
});

function handlePaste(view: EditorView, { clipboardData }: ClipboardEvent): boolean {
  const { selection, schema, tr } = view.state;
  const hasCaret = view.hasFocus();
  if (!clipboardData || (hasCaret && selection.$from.parent.type.spec.code)) return false;

  const text = clipboardData.getData('text/plain').trim();
  if (hasCaret && !selection.empty && findAddresses(text)[0]?.href === text) {
    view.dispatch(tr.addMark(selection.from, selection.to, schema.mark('link', { href: text })));
    return true;
  }

  const slice = sliceOf(clipboardData, schema);
  if (!slice) return false;
  if (slice.size === 0) return true;

  const last = tr.doc.lastChild;
  if (!hasCaret) {
    const end = tr.doc.content.size;
    tr.replaceWith(
      last?.content.size === 0 && last.isTextblock ? end - last.nodeSize : end,
      end,
      slice.content,
    );
    tr.setSelection(Selection.atEnd(tr.doc));
  } else if (isPlainWords(slice)) tr.insertText(slice.content.textBetween(0, slice.content.size));
  else tr.replaceSelection(slice);

  view.dispatch(tr.scrollIntoView().setMeta('uiEvent', 'paste'));
  return true;
}

function handleDrop(view: EditorView, event: DragEvent): boolean {
  const target = view.posAtCoords({ left: event.clientX, top: event.clientY });
  if (view.dragging || !target || !event.dataTransfer) return false;

  const slice = sliceOf(event.dataTransfer, view.state.schema);
  if (slice) view.dispatch(view.state.tr.replaceRange(target.pos, target.pos, slice));
  return slice !== undefined;
}

/** Such a clip takes on the marks at the caret, as typing would. */
function isPlainWords({ content }: Slice): boolean {
  const only = content.childCount === 1 ? content.firstChild : null;
  const text = only?.type.name === 'paragraph' && only.childCount === 1 ? only.firstChild : null;
  return text?.isText === true && text.marks.length === 0;
}

/** Nothing for a clip of this editor's own, which ProseMirror restores exactly. */
function sliceOf(data: DataTransfer, schema: Schema): Slice | undefined {
  const html = data.getData('text/html');
  if (html.includes('data-pm-slice') && !/<(img|table|iframe)\b/.test(html)) return undefined;

  const blocks = clipBlocks(html, data.getData('text/plain'));
  if (blocks.length === 0 && data.files.length > 0) {
    toast({ title: 'Files are not uploaded', description: 'Link to the image or file instead.' });
  }

  // A paragraph at either end joins the text around the caret. Other blocks stay whole.
  const isOpen = (block: Block | undefined): number => Number(block?.type === 'paragraph');
  const content = Fragment.from(blocks.map((block) => toNode(block, schema)));
  return new Slice(content, isOpen(blocks[0]), isOpen(blocks.at(-1)));
}

/** Plain text is taken literally, never as markdown. */
export function clipBlocks(html: string, text: string): Block[] {
  const blocks = htmlToBlocks(html);
  const [first, second] = blocks;

  if (!first) {
    return textToBlocks(text.replace(/[^\P{Cc}\s]/gu, '')).map((block) =>
      block.type === 'paragraph' ? paragraph(...block.content.flatMap(withAddressesLinked)) : block,
    );
  }
  if (second) return blocks;

  // A few words from inside a sentence keep the spaces at their ends.
  const before = textRun(text.startsWith(' ') ? ' ' : '');
  const after = textRun(text.endsWith(' ') ? ' ' : '');
  if (first.type === 'paragraph') return [paragraph(before, ...first.content, after)];
  if (first.type === 'code' && !first.text.includes('\n') && !/<pre\b/i.test(html)) {
    return [paragraph(before, { ...textRun(first.text), code: true }, after)];
  }
  return blocks;
}
