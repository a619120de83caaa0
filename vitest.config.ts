import { defineConfig } from 'vitest/config';

const shared = {
  env: { OFFLINE: '1' },
  testTimeout: 60_000,
  hookTimeout: 180_000,
  // Loading the server and a database anew for each file would double the time of a run.
  isolate: false,
};
const server = { ...shared, include: ['tests/server/**/*.test.ts'] };
const pure = ['**/*.unit.test.ts'];

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...shared,
          name: 'unit',
          include: [
            'tests/{admin,contract,document,islands,lib,scripts,substack,ui}/**/*.test.{ts,tsx}',
            '**/*.unit.test.ts',
          ],
          exclude: ['node_modules', '.node', 'data*', 'build'],
        },
      },
      {
        test: {
          ...server,
          name: 'embedded',
          exclude: pure,
          globalSetup: 'tests/support/setup-embedded.ts',
        },
      },
      {
        test: {
          ...server,
          name: 'postgres',
          include: [...server.include, 'tests/netlify/**/*.test.ts'],
          exclude: pure,
          globalSetup: 'tests/support/setup-postgres.ts',
        },
      },
      {
        test: {
          ...shared,
          name: 'host',
          include: ['tests/{browser,local}/**/*.test.ts'],
          exclude: ['**/*.unit.test.ts'],
          testTimeout: 180_000,
          expect: { poll: { timeout: 20_000 } },
          globalSetup: 'tests/support/setup-host.ts',
        },
      },
    ],
  },
});
