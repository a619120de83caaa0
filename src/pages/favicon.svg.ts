import { accentShades } from '../document/accent.ts';
import { readSnapshot } from '../layouts/snapshot.ts';
import { EYE, SHIELD } from '../ui/Logo.tsx';

/** The built-in mark in the site's colour, for a site without a logo. */
export function GET(): Response {
  const { accent } = accentShades(readSnapshot().site.accent, 'light');
  const paths = `<path fill="${accent}" d="${SHIELD}"/><path fill="#fff" fill-rule="evenodd" d="${EYE}"/>`;

  return new Response(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${paths}</svg>`,
    {
      headers: { 'Content-Type': 'image/svg+xml' },
    },
  );
}
