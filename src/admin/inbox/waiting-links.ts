// Links on their way to the inbox. They are held by the browser's tab, and so survive a login.
import { atom } from 'nanostores';

export interface WaitingLink {
  url: string;
  note: string;
}

const STORAGE_KEY = 'waiting_links';

/** What a phone's share sheet sends, as the manifest names it. */
const SHARED = ['shared_url', 'shared_text', 'shared_title'];

export const $waitingLinks = atom<WaitingLink[]>(stored());

/** Opens the dialog that saves it. */
export function offerLink(link: WaitingLink): void {
  hold([...$waitingLinks.get(), link]);
}

export function releaseLink(link: WaitingLink): void {
  hold($waitingLinks.get().filter((other) => other !== link));
}

function hold(links: WaitingLink[]): void {
  $waitingLinks.set(links);
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(links));
  } catch {
    // With storage blocked, they last as long as this page.
  }
}

function stored(): WaitingLink[] {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]');
  } catch {
    return [];
  }
}

/** Takes the bookmarklet's or the share sheet's link out of the address. */
export function takeLinkFromAddress(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const query = new URLSearchParams(location.search);
  const saved = fragment.get('save');

  if (saved !== null) offerLink({ url: saved, note: fragment.get('note') ?? '' });
  else if (SHARED.some((name) => query.has(name))) offerLink(sharedLink(query));
  else return;

  history.replaceState(null, '', `${location.pathname}?tab=desk&view=inbox`);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Android puts the address into the text, often behind other words. */
function sharedLink(query: URLSearchParams): WaitingLink {
  const [given, text = '', title = ''] = SHARED.map((name) => query.get(name) ?? '');
  const url = given || /https?:\/\/\S*[^\s.,;:!?"”]/.exec(`${text} ${title}`)?.[0] || '';
  const note = text.replace(url, '').trim();
  return { url, note: note === title ? '' : note };
}
