// The little that every public page does without React.
import { enableCopyLinks } from './copy-links.ts';
import { enableDialogs } from './dialogs.ts';
import { markExploited } from './exploited-marks.ts';
import { enableSearchShortcut } from './search-shortcut.ts';
import { enableThemeChoice } from './theme-choice.ts';
import { startTracking } from './tracking.ts';

enableDialogs();
enableSearchShortcut();
enableThemeChoice();
enableCopyLinks();
void markExploited();
if (document.body.dataset.tracking === 'on') startTracking();
