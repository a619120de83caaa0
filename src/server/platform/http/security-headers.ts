/** Sent with every answer on both hosts. Each page adds its script hashes, and where its forms may lead, in a meta tag. */
export const SECURITY_HEADERS: Record<string, string> = {
  'Content-Security-Policy': "frame-ancestors 'none'; base-uri 'none'; object-src 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  'Strict-Transport-Security': 'max-age=31536000',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

/** The portal's path must reach no referrer, index or cache. */
export const PORTAL_HEADERS: Record<string, string> = {
  'Cache-Control': 'no-store',
  'Referrer-Policy': 'strict-origin',
  'X-Robots-Tag': 'noindex, nofollow',
};

/** Scripts and styles have their hash in their name. */
export const ASSET_HEADERS: Record<string, string> = {
  'Cache-Control': 'public, max-age=31536000, immutable',
};

/** Their extension alone would get them a less exact type. */
export const FEED_HEADERS: Record<string, Record<string, string>> = {
  '/rss.xml': { 'Content-Type': 'application/rss+xml; charset=utf-8' },
  '/feed.json': { 'Content-Type': 'application/feed+json; charset=utf-8' },
};
