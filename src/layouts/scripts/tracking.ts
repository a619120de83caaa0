import type { BodyOf } from '../../contract/api.ts';

const SESSION_KEY = 'analytics_session_id';
const PAGE_VIEW_DELAY_MS = 100;
const MAX_BUTTON_TEXT = 50;
/** Keeps a call under the server's 4 KB. */
const MAX_ADDRESS = 1000;
const MIDDLE_BUTTON = 1;

type EventName = 'page-view' | 'click-event';
type FieldsOf<Name extends EventName> = Omit<
  BodyOf<`POST /api/analytics/${Name}`>,
  'path' | 'sessionId'
>;

export function startTracking(): void {
  const optedOut =
    navigator.doNotTrack === '1' ||
    ('globalPrivacyControl' in navigator && navigator.globalPrivacyControl === true);
  if (optedOut) return;

  const sessionId = keptSessionId();

  function send<Name extends EventName>(route: Name, fields: FieldsOf<Name>): void {
    const path = location.pathname.slice(0, MAX_ADDRESS);
    fetch(`/api/analytics/${route}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ ...fields, path, sessionId }),
      // The call has to outlive the page that a click leaves.
      keepalive: true,
    })
      // The browser holds a request open until its answer has been read.
      .then((answer) => answer.text())
      .catch(() => {
        // A lost count is nothing that the reader should hear of.
      });
  }

  function sendPageView(): void {
    const referrer = document.referrer.slice(0, MAX_ADDRESS) || null;
    send('page-view', { userAgent: navigator.userAgent, referrer });
  }

  function sendClick({ target }: MouseEvent): void {
    const element = target instanceof Element && target.closest<HTMLElement>('a, button');
    const click = element && describeClick(element);
    if (click) send('click-event', click);
  }

  setTimeout(sendPageView, PAGE_VIEW_DELAY_MS);
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) setTimeout(sendPageView, PAGE_VIEW_DELAY_MS);
  });

  addEventListener('click', sendClick, { capture: true });
  // Only a form that was filled in is submitted, whether by its button or by Enter.
  addEventListener('submit', ({ target }) => {
    const elementId = target instanceof HTMLElement && target.dataset.analyticsId;
    if (elementId) send('click-event', { elementType: 'button', targetUrl: null, elementId });
  });
  addEventListener('auxclick', (event) => {
    if (event.button === MIDDLE_BUTTON) sendClick(event);
  });
}

function describeClick(element: HTMLElement): FieldsOf<'click-event'> | undefined {
  // A press of Watch, or on anything that a stack shows, would tell what is on the watchlist.
  if (element.closest('[data-watch], [data-stack]')) return undefined;

  if (element.closest('form[data-analytics-id]')) return undefined;

  const ownId = element.dataset.analyticsId || element.id;

  if (element instanceof HTMLAnchorElement) {
    // A link in a story is counted for that story.
    const elementId = ownId || element.closest('[data-story]')?.id || null;
    const targetUrl = element.href.slice(0, MAX_ADDRESS) || null;
    return targetUrl || elementId ? { elementType: 'link', targetUrl, elementId } : undefined;
  }

  const text = element.textContent.trim() || element.ariaLabel || '';
  const elementId = ownId || [...text].slice(0, MAX_BUTTON_TEXT).join('');
  return elementId ? { elementType: 'button', targetUrl: null, elementId } : undefined;
}

function keptSessionId(): string {
  const fresh = `session_${Date.now()}_${Math.random().toString(36).slice(2, 11)}`;
  try {
    const id = localStorage.getItem(SESSION_KEY) ?? fresh;
    localStorage.setItem(SESSION_KEY, id);
    return id;
  } catch {
    // The browser refuses storage.
    return fresh;
  }
}
