import { ClipboardCopy, Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IssueRecord } from '../../contract/issues.ts';
import { issueMarkdown } from '../../document/to-markdown.ts';
import { api, useAction, useLatest, useQuery } from '../api/index.ts';
import { Button, LoadError, Loading, toast } from '../components/index.ts';
import { saveFile } from '../components/save-file.ts';
import { $site } from '../site.ts';
import { copy } from './clipboard.ts';
import { EmailPreview } from './EmailPreview.tsx';
import { MailDraftButton } from './MailDraftButton.tsx';

/** Takes the saved issue to the mail service, or to Substack's fields for title, subtitle and body. */
export function SendingPanel({
  issueId,
  version,
}: {
  issueId: number;
  version: number;
}): ReactNode {
  // Read beforehand: Safari allows copying only at the very moment of the press.
  const params = { id: issueId };
  const { data, error, loading, reload } = useQuery(
    'GET /api/admin/newsletters/:id/email',
    { params },
    { version },
  );
  const email = useLatest(data);

  const copying = useAction(async (what: string, forms: Record<string, string>) => {
    await copy(forms);
    toast({ title: `${what} copied`, description: 'Paste it into Substack’s editor.' });
  }, 'Failed to copy');
  const download = useAction(
    async () => downloadMarkdown(await api('GET /api/admin/newsletters/:id', { params })),
    'Failed to download the markdown',
  );

  if (error)
    return <LoadError title="The e-mail could not be prepared" error={error} onRetry={reload} />;
  if (!email) return <Loading>Preparing the e-mail...</Loading>;

  const lines = { Title: email.title, Subtitle: email.subtitle };
  return (
    <div className="space-y-4">
      <MailDraftButton key={issueId} issueId={issueId} version={version} />
      {Object.entries(lines).map(([name, text]) => (
        <div key={name} className="flex items-start justify-between gap-3">
          <div className="min-w-0">
            <p className="text-muted text-xs">{name}</p>
            <p className="line-clamp-3 wrap-anywhere">{text}</p>
          </div>
          <Button
            size="small"
            icon={Copy}
            pending={loading}
            disabled={!data}
            onClick={() => copying.run(name, { 'text/plain': text })}
          >
            Copy {name.toLowerCase()}
          </Button>
        </div>
      ))}

      <div className="flex flex-wrap gap-2 border-t pt-4">
        <Button
          icon={ClipboardCopy}
          pending={loading}
          disabled={!data}
          onClick={() =>
            copying.run('Issue', { 'text/html': email.html, 'text/plain': email.text })
          }
        >
          Copy for Substack
        </Button>
        <EmailPreview issueId={issueId} version={version} />
        <Button icon={Download} pending={download.pending} onClick={() => download.run()}>
          Download markdown
        </Button>
      </div>
      <p className="text-muted text-xs">
        The copy holds the body only, and links to the issue’s page, which exists once it is
        published.
      </p>
    </div>
  );
}

function downloadMarkdown(issue: IssueRecord): void {
  const markdown = `${issueMarkdown(issue, $site.get(), issue.corrections)}\n`;
  saveFile(`${issue.slug}.md`, new Blob([markdown], { type: 'text/markdown' }));
}
