import { accentShades } from '../document/accent.ts';
import { EYE, SHIELD } from '../ui/Logo.tsx';

/** The built-in mark in the site's colour, for a site without a logo. */
export function faviconSvg(siteAccent: string): string {
  const { accent } = accentShades(siteAccent, 'light');
  const paths = `<path fill='${accent}' d='${SHIELD}'/><path fill='#fff' fill-rule='evenodd' d='${EYE}'/>`;
  return `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'>${paths}</svg>`;
}

/** Its paths are in the page already, so it costs a fifth of what a request for it would. */
export function inlineFavicon(siteAccent: string): string {
  return `data:image/svg+xml,${faviconSvg(siteAccent).replace(/[#<>]/g, encodeURIComponent)}`;
}
