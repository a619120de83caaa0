import { atom } from 'nanostores';
import type { Place } from '../../contract/checks.ts';
import { indexOfWhole } from './index-of-whole.ts';
import { editor } from './this-tab.ts';

// How the editor is being looked at. None of it is work that could be lost.

export const $isPreviewing = atom(false);
export const $isManaging = atom(false);
export const $foldedStories = atom<readonly string[]>([]);
export const $warningCount = atom(0);

/** The rich text editor takes a few frames to appear. */
const FRAMES_TO_WAIT = 60;

editor.$workingCopy.listen(() => {
  $isPreviewing.set(false);
  $foldedStories.set([]);
});

let scrollInForm = 0;

/** The preview starts at its top, and the form comes back where it was left. */
export function togglePreview(): void {
  const isLeaving = $isPreviewing.get();
  if (!isLeaving) scrollInForm = scrollY;

  $isPreviewing.set(!isLeaving);
  requestAnimationFrame(() => scrollTo(0, isLeaving ? scrollInForm : 0));
}

export function idOf({ field, storyId }: Place): string {
  return storyId ? `editor-${storyId}-${field}` : `editor-${field}`;
}

export function setFolded(storyId: string, isFolded: boolean): void {
  const others = $foldedStories.get().filter((id) => id !== storyId);
  $foldedStories.set(isFolded ? [...others, storyId] : others);
}

/** Brings a field into sight, gives it the focus and selects `place.text` in it. */
export function goTo(place: Place): void {
  $isPreviewing.set(false);
  if (place.storyId) setFolded(place.storyId, false);
  focusWhenShown(place);
}

/** As `goTo`, but leaves the view as it is. */
export function focusWhenShown(place: Place, framesLeft = FRAMES_TO_WAIT): void {
  requestAnimationFrame(() => {
    const element = document.getElementById(idOf(place));
    if (!element) {
      if (framesLeft > 0) focusWhenShown(place, framesLeft - 1);
      return;
    }

    element.focus({ preventScroll: true });
    const found = place.text ? select(element, place.text) : undefined;
    (found ?? element).scrollIntoView({ block: 'nearest' });
  });
}

/** Returns the element that holds the selection, where that is a part of `field`. */
function select(field: HTMLElement, text: string): Element | null {
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    const start = indexOfWhole(field.value, text);
    const isSelectable = field.selectionStart !== null;
    if (start >= 0 && isSelectable) field.setSelectionRange(start, start + text.length);
    return null;
  }

  const nodes = document.createTreeWalker(field, NodeFilter.SHOW_TEXT);
  for (let node = nodes.nextNode(); node; node = nodes.nextNode()) {
    const start = indexOfWhole(node.textContent ?? '', text);
    if (start < 0) continue;

    getSelection()?.setBaseAndExtent(node, start, node, start + text.length);
    return node.parentElement;
  }

  const links = [...field.querySelectorAll('a')];
  const link = links.find((anchor) => anchor.getAttribute('href') === text) ?? null;
  if (link) getSelection()?.selectAllChildren(link);
  return link;
}
