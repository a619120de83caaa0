import { expect, test } from 'vitest';
import { readSettings } from '../../../src/server/platform/settings.ts';

test('Buttondown needs only its key', () => {
  const given = { MAIL_SERVICE: 'buttondown', MAIL_KEY: 'key' };

  for (const MAIL_URL of [
    undefined,
    'https://api.buttondown.com/',
    'https://api.buttondown.com/v1/',
  ]) {
    expect(readSettings({ ...given, MAIL_URL }).mail.url).toBe('https://api.buttondown.com');
  }
  expect(() => readSettings({ MAIL_SERVICE: 'buttondown' })).toThrow(/MAIL_KEY/);
});

test('all that listmonk lacks is named at once', () => {
  expect(() => readSettings({ MAIL_SERVICE: 'listmonk', MAIL_KEY: 'token' })).toThrow(
    /MAIL_URL.*MAIL_KEY.*user:token.*MAIL_LIST/s,
  );
});
