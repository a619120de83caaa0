import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { utcDay } from '../../lib/dates.ts';
import { counted } from '../../lib/text.ts';
import { useAction } from '../api/index.ts';
import { Button, Section, toast } from '../components/index.ts';
import { saveFile } from '../components/save-file.ts';
import { markdownZip } from './markdown-zip.ts';

export function ExportCard(): ReactNode {
  const [progress, setProgress] = useState('');

  const download = useAction(async () => {
    setProgress('');
    const { zip, issues, pages, pictures, missing } = await markdownZip(setProgress);
    if (issues + pages === 0) {
      toast({ title: 'Nothing to export', description: 'Write or import an issue first.' });
      return;
    }

    saveFile(`issues-${utcDay(new Date())}.zip`, zip);
    const held =
      counted(issues, 'issue') +
      (pages ? `, ${counted(pages, 'page')}` : '') +
      (pictures ? ` and ${counted(pictures, 'picture')}` : '');
    const lost = missing ? ` No file was found for ${counted(missing, 'picture')}.` : '';
    toast({ title: 'Export ready', description: `The zip holds ${held}.${lost}` });
  }, 'Failed to export the issues');

  return (
    <Section
      title="Every issue as markdown"
      description="One file for each issue and page, drafts included, with title, date and topics as front matter, and the pictures."
    >
      <Button icon={Download} pending={download.pending} onClick={() => download.run()}>
        {download.pending ? `Collecting${progress}...` : 'Download Zip'}
      </Button>
    </Section>
  );
}
