import { useStore } from '@nanostores/react';
import { ClipboardCopy, Code, Copy, Download, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IssueRecord } from '../../contract/issues.ts';
import type { IssueEmail } from '../../document/email/issue-email.ts';
import { issueMarkdown } from '../../document/to-markdown.ts';
import { api, useAction } from '../api/index.ts';
import { Button, Field, Input, toast, toastError } from '../components/index.ts';
import { saveFile } from '../components/save-file.ts';
import { finishSaving } from '../editor/commands.ts';
import { bind } from '../editor/form/bind.ts';
import { saveEmailLines } from '../editor/state/actions.ts';
import { editor } from '../editor/this-tab.ts';
import { $site } from '../site.ts';
import { copy } from './clipboard.ts';
import { EmailPreview } from './EmailPreview.tsx';
import { InboxRow } from './InboxRow.tsx';
import { MailDraftButton } from './MailDraftButton.tsx';
import type { SavedIssue } from './SendingPanel.tsx';

/** Takes the open issue to whichever service sends it. */
export function EmailPanel(issue: SavedIssue): ReactNode {
  const { form } = useStore(editor.$state);
  const [subject, preview] = [bind(form, 'emailSubject'), bind(form, 'emailPreview')];

  function saveLines(): void {
    saveEmailLines(editor).catch((error) =>
      toastError('The subject and preview were not saved', error),
    );
  }

  return (
    <div className="space-y-5">
      <div className="grid gap-x-6 gap-y-3 @xl:grid-cols-2">
        <div className="space-y-3">
          <Field id={subject.id} label="Subject">
            <Input {...subject} maxLength={200} placeholder={form.title} onBlur={saveLines} />
          </Field>
          <Field
            id={preview.id}
            label="Preview text"
            hint="Left empty, they are the title and the summary."
          >
            <Input {...preview} maxLength={300} placeholder={form.summary} onBlur={saveLines} />
          </Field>
        </div>
        <div className="min-w-0 space-y-3">
          <InboxRow
            subject={form.emailSubject.trim() || form.title}
            preview={form.emailPreview.trim() || form.summary}
          />
          <EmailPreview />
        </div>
      </div>

      <MailDraftButton key={issue.issueId} {...issue} />

      <Way name="Substack" hint="Its editor keeps no design, so this copy is plain.">
        <CopyEmail
          icon={ClipboardCopy}
          label="Copy for Substack"
          what="Issue"
          html="html"
          text="text"
        />
        <CopyEmail label="Copy title" what="Title" text="title" />
        <CopyEmail label="Copy subtitle" what="Subtitle" text="subtitle" />
      </Way>
      <Way name="Any other service" hint="Add its unsubscribe link to the designed e-mail there.">
        <CopyEmail icon={Code} label="Copy HTML" what="HTML" text="document" />
        <DownloadIssue
          label="Download HTML"
          extension="html"
          contentOf={async (saved) => (await emailOf(saved)).document}
        />
        <DownloadIssue
          label="Download markdown"
          extension="md"
          contentOf={(saved) => `${issueMarkdown(saved, $site.get(), saved.corrections)}\n`}
        />
      </Way>
    </div>
  );
}

function Way({
  name,
  hint,
  children,
}: {
  name: string;
  hint: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="space-y-2 border-t pt-4">
      <p className="font-medium">{name}</p>
      <div className="flex flex-wrap gap-2">{children}</div>
      <p className="text-muted text-xs">{hint}</p>
    </div>
  );
}

interface CopyProps {
  label: string;
  icon?: LucideIcon;
  /** Names it in the toast. */
  what: string;
  /** The fields of the e-mail that go on the clipboard. */
  text: keyof IssueEmail;
  html?: keyof IssueEmail;
}

function CopyEmail({ label, icon = Copy, what, text, html }: CopyProps): ReactNode {
  const copying = useAction(async () => {
    const saving = finishSaving({ sharesAddress: true });
    const email = saving.then((saved) => (saved ? emailOf(saved) : Promise.reject(new Error())));
    const field = (name: keyof IssueEmail): Promise<string> => email.then((ready) => ready[name]);

    try {
      await copy({ 'text/plain': field(text), ...(html && { 'text/html': field(html) }) });
      toast({ title: `${what} copied` });
    } catch (error) {
      // An issue that could not be saved has had its own message.
      if (await saving) throw error;
    }
  }, 'Failed to copy');

  return (
    <Button icon={icon} pending={copying.pending} onClick={() => copying.run()}>
      {label}
    </Button>
  );
}

interface DownloadProps {
  label: string;
  extension: 'html' | 'md';
  contentOf(saved: IssueRecord): string | Promise<string>;
}

const MEDIA_TYPES = { html: 'text/html', md: 'text/markdown' };

function DownloadIssue({ label, extension, contentOf }: DownloadProps): ReactNode {
  const download = useAction(async () => {
    const saved = await finishSaving({ sharesAddress: extension === 'html' });
    if (!saved) return;

    const content = new Blob([await contentOf(saved)], { type: MEDIA_TYPES[extension] });
    saveFile(`${saved.slug}.${extension}`, content);
  }, 'The download failed');

  return (
    <Button icon={Download} pending={download.pending} onClick={() => download.run()}>
      {label}
    </Button>
  );
}

function emailOf({ id }: IssueRecord): Promise<IssueEmail> {
  return api('GET /api/admin/newsletters/:id/email', { params: { id } });
}
