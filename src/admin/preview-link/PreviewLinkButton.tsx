import { Copy, Link2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted } from '../../lib/text.ts';
import { api, useAction, useQuery } from '../api/index.ts';
import {
  Button,
  type ButtonProps,
  Dialog,
  Field,
  Input,
  LoadError,
  Select,
  Time,
  toast,
} from '../components/index.ts';
import { copy } from '../sending/clipboard.ts';

const LIFETIMES = [1, 7, 30];

/** For an issue that is not live. */
export function PreviewLinkButton({
  issueId,
  ...look
}: ButtonProps & { issueId: number }): ReactNode {
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button icon={Link2} {...look} onClick={() => setOpen(true)}>
        Share a preview
      </Button>
      <Dialog
        open={isOpen}
        onOpenChange={setOpen}
        title="Share a private preview"
        description="Whoever has the link can read the issue as it was last saved, without logging in."
      >
        <PreviewLinks id={issueId} />
      </Dialog>
    </>
  );
}

function PreviewLinks({ id }: { id: number }): ReactNode {
  const params = { id };
  const links = useQuery('GET /api/admin/newsletters/:id/preview-link', { params });
  const [days, setDays] = useState(7);
  const [url, setUrl] = useState('');

  const create = useAction(async () => {
    const link = await api('POST /api/admin/newsletters/:id/preview-link', {
      params,
      body: { days },
    });
    setUrl(link.url);
    links.reload();
  }, 'The link was not created');

  const revoke = useAction(async () => {
    await api('DELETE /api/admin/newsletters/:id/preview-link', { params });
    setUrl('');
    links.reload();
    toast({ title: 'Preview links revoked' });
  }, 'The links were not revoked');

  const copyLink = useAction(async () => {
    await copy({ 'text/plain': url });
    toast({ title: 'Preview link copied' });
  }, 'The link was not copied');

  return (
    <div className="space-y-5">
      <div className="flex items-end gap-2">
        <Field label="Expires after" className="flex-1">
          <Select value={days} onChange={({ target }) => setDays(Number(target.value))}>
            {LIFETIMES.map((lifetime) => (
              <option key={lifetime} value={lifetime}>
                {counted(lifetime, 'day')}
              </option>
            ))}
          </Select>
        </Field>
        <Button variant="primary" pending={create.pending} onClick={() => create.run()}>
          Create link
        </Button>
      </div>

      {url && (
        <Field label="Preview link" hint="Copy it now. It can't be shown again.">
          <div className="flex gap-2">
            <Input readOnly value={url} onFocus={({ target }) => target.select()} />
            <Button icon={Copy} onClick={() => copyLink.run()}>
              Copy
            </Button>
          </div>
        </Field>
      )}

      {links.error && (
        <LoadError
          title="The links could not be listed"
          error={links.error}
          onRetry={links.reload}
        />
      )}
      {links.data && links.data.length > 0 && (
        <div className="space-y-3 border-t pt-4">
          <h3 className="font-medium">{counted(links.data.length, 'link works', 'links work')}</h3>
          <ul className="space-y-1 text-muted">
            {links.data.map(({ createdAt, expiresAt }) => (
              <li key={createdAt}>
                Made <Time value={createdAt} as="relative" />, until <Time value={expiresAt} />
              </li>
            ))}
          </ul>
          <Button size="small" pending={revoke.pending} onClick={() => revoke.run()}>
            Revoke all links
          </Button>
        </div>
      )}
    </div>
  );
}
