import type { EditorView } from '@tiptap/pm/view';
import type { KeyboardEvent } from 'react';

const CONTROLS = 'input, select, summary, button';

/**
 * To the browser the whole text is one stop, so from any story Tab would lead to the first one's
 * controls. Here it goes on from the caret, and Escape comes back to it.
 */
export function tabFromCaret(view: EditorView, event: KeyboardEvent<HTMLElement>): void {
  const { key, shiftKey, target, currentTarget: frame } = event;
  if (event.defaultPrevented || !(target instanceof Node) || !view.dom.contains(target)) return;

  if (key === 'Escape') view.focus();
  if (key !== 'Tab' || target !== view.dom) return;

  const { node, offset } = view.domAtPos(view.state.selection.from);
  const caret = new Range();
  caret.setStart(node, offset);

  const controls = [...frame.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) =>
    control.checkVisibility(),
  );
  const next = shiftKey
    ? controls.findLast((control) => caret.comparePoint(control, 0) < 0)
    : controls.find((control) => caret.comparePoint(control, 0) > 0);
  if (!next) return;

  event.preventDefault();
  next.focus();
}
