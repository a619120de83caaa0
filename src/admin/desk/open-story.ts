// Which story the pane shows. The address says so too, for Back, a reload and links from elsewhere.
import { atom } from 'nanostores';
import { $parameters, $tab, setParameters } from '../navigation.ts';

/** In place of a story: the draft, the beat and the ways to save a link. */
export const TOOLS = 'tools';

/** Safari refuses more than 100 changes of the address in 10 s, which a held `j` would make. */
const ADDRESS_DELAY_MS = 200;

/** The key of a row, or `TOOLS`. */
export const $openKey = atom($parameters.get().story ?? null);

let inAddress = $openKey.get();
let isOwnEntry = false;
let timer: number | undefined;

$parameters.listen(({ story = null }) => {
  if (story === inAddress) return;

  clearTimeout(timer);
  inAddress = story;
  isOwnEntry &&= story !== null;
  $openKey.set(story);
});

/** Whether the pane stands beside the list. Otherwise it is a page of its own. */
export function isSideBySide(): boolean {
  return matchMedia('(width >= 64rem)').matches;
}

export function openInPane(key: string): void {
  const isNewPage = $openKey.get() === null && !isSideBySide();
  $openKey.set(key);
  clearTimeout(timer);

  if (isNewPage) {
    setParameters({ story: key });
    isOwnEntry = true;
  } else {
    timer = window.setTimeout(() => {
      if ($tab.get() === 'desk') setParameters({ story: key }, { replace: true });
      else $openKey.set(inAddress);
    }, ADDRESS_DELAY_MS);
  }
}

export function closePane(): void {
  clearTimeout(timer);
  $openKey.set(null);

  if (isOwnEntry) history.back();
  else setParameters({ story: null }, { replace: true });
  isOwnEntry = false;
}
