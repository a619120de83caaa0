import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function find(names: string[], extraFolders: string[] = []) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...extraFolders];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  return (
    process.env.CHROMIUM_PATH ||
    find(
      // The headless shell is the same engine without the browser's windows, and far quicker.
      ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'Google Chrome'],
      ['/Applications/Google Chrome.app/Contents/MacOS'],
    )
  );
}

export function findInitdb() {
  // Debian keeps the server's programs off PATH.
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  return find(
    ['initdb'],
    versions.map((version) => join(debian, version, 'bin')),
  );
}

export function findPgbouncer() {
  return find(['pgbouncer'], ['/usr/sbin']);
}

export function findOpenssl() {
  return find(['openssl']);
}

export function reportSkipped(what: string, remedy: string) {
  if (process.env.CI === 'true') throw new Error(`CI may not skip ${what}: ${remedy}`);
  console.warn(`\nSKIPPED: ${what}. To run them, ${remedy}\n`);
}
