import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A file that release f8d074d wrote. These never change. */
export const released = (name: string) =>
  fileURLToPath(new URL(`../../fixtures/release-f8d074d/${name}`, import.meta.url));

export const releasedJson = (name: string) => JSON.parse(readFileSync(released(name), 'utf8'));
