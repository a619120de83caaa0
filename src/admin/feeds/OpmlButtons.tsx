import { Download, Upload } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import type { OpmlOutcome } from '../../contract/feeds.ts';
import { counted } from '../../lib/text.ts';
import { readResponse } from '../api/client.ts';
import { api, useAction } from '../api/index.ts';
import { Button, Dialog, DialogActions } from '../components/index.ts';
import { saveFile } from '../components/save-file.ts';
import { NOT_PUBLIC_YET, refreshFeeds } from './feeds-api.ts';
import { OutcomeLines } from './OutcomeLines.tsx';

export function OpmlButtons({ canExport }: { canExport: boolean }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<OpmlOutcome | null>(null);

  const exporting = useAction(exportOpml, 'Failed to export OPML');
  const importing = useAction(async (file: File) => {
    setOutcome(await api('POST /api/admin/rss-feeds/opml', { body: file }));
    refreshFeeds();
  }, 'Failed to import OPML');

  function onPick({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) importing.run(file);
    // Or picking the same file again would be no change.
    target.value = '';
  }

  return (
    <div className="flex gap-2 sm:ml-auto">
      <input
        ref={picker}
        type="file"
        accept=".opml,.xml"
        aria-label="OPML file"
        hidden
        onChange={onPick}
      />
      <Button
        size="small"
        icon={Upload}
        pending={importing.pending}
        onClick={() => picker.current?.click()}
      >
        Import OPML
      </Button>
      {canExport && (
        <Button
          size="small"
          icon={Download}
          pending={exporting.pending}
          onClick={() => exporting.run()}
        >
          Export OPML
        </Button>
      )}
      {outcome && <ImportReport outcome={outcome} onClose={() => setOutcome(null)} />}
    </div>
  );
}

function ImportReport({
  outcome: { added, skipped },
  onClose,
}: {
  outcome: OpmlOutcome;
  onClose(): void;
}): ReactNode {
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="OPML imported"
      description={`${counted(added, 'feed')} added, ${skipped.length} skipped.`}
    >
      {added > 0 && <p className="mb-4">{NOT_PUBLIC_YET}</p>}
      {skipped.length > 0 && (
        <OutcomeLines
          label="Skipped entries"
          lines={skipped.map(({ name, url, reason }) => ({
            name: name || url || 'Unnamed entry',
            note: reason,
            badge: 'Skipped',
            tone: 'warning',
          }))}
        />
      )}
      <DialogActions>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}

async function exportOpml(): Promise<void> {
  const response = await readResponse('GET /api/admin/rss-feeds/opml');
  saveFile('feeds.opml', await response.blob());
}
