import { Extension } from '@tiptap/core';
import { Fragment, type Node, type Schema, Slice } from '@tiptap/pm/model';
import { Plugin, Selection } from '@tiptap/pm/state';
import { isInTable, handlePaste as pasteCells } from '@tiptap/pm/tables';
import type { EditorView } from '@tiptap/pm/view';
import { findAddresses, withAddressesLinked } from '../../document/markdown/addresses.ts';
import { htmlToBlocks } from '../../document/markdown/from-html.ts';
import {
  type MarkdownBlock,
  paragraph,
  textRun,
  textToBlocks,
} from '../../document/markdown/tree.ts';
import { placeBlocks } from './insert/place-blocks.ts';
import { asLines } from './lines.ts';
import { uploadingPicture } from './pictures/uploads.ts';
import { takeNotes, toNode } from './to-nodes.ts';

/** What is pasted or dropped goes through the same conversion as an imported post. */
export const Paste = Extension.create({
  name: 'cleanPaste',
  priority: 1100,

  addProseMirrorPlugins: () => [new Plugin({ props: { handlePaste, handleDrop } })],
});

function handlePaste(view: EditorView, event: ClipboardEvent, ownSlice: Slice): boolean {
  const { clipboardData } = event;
  const { selection, schema, tr } = view.state;
  const hasCaret = view.hasFocus();
  if (!clipboardData || isInField(event)) return false;

  const pictures = picturesOf(clipboardData, schema);
  if (pictures.length > 0) {
    placeBlocks(view, pictures);
    return true;
  }
  if (hasCaret && selection.$from.parent.type.spec.code) return false;

  const text = clipboardData.getData('text/plain').trim();
  if (hasCaret && !selection.empty && findAddresses(text)[0]?.href === text) {
    view.dispatch(tr.addMark(selection.from, selection.to, schema.mark('link', { href: text })));
    return true;
  }

  const foreignSlice = sliceOf(clipboardData, schema);
  const slice = foreignSlice ?? ownSlice;
  if (hasCaret && pasteIntoOneLine(view, event, slice)) return true;
  if (hasCaret && pasteAsLines(view, slice)) return true;
  if (!foreignSlice) return false;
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

/** A title or a table's cell holds one line, which a longer clip would otherwise burst. */
function pasteIntoOneLine(view: EditorView, event: ClipboardEvent, slice: Slice): boolean {
  const { selection, schema, tr } = view.state;
  const { parent } = selection.$from;
  const isTitle = parent.isTextblock && parent.type.spec.marks === '';
  if (!isTitle && !isInTable(view.state)) return false;
  if (!isTitle && pasteCells(view, event, slice)) return true;

  const lines: Node[][] = [];
  slice.content.descendants((node) => {
    if (node.isTextblock || node.isInline) lines.push(node.isInline ? [node] : [...node.children]);
    return !node.isTextblock;
  });
  const runs = lines.flatMap((line) => [schema.text(' '), ...line]).slice(1);
  const content = Fragment.from(runs);

  if (isTitle) tr.insertText(content.textBetween(0, content.size, '', ' '));
  else tr.replaceSelection(new Slice(content, 0, 0));
  view.dispatch(tr.scrollIntoView().setMeta('uiEvent', 'paste'));
  return true;
}

/** In a brief, each pasted line or item of a list becomes a brief of its own. */
function pasteAsLines(view: EditorView, slice: Slice): boolean {
  const { selection, tr } = view.state;
  const { $from, $to } = selection;
  const wrapper = $from.depth === 2 && $from.sameParent($to) ? $from.node(1).type : undefined;
  const lines = wrapper?.isInGroup('line') && asLines(slice.content, wrapper);
  if (!lines) return false;

  tr.replace($from.pos, $to.pos, lines);
  tr.setSelection(Selection.near(tr.doc.resolve(tr.mapping.map($to.pos)), -1));
  view.dispatch(tr.scrollIntoView().setMeta('uiEvent', 'paste'));
  return true;
}

function isInField({ target }: Event): boolean {
  return target instanceof HTMLInputElement;
}

/** Word and Excel add a picture of the text that was copied. The text is what is meant. */
function picturesOf(data: DataTransfer, schema: Schema): Node[] {
  if (data.files.length === 0) return [];

  const { body } = new DOMParser().parseFromString(data.getData('text/html'), 'text/html');
  return body.textContent.trim()
    ? []
    : [...data.files].map((file) => uploadingPicture(file, schema));
}

function handleDrop(view: EditorView, event: DragEvent): boolean {
  const target = view.posAtCoords({ left: event.clientX, top: event.clientY });
  if (view.dragging || !target || !event.dataTransfer) return false;

  const pictures = picturesOf(event.dataTransfer, view.state.schema);
  if (pictures.length > 0) {
    placeBlocks(view, pictures, view.state.doc.resolve(target.pos));
    return true;
  }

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
  const hasForeignParts = /<(img|table|iframe)\b(?! data-own)/.test(html);
  if (html.includes('data-pm-slice') && !hasForeignParts) return undefined;

  const { blocks, notes } = takeNotes(clipBlocks(html, data.getData('text/plain')));
  const content = Fragment.from(blocks.map((block) => toNode(block, schema, notes)));

  // A paragraph at either end joins the text around the caret. Other blocks stay whole.
  const isOpen = (node: Node | null): number => Number(node?.type.name === 'paragraph');
  return new Slice(content, isOpen(content.firstChild), isOpen(content.lastChild));
}

/** Plain text is taken literally, never as markdown. */
function clipBlocks(html: string, text: string): MarkdownBlock[] {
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
