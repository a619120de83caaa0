import { createApp } from '../platform/http/create-app.ts';
import { ownPageRoutes } from '../routes/own-pages.tsx';
import { errorPage } from '../site/error-page.tsx';

/** For one machine, where a page shows before it is built. On Netlify each stray path would wake Neon. */
export const ownPagesApp = createApp(ownPageRoutes).onError(errorPage);
