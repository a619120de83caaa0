import { strToU8, type Zippable, zipSync } from 'fflate';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { MarkdownPage } from '../../contract/transfer.ts';
import { utcDay } from '../../lib/dates.ts';
import { counted } from '../../lib/text.ts';
import { api, useAction } from '../api/index.ts';
import { Button, Card, toast } from '../components/index.ts';
import { saveFile } from '../components/save-file.ts';

export function ExportCard(): ReactNode {
  const [progress, setProgress] = useState('');

  const download = useAction(async () => {
    setProgress('');
    const files = await collectIssues(setProgress);
    const count = Object.keys(files).length;
    if (count === 0) {
      toast({ title: 'Nothing to export', description: 'Write or import an issue first.' });
      return;
    }

    saveFile(`issues-${utcDay(new Date())}.zip`, new Blob([zipSync(files)]));
    toast({ title: 'Export ready', description: `The zip holds ${counted(count, 'issue')}.` });
  }, 'Failed to export the issues');

  return (
    <Card
      title="Every issue as markdown"
      description="One file an issue, drafts included, with title, date and topics as front matter."
    >
      <Button icon={Download} pending={download.pending} onClick={() => download.run()}>
        {download.pending ? `Collecting${progress}...` : 'Download Zip'}
      </Button>
    </Card>
  );
}

/** Page by page, because no answer of a function may pass 6 MB. */
async function collectIssues(onProgress: (text: string) => void): Promise<Zippable> {
  const files: Zippable = {};

  for (let after: number | null = 0; after !== null; ) {
    const page: MarkdownPage = await api('GET /api/admin/export/markdown', { query: { after } });
    for (const { path, text } of page.files) files[path] = strToU8(text);

    onProgress(` ${Object.keys(files).length} of ${page.total}`);
    after = page.next;
  }
  return files;
}
