import { Eye, EyeOff, Newspaper, Pencil } from 'lucide-react';
import { type ReactNode, type Ref, useState } from 'react';
import type { AdminNewsItem } from '../../contract/news.ts';
import { counted } from '../../lib/text.ts';
import { SeverityBadge } from '../../ui/SeverityBadge.tsx';
import { useAction, useQuery } from '../api/index.ts';
import {
  Badge,
  Button,
  Choice,
  EmptyState,
  LoadError,
  Loading,
  Time,
  toast,
} from '../components/index.ts';
import { EditNewsDialog } from './EditNewsDialog.tsx';
import { saveNews } from './save-news.ts';

const PAGE_SIZE = 40;

const VIEWS = [
  { id: 'all', label: 'All' },
  { id: 'held', label: 'Held back' },
  { id: 'hidden', label: 'Hidden by you' },
] as const;

type View = (typeof VIEWS)[number]['id'];

const EMPTY: Record<View, { title: string; text: string }> = {
  all: {
    title: 'No news yet',
    text: 'Items of feeds with priority 8 or more become news when they are fetched. Process Items makes news of the others.',
  },
  held: {
    title: 'Nothing is held back',
    text: 'Advertisements and off-topic items wait here, where you can let them through.',
  },
  hidden: {
    title: 'You have hidden nothing',
    text: 'Press Hide on an item to take it off the site.',
  },
};

/** The news, hidden items included, with Hide, Release and Edit. */
export function NewsPanel(): ReactNode {
  const [view, setView] = useState<View>('all');

  return (
    <div>
      <Choice<View> label="Show" value={view} options={VIEWS} onChange={setView} />
      <div className="mt-4 border-t">
        <NewsPage key={view} view={view} />
      </div>
    </div>
  );
}

/** One page, and on request the pages after it. Each is read again by itself after a change. */
function NewsPage({ view, before }: { view: View; before?: number }): ReactNode {
  const query = { limit: PAGE_SIZE, before, only: view === 'all' ? undefined : view };
  const { data: items, error, reload } = useQuery('GET /api/admin/news', { query });
  const [showsOlder, setShowsOlder] = useState(false);

  const failure = error && (
    <LoadError title="Failed to load the news" error={error} onRetry={reload} />
  );
  if (!items) return failure || <Loading>Loading news...</Loading>;

  if (items.length === 0 && !before) {
    return (
      <EmptyState icon={Newspaper} title={EMPTY[view].title}>
        {EMPTY[view].text}
      </EmptyState>
    );
  }

  const last = items.at(PAGE_SIZE - 1);
  return (
    <>
      {failure}
      {items.map((item, index) => (
        <NewsRow
          key={item.id}
          item={item}
          ref={before && index === 0 ? takeLostFocus : undefined}
        />
      ))}
      {items.length === 0 && (
        <p ref={takeLostFocus} tabIndex={-1} className="pt-4 text-center text-muted">
          There is no older news.
        </p>
      )}
      {last && showsOlder && <NewsPage view={view} before={last.id} />}
      {last && !showsOlder && (
        <Button onClick={() => setShowsOlder(true)} className="mx-auto mt-4 flex">
          Load older news
        </Button>
      )}
    </>
  );
}

/** Load older news has gone with the focus, so the reader goes on from the first thing it loaded. */
function takeLostFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus();
}

function NewsRow({ item, ref }: { item: AdminNewsItem; ref?: Ref<HTMLElement> }): ReactNode {
  const { hidden, heldBack, otherOutlets, sourceUrl } = item;
  const [editing, setEditing] = useState(false);

  const toggle = useAction(async () => {
    await saveNews(item.id, { hidden: !hidden });
    toast({
      title: heldBack
        ? 'News item let through'
        : hidden
          ? 'News item is public again'
          : 'News item hidden',
    });
  }, 'Failed to change the news item');

  return (
    <article
      ref={ref}
      tabIndex={-1}
      className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2 border-b py-4"
    >
      <div className="min-w-0 flex-1 basis-72 space-y-1.5 wrap-anywhere">
        <h3 className="font-semibold">
          {sourceUrl ? (
            <a href={sourceUrl} target="_blank" rel="noreferrer" className="hover:underline">
              {item.title}
            </a>
          ) : (
            item.title
          )}
        </h3>
        <p className="max-w-3xl text-muted">{item.summary}</p>
        {heldBack && <p className="text-warning">Not public: {heldBack}.</p>}
        <div className="flex flex-wrap items-center gap-2 text-muted text-xs">
          {hidden && <Badge tone="warning">{heldBack ? 'Held back' : 'Hidden'}</Badge>}
          {Object.values(item.edited).some((value) => value !== null) && (
            <Badge tone="accent">Edited</Badge>
          )}
          <SeverityBadge severity={item.severity} />
          {item.severityReason ? `Automatic: ${item.automatic.reasons.join(', ')}` : 'Rated by you'}
        </div>
        <p className="text-muted text-xs">
          {item.source}
          {otherOutlets.length > 0 && ` and ${counted(otherOutlets.length, 'other outlet')}`} ·{' '}
          {item.category} · <Time value={item.createdAt} />
        </p>
      </div>

      <div className="flex gap-1 max-sm:-ml-2.5">
        <Button
          size="small"
          variant={heldBack ? 'secondary' : 'ghost'}
          icon={hidden ? Eye : EyeOff}
          pending={toggle.pending}
          onClick={() => toggle.run()}
        >
          {heldBack ? 'Let through' : hidden ? 'Unhide' : 'Hide'}
        </Button>
        <Button size="small" variant="ghost" icon={Pencil} onClick={() => setEditing(true)}>
          Edit
        </Button>
      </div>
      {editing && <EditNewsDialog item={item} onClose={() => setEditing(false)} />}
    </article>
  );
}
