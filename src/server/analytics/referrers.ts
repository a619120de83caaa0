/** A site's hosts for phones, and those through which it sends its readers away. */
const PREFIXES = /^((www\d?|m|l|lm|mobile|touch|amp|out|away)\.)+(?=[^.]+\.)/;

/** An Android app refers by its package name, which is its maker's domain backwards. */
const APP = /^(com|org|net|io)\.([^.]+)/;
const ENDS_AS_A_SITE = /\.([a-z]{2}|com|org|net|edu|gov|info)$/;

const OTHER_NAMES: [RegExp, string][] = [
  [/^com\.google\.android\.gm(\.|$)/, 'mail.google.com'],
  [/^com\.google\.android\.apps\.magazines$/, 'news.google.com'],
  [/^com\.google\.android\.youtube$|^youtu\.be$/, 'youtube.com'],
  [/^com\.microsoft\.office\.outlook$|^outlook\.(live|office|office365)\.com$/, 'outlook.com'],
  [/^com\.microsoft\.teams$/, 'teams.microsoft.com'],
  [/^google\.(com?\.)?[a-z]{2}$/, 'google.com'],
  [/^(t\.co|twitter\.com|com\.twitter\..+)$/, 'x.com'],
  [/^lnkd\.in$/, 'linkedin.com'],
  [/^(web|mbasic)\.facebook\.com$|^fb\.me$/, 'facebook.com'],
  [/^(old|new|np)\.reddit\.com$|^redd\.it$/, 'reddit.com'],
  [/^go\.bsky\.app$|^xyz\.blueskyweb\.app$/, 'bsky.app'],
  [/^app\.slack\.com$|^slack-redir\.net$/, 'slack.com'],
  [/^web\.telegram\.org$|^t\.me$/, 'telegram.org'],
];

/** One name for all the hosts and apps of a site. It leaves such a name as it is. */
export function referrerName(host: string): string {
  const bare = host.replace(PREFIXES, '').replace(/^([a-z]{2,3})\.m\.(?=[^.]+\.)/, '$1.');
  const known = OTHER_NAMES.find(([pattern]) => pattern.test(bare));
  if (known) return known[1];

  const [, ending, maker] = bare.match(APP) ?? [];
  return maker && !ENDS_AS_A_SITE.test(bare) ? `${maker}.${ending}` : bare;
}
