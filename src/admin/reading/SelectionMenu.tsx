import { Highlighter, Quote } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../components/index.ts';

export const QUOTE_ID = 'quote-passage';
export const KEEP_ID = 'keep-passage';

interface Selected {
  text: string;
  /** The `data-source` of the text that it stands in. */
  source: number;
  left: number;
  top: number;
}

interface Props {
  within: RefObject<HTMLElement | null>;
  onQuote(text: string, source: number): void;
  onKeep(text: string, source: number): void;
}

const SIZE = { width: 290, height: 44 };
/** Room for the handles of a selection on a phone, and for the bar at its foot. */
const GAP = { below: 18, side: 8, foot: 64 };

/** Stands under a selected passage, since a phone puts its own menu above. */
export function SelectionMenu({ within, onQuote, onKeep }: Props): ReactNode {
  const [selected, setSelected] = useState<Selected | null>(null);

  useEffect(() => {
    const look = (): void => setSelected(within.current && selectedIn(within.current));
    document.addEventListener('selectionchange', look);
    document.addEventListener('scroll', look, { capture: true, passive: true });

    return () => {
      document.removeEventListener('selectionchange', look);
      document.removeEventListener('scroll', look, { capture: true });
    };
  }, [within]);

  if (!selected || !within.current) return null;

  const { text, source, left, top } = selected;
  const use = (act: Props['onQuote']) => (): void => {
    act(text, source);
    getSelection()?.removeAllRanges();
  };

  return createPortal(
    <div
      role="toolbar"
      aria-label="Selected passage"
      style={{ left, top }}
      // A press would end the selection.
      onMouseDown={(event) => event.preventDefault()}
      className="fixed z-40 flex select-none gap-0.5 rounded-lg border border-line-strong/40 bg-surface p-1 shadow-lg"
    >
      <Button
        id={QUOTE_ID}
        variant="ghost"
        size="small"
        icon={Quote}
        onClick={use(onQuote)}
        className="text-ink"
      >
        Quote in draft
      </Button>
      <Button
        id={KEEP_ID}
        variant="ghost"
        size="small"
        icon={Highlighter}
        onClick={use(onKeep)}
        className="text-ink"
      >
        Keep with note
      </Button>
    </div>,
    // A dialog lets nothing outside it be pressed.
    within.current.closest('[role=dialog], main') ?? document.body,
  );
}

function selectedIn(pane: HTMLElement): Selected | null {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return null;

  const range = selection.getRangeAt(0);
  const { startContainer: start } = range;
  const body = (start instanceof Element ? start : start.parentElement)?.closest('[data-source]');
  if (!body || !pane.contains(body)) return null;

  // A passage has one source. A triple click ends just outside the last paragraph, with no words.
  const beyond = range.cloneRange();
  beyond.setStartAfter(body);
  const text = selection.toString().trim();
  if (!text || beyond.toString().trim()) return null;

  const box = range.getBoundingClientRect();
  if (box.bottom < 0 || box.top > innerHeight) return null;

  const centre = box.left + (box.width - SIZE.width) / 2;
  return {
    text,
    source: Number(body.getAttribute('data-source')),
    left: Math.max(GAP.side, Math.min(centre, innerWidth - SIZE.width - GAP.side)),
    top: Math.min(box.bottom + GAP.below, innerHeight - SIZE.height - GAP.foot),
  };
}
