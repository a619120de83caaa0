import { Download, Upload } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import type { OpmlOutcome } from '../../contract/feeds.ts';
import { counted } from '../../lib/text.ts';
import { api, request, useAction } from '../api/index.ts';
import { Button, Dialog, DialogActions } from '../components/index.ts';
import { saveFile } from '../components/save-file.ts';
import { FEEDS, refreshFeeds } from './feeds-api.ts';
import { ReportLines } from './OutcomeLines.tsx';

export function OpmlButtons({ canExport }: { canExport: boolean }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<OpmlOutcome | null>(null);

  const exporting = useAction(exportOpml, 'Failed to export OPML');
  const importing = useAction(async (file: File) => {
    setReport(await api.post<OpmlOutcome>(`${FEEDS}/opml`, file));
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
      {report && <ImportReport report={report} onClose={() => setReport(null)} />}
    </div>
  );
}

function ImportReport({
  report: { added, skipped },
  onClose,
}: {
  report: OpmlOutcome;
  onClose(): void;
}): ReactNode {
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="OPML imported"
      description={`${counted(added, 'feed')} added, ${skipped.length} skipped.`}
    >
      {skipped.length > 0 && (
        <ReportLines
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
  const response = await request('GET', `${FEEDS}/opml`);
  saveFile('feeds.opml', await response.blob());
}
