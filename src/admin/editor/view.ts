import { atom, computed } from 'nanostores';
import type { Place } from '../../contract/checks.ts';
import { indexOfWhole } from './index-of-whole.ts';
import { editor } from './this-tab.ts';

// How the editor is being looked at. None of it is work that could be lost.

export const $isPreviewing = atom(false);
export const $isManaging = atom(false);
export const $showsSource = atom(false);
export const $warningCount = atom(0);

/** The id of the block that is being written. */
export const $blockInFocus = atom<string | undefined>(undefined);

/** What the text of the page can do, while it is shown. */
export const $page = atom<{ reveal(place: Place): void } | null>(null);

/** For whatever needs the stored record only, and so need not follow each keystroke. */
export const $openIssue = computed(editor.$state, ({ issue }) => issue);

export const $subject = $openIssue;

/** The page takes a few frames to appear. */
const FRAMES_TO_WAIT = 60;

editor.$workingCopy.listen(() => {
  $isPreviewing.set(false);
  $showsSource.set(false);
  $blockInFocus.set(undefined);
});

let scrollInForm = 0;

/** The preview starts at its top, and the form comes back where it was left. */
export function togglePreview(): void {
  const isLeaving = $isPreviewing.get();
  if (!isLeaving) scrollInForm = scrollY;

  $isPreviewing.set(!isLeaving);
  requestAnimationFrame(() => scrollTo(0, isLeaving ? scrollInForm : 0));
}

export function idOf({ field }: Place): string {
  return `editor-${field}`;
}

/** Brings a field into sight, gives it the focus and selects `place.text` in it. */
export function goTo(place: Place, framesLeft = FRAMES_TO_WAIT): void {
  $isPreviewing.set(false);
  $showsSource.set(false);

  requestAnimationFrame(() => {
    const page = $page.get();
    const isInText = place.blockId !== undefined || place.field === 'content';
    const field = isInText ? null : document.getElementById(idOf(place));

    if (field) focusField(field, place.text);
    else if (page) page.reveal(place);
    else if (framesLeft > 0) goTo(place, framesLeft - 1);
  });
}

export function focusField(field: HTMLElement, text = ''): void {
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: 'nearest' });
  if (!text || !(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;

  const start = indexOfWhole(field.value, text);
  const isSelectable = field.selectionStart !== null;
  if (start >= 0 && isSelectable) field.setSelectionRange(start, start + text.length);
}
