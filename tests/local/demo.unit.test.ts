import { expect, test } from 'vitest';
import { describeReset } from '../../src/local/credentials.ts';
import { demoEnvironment } from '../../src/local/demo/environment.ts';
import { readSettings } from '../../src/server/platform/settings.ts';

const realSite = { DATA_DIR: "/srv/Jo's site", DATABASE_URL: 'postgresql://db.example/site' };
const demo = readSettings(demoEnvironment(realSite));

test('the demo opens no real database and downloads no vulnerability data', () => {
  expect(demo).toMatchObject({ databaseUrl: undefined, kevUrl: null, epssUrl: null, cveUrl: null });
});

test('the command for a lost login works in a checkout, and on the demo alone', () => {
  expect(describeReset(demo, realSite)).toContain(
    String.raw`  DATABASE_URL= DATA_DIR='/srv/Jo'\''s site/demo' npm run cli -- admin reset`,
  );
  expect(describeReset(readSettings(realSite), realSite)).not.toContain('DATABASE_URL');
});
