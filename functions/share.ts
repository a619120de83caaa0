import type { Config } from '@netlify/functions';
import { serve } from '../src/netlify/host.ts';
import { shareApp } from '../src/server/apps/share.ts';

export default serve(shareApp);

// Netlify's packer reads `includedFiles` here, though its type doesn't list it.
export const config: Config & { includedFiles: string[] } = {
  path: '/share/:file',
  includedFiles: ['node_modules/**'],
};
