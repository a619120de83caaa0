import { faviconSvg } from '../layouts/favicon.ts';
import { readSnapshot } from '../layouts/snapshot.ts';

export function GET(): Response {
  return new Response(faviconSvg(readSnapshot().site.accent), {
    headers: { 'Content-Type': 'image/svg+xml' },
  });
}
