// Readability was made for news sites. These steps let it see advisories and blogs as a browser would.

const OVERLAY =
  /onetrust|cookiebot|didomi|consent|cookie[-_]?(banner|bar|notice|law|settings|preferences)|\bmodal\b/i;

/** Readability judges by such names, so what bears one is left as it is. */
const TELLING_NAME =
  /ad-|advert|author|banner|byline|caption|comment|footer|header|hidden|menu|meta|nav|newsletter|popup|promo|related|share|sidebar|social|sponsor|subscribe|tags|widget/i;

const DRUPAL_TEXT = 'div[class*=field--type-text]';

const SHORTEST_FALLBACK = 1000;

export function preparePage(document: Document): void {
  const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];

  // A notice about cookies can have more prose than the advisory under it.
  for (const box of all('div, section, aside')) {
    if (OVERLAY.test(nameOf(box)) && !box.querySelector('h1, main, article')) box.remove();
  }

  for (const trail of all('[class*=breadcrumb i], [aria-label*=breadcrumb i]')) {
    if (!trail.querySelector('h1, main, article, p')) trail.remove();
  }

  // Some pages leave it to a script to show their text.
  for (const fallback of all('noscript')) {
    const isText = (fallback.textContent?.length ?? 0) > SHORTEST_FALLBACK;
    if (isText && fallback.querySelector('p')) unwrap(fallback);
  }
  for (let box = document.querySelector('h1')?.parentElement; box; box = box.parentElement) {
    box.removeAttribute('style');
  }

  // Page builders call every part a widget, which Readability takes for a sidebar's.
  for (const part of all('article [class*=widget], main [class*=widget]')) {
    part.setAttribute('class', part.getAttribute('class')?.replaceAll('widget', '') ?? '');
  }

  // Drupal, which many agencies use, has a field for each chapter. Only the longest would be found.
  for (const fields of Map.groupBy(all(DRUPAL_TEXT), (field) => field.parentNode).values()) {
    if (fields.length > 1) fields.forEach(unwrap);
  }

  for (const term of all('dt')) term.innerHTML = `<b>${term.innerHTML}</b>`;

  // Page builders wrap each part so deeply that only the longest would be found.
  for (const box of all('div, section')) if (isWrapper(box)) unwrap(box);
}

function isWrapper(box: Element): boolean {
  return (
    box.children.length === 1 &&
    box.firstElementChild?.matches('div, section, table, pre, h2, h3, h4') === true &&
    !box.matches('[hidden], [aria-hidden], [role], [style*=none]') &&
    !TELLING_NAME.test(nameOf(box)) &&
    [...box.childNodes].every(
      (node) => node.nodeType !== node.TEXT_NODE || !node.textContent?.trim(),
    )
  );
}

function nameOf({ id, className }: Element): string {
  return `${id} ${className}`;
}

function unwrap(element: Element): void {
  element.replaceWith(...element.childNodes);
}
