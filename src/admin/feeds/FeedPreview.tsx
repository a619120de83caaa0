import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { FeedPreview } from '../../contract/feeds.ts';
import { shownTitle } from '../../lib/bidi.ts';
import { counted, truncate } from '../../lib/text.ts';
import { api, reasonOf } from '../api/index.ts';
import { Notice, Time } from '../components/index.ts';

const SHOWN_ITEMS = 3;

type PreviewState = { url: string } & (
  | { step: 'loading' }
  | { step: 'failed'; reason: string }
  | { step: 'found'; preview: FeedPreview }
);

/** A preview lasts only as long as `url` is the address that it is of. */
export function usePreview(
  url: string,
  charset: string,
  onFound: (preview: FeedPreview) => void,
): { state: PreviewState | null; load(): Promise<void> } {
  const [state, setState] = useState<PreviewState | null>(null);
  const latestUrl = useRef(url);
  useEffect(() => {
    latestUrl.current = url;
  }, [url]);

  async function load(): Promise<void> {
    setState({ url, step: 'loading' });
    const outcome = await api('POST /api/admin/rss-feeds/preview', { body: { url, charset } }).then(
      (preview): PreviewState => ({ url: preview.url, step: 'found', preview }),
      (error: unknown): PreviewState => ({ url, step: 'failed', reason: reasonOf(error) }),
    );

    if (latestUrl.current !== url) return setState((now) => (now?.url === url ? null : now));
    setState(outcome);
    if (outcome.step === 'found') onFound(outcome.preview);
  }

  return { state: state?.url === url ? state : null, load };
}

export function PreviewResult({ state }: { state: PreviewState | null }): ReactNode {
  if (state?.step === 'failed')
    return (
      <Notice tone="danger" title="No feed could be read">
        {state.reason}
      </Notice>
    );
  if (state?.step !== 'found') return null;

  const { title, items } = state.preview;
  return (
    <Notice tone="success" title={`${title || 'A feed'}: ${counted(items.length, 'item')}`}>
      <ul className="mt-1 space-y-1.5">
        {items.slice(0, SHOWN_ITEMS).map((item, index) => (
          <li key={index}>
            {truncate(shownTitle(item.title || item.summary || item.content || ''), 120)}
            {item.publishedDate && (
              <span className="block text-muted text-xs">
                <Time value={item.publishedDate} as="date" />
              </span>
            )}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
