// The little that every public page does without React.
import { enableCopyLinks } from './copy-links.ts';
import { enableDialogs } from './dialogs.ts';
import { markExploited } from './exploited-marks.ts';
import { enableSearchShortcut } from './search-shortcut.ts';
import { enableThemeChoice } from './theme-choice.ts';
import { startTracking } from './tracking.ts';
import watchMarks from './watch-marks.ts?worker&url';

enableDialogs();
enableSearchShortcut();
enableThemeChoice();
enableCopyLinks();
void markExploited();
if (hasWatchlist() && document.querySelector('[data-story], [data-subjects]')) {
  // Not an import(), which would keep this script from being inlined.
  document.head.append(
    Object.assign(document.createElement('script'), { type: 'module', src: watchMarks }),
  );
}
if (document.body.dataset.tracking === 'on') startTracking();

function hasWatchlist(): boolean {
  try {
    return Boolean(localStorage.getItem('watchlist'));
  } catch {
    return false;
  }
}
