import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

/**
 * The environment wins. Node's own `loadEnvFile` silently loses the setting after a byte-order
 * mark, and all of a file that PowerShell wrote as UTF-16.
 */
export function loadEnvFile(path = '.env', environment = process.env) {
  if (!existsSync(path)) return;

  const bytes = readFileSync(path);
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  for (const [name, value] of Object.entries(parseEnv(text.replace(/\r\n?/g, '\n')))) {
    environment[name] ??= value;
  }
}
