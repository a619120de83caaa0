const PLACEHOLDER_HOST =
  /(\/\/|@)((www\.)?example\.(com|org|net)|localhost|127\.0\.0\.1)([:/?#]|$)/i;

/** A web or e-mail address that would lead a reader nowhere. */
export function isPlaceholderAddress(address: string): boolean {
  return PLACEHOLDER_HOST.test(address);
}
