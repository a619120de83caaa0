const DOT = String.raw`(?:[[({] ?(?:\.|dot) ?[\])}]|%5B\.%5D)`;
const LABEL = String.raw`[\p{L}\p{N}-]{1,63}`;

const DEFANGED_DOT = new RegExp(DOT, 'giu');
const DEFANGED_SCHEME = String.raw`(?:h(?:xx|\[tt\]|\*\*)ps?(?:://|\[:\]//|\[://\])|https?(?:\[:\]//|\[://\]))`;
const HOST = new RegExp(
  String.raw`(?<![\p{L}\p{N}-])(${DEFANGED_SCHEME})?(${LABEL}(?:(?:\.| ?${DOT} ?)${LABEL}){1,12})`,
  'giu',
);

/** Whether an address was made harmless on purpose, as in `evil[.]com` or `hxxp://evil.com`. */
export function isDefanged(address: string): boolean {
  return address.search(DEFANGED_DOT) >= 0 || /^hxxp/i.test(address);
}

/** In `https://cdn.evil[.]com`, what stands before the bracket looks like a whole address. */
export function continuesDefanged(address: string, following: string): boolean {
  return isDefanged(
    address + (/^ ?[[({] ?\S* ?[\])}]|^\S*/.exec(following.slice(0, 300))?.[0] ?? ''),
  );
}

/** The hosts that the text writes defanged, spelled as a URL's `hostname` is. */
export function defangedHosts(text: string): string[] {
  const hosts = [...text.matchAll(HOST)]
    .filter(([, scheme, host = '']) => scheme || isDefanged(host))
    .map(([, , host = '']) => `http://${host.replace(DEFANGED_DOT, '.').replaceAll(' ', '')}`)
    .filter((url) => URL.canParse(url))
    .map((url) => new URL(url).hostname);
  return [...new Set(hosts)];
}
