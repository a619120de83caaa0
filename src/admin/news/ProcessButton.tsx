import { ListChecks } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ProcessPreview, ProcessResult } from '../../contract/news.ts';
import { counted } from '../../lib/text.ts';
import { api, useAction } from '../api/index.ts';
import { Button, Dialog, DialogActions, toast } from '../components/index.ts';
import { refreshFeeds } from '../feeds/feeds-api.ts';

const DONE = 'RSS items processed successfully';
const FAILED = 'Failed to process RSS items';

/** Process Items. It says what it will publish, and asks. */
export function ProcessButton(): ReactNode {
  const [preview, setPreview] = useState<ProcessPreview | null>(null);

  const look = useAction(async () => {
    const pending = await api('GET /api/admin/rss-feeds/process');
    if (pending.reports > 0) setPreview(pending);
    else toast({ title: DONE, description: 'No item was pending.' });
  }, FAILED);

  return (
    <>
      <Button icon={ListChecks} pending={look.pending} onClick={() => look.run()}>
        Process Items
      </Button>
      {preview && <Question preview={preview} onClose={() => setPreview(null)} />}
    </>
  );
}

function Question({ preview, onClose }: { preview: ProcessPreview; onClose(): void }): ReactNode {
  const { reports, published, updated, heldBack, hidden, headlines } = preview;
  const stories = (count: number): string => counted(count, 'story', 'stories');

  const process = useAction(async () => {
    const processed = await processAll();
    onClose();
    toast({ title: DONE, description: `${counted(processed, 'item')} went into the news.` });
  }, FAILED);

  return (
    <Dialog
      open
      role="alertdialog"
      onOpenChange={onClose}
      title={
        published > 0 ? `Publish ${stories(published)} as news?` : 'Process the pending items?'
      }
      description={`${counted(reports, 'item is', 'items are')} pending. ${
        published > 0 ? 'Readers will see these stories at once.' : 'No new story becomes public.'
      }`}
    >
      <ul className="list-disc space-y-1 pl-5 wrap-anywhere empty:hidden">
        {[...new Set(headlines)].map((headline) => (
          <li key={headline}>{headline}</li>
        ))}
        {published > headlines.length && <li>and {published - headlines.length} more</li>}
      </ul>
      <div className="mt-4 space-y-1 text-muted empty:hidden">
        {heldBack > 0 && (
          <p>
            Held back as advertising or off-topic: {stories(heldBack)}. The News tab lists them.
          </p>
        )}
        {hidden > 0 && <p>Hidden by you: {stories(hidden)}.</p>}
        {updated > 0 && <p>Public already: {stories(updated)}.</p>}
      </div>

      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" pending={process.pending} onClick={() => process.run()}>
          {published > 0 ? 'Publish' : 'Process'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

async function processAll(): Promise<number> {
  let processed = 0;
  let batch: ProcessResult;
  do {
    batch = await api('POST /api/admin/rss-feeds/process');
    processed += batch.processed;
  } while (batch.remaining > 0 && batch.processed > 0);

  refreshFeeds();
  return processed;
}
