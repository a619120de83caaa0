import type { Editor } from '@tiptap/core';
import { placesFor, withSections } from './arrange.ts';
import { moveBlocks } from './block-commands.ts';

/** In pixels: less movement than this is a press. */
const SLACK = 5;
/** Within this distance of the window's top or bottom, the page scrolls. */
const EDGE = 130;

/** Where each child of the document is on the screen. */
export function boxesOf({ state, view }: Editor): DOMRect[] {
  const boxes: DOMRect[] = [];
  state.doc.forEach((_node, position) => {
    const element = view.nodeDOM(position);
    boxes.push(element instanceof Element ? element.getBoundingClientRect() : new DOMRect());
  });
  return boxes;
}

/** Follows the pointer, since the browser's own dragging knows no fingers. Escape gives up. */
export function dragBlocks(
  editor: Editor,
  indexes: number[],
  start: PointerEvent,
  onPress: () => void,
): void {
  const { doc } = editor.state;
  const moving = withSections(doc, indexes);
  const listening = new AbortController();
  const line = marker('drop-line');
  const veils = new Map(moving.map((index) => [index, marker('drag-veil')]));
  let y = start.clientY;
  let place: number | undefined;

  function show(): void {
    if (listening.signal.aborted) return;

    const overshoot = Math.min(0, y - EDGE) + Math.max(0, y - innerHeight + EDGE / 2);
    scrollBy(0, overshoot / 4);

    const boxes = boxesOf(editor);
    const heightOf = (at: number): number => {
      const [above, below] = [boxes[at - 1]?.bottom, boxes[at]?.top];
      return ((above ?? below ?? 0) + (below ?? above ?? 0)) / 2;
    };
    const distance = (at: number): number => Math.abs(heightOf(at) - y);

    place = placesFor(doc, moving).reduce(
      (best, at) => (distance(at) < distance(best) ? at : best),
      moving[0] ?? 0,
    );
    cover(line, boxes[0], heightOf(place) - 1, heightOf(place) + 1);
    for (const [index, veil] of veils) cover(veil, boxes[0], heightOf(index), heightOf(index + 1));
    requestAnimationFrame(show);
  }

  function end(): void {
    listening.abort();
    line.remove();
    for (const veil of veils.values()) veil.remove();
  }

  function onMove({ clientY }: PointerEvent): void {
    y = clientY;
    if (place === undefined && Math.abs(y - start.clientY) > SLACK) show();
  }

  function onRelease(): void {
    if (place !== undefined) show();
    end();

    if (place === undefined) onPress();
    else if (editor.state.doc === doc) {
      editor.view.focus();
      moveBlocks(editor, moving, place);
    }
  }

  const { signal } = listening;
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onRelease, { signal });
  addEventListener('pointercancel', end, { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && end(), { signal });
}

function marker(className: string): HTMLElement {
  return document.body.appendChild(Object.assign(document.createElement('div'), { className }));
}

function cover(
  element: HTMLElement,
  column: DOMRect | undefined,
  top: number,
  bottom: number,
): void {
  const sizes = { top, height: bottom - top, left: column?.left, width: column?.width };
  for (const [name, pixels] of Object.entries(sizes))
    element.style.setProperty(name, `${pixels}px`);
}
