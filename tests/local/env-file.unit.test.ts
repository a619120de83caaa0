import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadEnvFile } from '../../scripts/launcher/env-file.mjs';
import { useFolder } from '../support/backups.ts';

const inFolder = useFolder();
const TEXT = 'DATA_DIR=./café\n# A comment\nADMIN_PASSWORD="a long #1 password"\nPORT=80\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['Notepad', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['PowerShell', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['carriage returns', Buffer.from(TEXT.replaceAll('\n', '\r'))],
])('a .env file is read whole, and the environment wins: %s', (name, bytes) => {
  writeFileSync(inFolder(name), bytes);
  const environment = { PORT: '8080' };

  loadEnvFile(inFolder(name), environment);

  expect(environment).toEqual({
    DATA_DIR: './café',
    ADMIN_PASSWORD: 'a long #1 password',
    PORT: '8080',
  });
});
