import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { Settings } from '../server/platform/settings.ts';
import { readIfPresent, writeWhole } from './files.ts';

/** The portal's path: from the settings, or else generated once and kept. */
export async function keptAdminPath({ adminPath, dataDir }: Settings): Promise<string> {
  const file = join(dataDir, 'admin-path');
  const known = adminPath ?? (await readIfPresent(file))?.trim();
  if (known) return known;

  const generated = `/security-portal-${randomBytes(12).toString('hex')}`;
  await writeWhole(file, `${generated}\n`);
  return generated;
}
