import { Eye } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { mailBody } from '../../document/mail-body.ts';
import type { IssueEmail } from '../../document/to-email.ts';
import { useQuery } from '../api/index.ts';
import { Button, Choice, Dialog, LoadError, Loading } from '../components/index.ts';
import { $site } from '../site.ts';

const WIDTHS = [
  { id: 'wide', label: 'Wide' },
  { id: 'narrow', label: 'Narrow' },
] as const;

/** As plain as a mail program. The service's own template goes around the body. */
const STYLE = `
  body { max-width: 600px; margin: 0 auto; padding: 8px 16px; background: #fff; color: #1a1a1a;
    font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
  img { max-width: 100%; height: auto; }
  pre { white-space: pre-wrap; }
`;

interface Props {
  issueId: number;
  version: number;
}

export function EmailPreview(props: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button icon={Eye} onClick={() => setOpen(true)}>
        Preview e-mail
      </Button>
      <Dialog
        wide
        open={isOpen}
        onOpenChange={setOpen}
        title="The e-mail"
        description="Your mail service adds its own header, footer and unsubscribe link."
      >
        <Message {...props} />
      </Dialog>
    </>
  );
}

function Message({ issueId, version }: Props): ReactNode {
  const [width, setWidth] = useState(innerWidth < 768 ? 'narrow' : 'wide');

  // A mail service takes tables. In the copy for Substack they are text.
  const params = { id: issueId };
  const service = useQuery('GET /api/admin/newsletters/:id/mail-draft', { params }).data?.service;
  const {
    data: email,
    error,
    reload,
  } = useQuery(
    'GET /api/admin/newsletters/:id/email',
    { params, query: { tables: service ? 'keep' : undefined } },
    { version },
  );

  if (error) return <LoadError title="The preview failed" error={error} onRetry={reload} />;
  if (!email) return <Loading>Preparing the e-mail...</Loading>;

  return (
    <>
      <Choice label="Width" value={width} onChange={setWidth} options={WIDTHS} />
      <div className="mt-3 overflow-x-auto rounded-lg sm:bg-sunken sm:p-3">
        <div
          className={`mx-auto overflow-hidden rounded-lg border bg-surface ${width === 'wide' ? 'min-w-160' : 'max-w-94'}`}
        >
          <div className="border-b px-4 py-3 wrap-anywhere">
            <p className="font-semibold text-base">{email.title}</p>
            <p className="text-muted text-xs">From {$site.get().name}</p>
          </div>
          <iframe
            title="The body of the e-mail"
            sandbox="allow-popups allow-popups-to-escape-sandbox"
            srcDoc={pageOf(email)}
            className="block h-[55dvh] w-full bg-white"
          />
        </div>
      </div>
    </>
  );
}

function pageOf(email: IssueEmail): string {
  // The portal may be open under another host name than the site's, and loads only from its own.
  const body = mailBody(email).replaceAll(` src="${$site.get().url}/`, ' src="/');
  return `<!doctype html><html lang="en"><base target="_blank"><style>${STYLE}</style><body>${body}`;
}
