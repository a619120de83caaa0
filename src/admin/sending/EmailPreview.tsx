import { Eye } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { IssueEmail } from '../../document/email/issue-email.ts';
import { api, useAction } from '../api/index.ts';
import { Button, Checkbox, Choice, classes, Dialog, useIsWide } from '../components/index.ts';
import { finishSaving } from '../editor/commands.ts';
import { $site } from '../site.ts';
import { InboxRow } from './InboxRow.tsx';

const WIDTHS = [
  { id: 'wide', label: 'Wide' },
  { id: 'narrow', label: 'Narrow' },
] as const;

/** Shows the open issue as an inbox lists it, and opened. */
export function EmailPreview(): ReactNode {
  const [email, setEmail] = useState<IssueEmail>();

  const open = useAction(async () => {
    const saved = await finishSaving();
    if (!saved) return;
    setEmail(await api('GET /api/admin/newsletters/:id/email', { params: { id: saved.id } }));
  }, 'The preview failed');

  return (
    <>
      <Button icon={Eye} pending={open.pending} onClick={() => open.run()}>
        Preview e-mail
      </Button>
      <Dialog
        wide
        open={email !== undefined}
        onOpenChange={() => setEmail(undefined)}
        title="The e-mail"
        description="Your mail service adds its unsubscribe line."
      >
        {email && <Message email={email} />}
      </Dialog>
    </>
  );
}

function Message({ email }: { email: IssueEmail }): ReactNode {
  const [width, setWidth] = useState(useIsWide() ? 'wide' : 'narrow');
  const [isDark, setDark] = useState(false);
  const [hasPictures, setPictures] = useState(true);
  const kilobytes = Math.round(new Blob([email.document]).size / 1000);

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
        <Choice label="Width" value={width} onChange={setWidth} options={WIDTHS} />
        <Checkbox label="Dark" checked={isDark} onChange={() => setDark(!isDark)} />
        <Checkbox
          label="Pictures"
          checked={hasPictures}
          onChange={() => setPictures(!hasPictures)}
        />
        <p className="text-muted text-xs sm:ml-auto">{kilobytes} kB. Gmail clips at 102 kB.</p>
      </div>
      <div className="mt-3 overflow-x-auto rounded-lg sm:bg-sunken sm:p-3">
        <div className={classes('mx-auto space-y-3', width === 'wide' ? 'min-w-160' : 'max-w-94')}>
          <InboxRow subject={email.subject} preview={email.preview} />
          <iframe
            title="The body of the e-mail"
            sandbox="allow-popups allow-popups-to-escape-sandbox"
            srcDoc={pageOf(email, isDark, hasPictures)}
            className="block h-[55dvh] w-full rounded-lg border"
          />
        </div>
      </div>
    </>
  );
}

function pageOf(email: IssueEmail, isDark: boolean, hasPictures: boolean): string {
  const page = new DOMParser().parseFromString(email.document, 'text/html');

  for (const picture of page.images) {
    // The portal may be open under another host name than the site's, and loads only from its own.
    picture.src = hasPictures ? picture.src.replace($site.get().url, '') : 'data:,';
  }
  for (const link of page.links) link.target = '_blank';
  // A frame would follow the system, whatever is chosen here.
  for (const style of page.querySelectorAll('style')) {
    style.textContent = isDark
      ? style.textContent.replace('(prefers-color-scheme:dark)', 'all')
      : '';
  }
  page.documentElement.style.colorScheme = isDark ? 'dark' : 'light';

  return `<!doctype html>${page.documentElement.outerHTML}`;
}
