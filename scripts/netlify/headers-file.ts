import {
  ASSET_HEADERS,
  FEED_HEADERS,
  PORTAL_HEADERS,
  SECURITY_HEADERS,
} from '../../src/server/platform/http/security-headers.ts';

/** Netlify's `_headers`, which it reads and does not serve. It covers static files only. */
export function headersFile(adminPath: string): string {
  // Netlify serves a file under its name in lower case, and a rule with capitals may miss it.
  const portalPaths = [adminPath, adminPath.toLowerCase()].flatMap((path) => [
    path,
    `${path}.html`,
  ]);

  const rules = {
    '/*': SECURITY_HEADERS,
    '/_astro/*': ASSET_HEADERS,
    ...FEED_HEADERS,
    ...Object.fromEntries(portalPaths.map((path) => [path, PORTAL_HEADERS])),
  };

  return Object.entries(rules)
    .flatMap(([path, headers]) => [
      path,
      ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
      '',
    ])
    .join('\n');
}
