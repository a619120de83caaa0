import { atom, computed } from 'nanostores';
import type { Place } from '../../contract/checks.ts';
import { $parameters, setParameters } from '../navigation.ts';
import { indexOfWhole } from './index-of-whole.ts';
import { editor } from './this-tab.ts';

// How the editor is being looked at. None of it is work that could be lost.

/** Tailwind's `xl`, from which editor.css sets the panel beside the text. */
const ROOM_FOR_PANEL = globalThis.matchMedia?.('(min-width: 80rem)');

export type Screen = 'write' | 'preview' | 'publish';
export type PanelTab = 'details' | 'outline' | 'checks' | 'sources';

/** It is in the address, so that Back returns to the text. */
export const $screen = computed(
  $parameters,
  ({ view }): Screen => (view === 'preview' || view === 'publish' ? view : 'write'),
);

export const $panelTab = atom<PanelTab>('details');
export const $isPanelOpen = atom(hasRoomForPanel());
export const $showsSource = atom(false);
export const $warningCount = atom(0);

/** The id of the story or brief that was last written in. */
export const $blockInFocus = atom<string | undefined>(undefined);

/** What the text of the page can do, while it is shown. */
export const $page = atom<{ reveal(place: Place): void } | null>(null);

/** For whatever needs the stored record only, and so need not follow each keystroke. */
export const $openIssue = computed(editor.$state, ({ issue }) => issue);

const FIELDS_IN_DETAILS = [
  'template',
  'author',
  'issueNumber',
  'readTime',
  'publicationDate',
  'address',
  'topics',
  'correction',
];

/** The page takes a few frames to appear. */
const FRAMES_TO_WAIT = 60;

editor.$workingCopy.listen(() => {
  $showsSource.set(false);
  $blockInFocus.set(undefined);
  $warningCount.set(0);
});

ROOM_FOR_PANEL?.addEventListener('change', uncoverText);

let scrollInText = 0;

/** The other screens start at their top, and the text comes back where it was left. */
export function showScreen(screen: Screen): void {
  if (screen === $screen.get()) return;
  if ($screen.get() === 'write') scrollInText = scrollY;

  setParameters({ view: screen === 'write' ? null : screen });
  requestAnimationFrame(() => scrollTo(0, screen === 'write' ? scrollInText : 0));
}

function showPanel(tab: PanelTab): void {
  $panelTab.set(tab);
  $isPanelOpen.set(true);
}

export function showSources(blockId: string): void {
  $blockInFocus.set(blockId);
  showPanel('sources');
}

/** Where the panel lies over the text, it makes way. */
export function uncoverText(): void {
  if (!hasRoomForPanel()) $isPanelOpen.set(false);
}

export function hasRoomForPanel(): boolean {
  return ROOM_FOR_PANEL?.matches;
}

export function idOf({ field }: Place): string {
  return `editor-${field}`;
}

/** Brings a field into sight, gives it the focus and selects `place.text` in it. */
export function goTo(place: Place): void {
  showScreen('write');
  $showsSource.set(false);
  if (!place.blockId && FIELDS_IN_DETAILS.includes(place.field)) showPanel('details');
  else uncoverText();

  focusWhenShown(place, FRAMES_TO_WAIT);
}

function focusWhenShown(place: Place, framesLeft: number): void {
  requestAnimationFrame(() => {
    const page = $page.get();
    const isInText = place.blockId !== undefined || place.field === 'content';
    const field = isInText ? null : document.getElementById(idOf(place));

    if (field) focusField(field, place.text);
    else if (page) page.reveal(place);
    else if (framesLeft > 0) focusWhenShown(place, framesLeft - 1);
  });
}

export function focusField(field: HTMLElement, text = ''): void {
  field.closest('details')?.setAttribute('open', '');
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: 'nearest' });
  if (!text || !(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;

  const start = indexOfWhole(field.value, text);
  const isSelectable = field.selectionStart !== null;
  if (start >= 0 && isSelectable) field.setSelectionRange(start, start + text.length);
}
