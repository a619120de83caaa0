// Both services run an e-mail as a template: Django's at Buttondown, Go's at listmonk.
// An issue that quotes `{{7*7}}` must arrive saying so.

const WORD_JOINER = '\u2060';

/** listmonk also turns an address that ends in `@TrackLink` into a template call. */
export function literalHtml(html: string): string {
  return html.replace(/[{}]|@(?=TrackLink)/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A subject has no entities, so an invisible character parts the two that would open a tag. */
export function literalLine(text: string): string {
  return text.replace(/\{(?=[{%#])/g, `{${WORD_JOINER}`);
}
