// The Watch button of a subject's page, which the server renders without React.
import { $watchlist, unwatch, watch } from '../../islands/news/watchlist.ts';
import { nameKey } from '../../lib/subjects.ts';

for (const button of document.querySelectorAll<HTMLButtonElement>('[data-watch]')) {
  // A comma would make two entries of it.
  const name = (button.dataset.watch ?? '').replaceAll(',', '');
  const entry = (): string | undefined =>
    $watchlist.get().find((one) => nameKey(one) === nameKey(name));

  $watchlist.subscribe(() => {
    button.textContent = entry() ? 'Stop watching' : 'Watch';
    button.classList.toggle('button-quiet', entry() !== undefined);
  });
  button.addEventListener('click', () => {
    const watched = entry();
    if (watched) unwatch(watched);
    else watch(name);
  });
  button.disabled = false;
}
