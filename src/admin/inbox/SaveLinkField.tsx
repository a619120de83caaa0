import { Link } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction } from '../api/index.ts';
import { Button, Input } from '../components/index.ts';
import { saveLink } from './save-link.ts';

/** One line at the top of the desk. The note's field appears with the address. */
export function SaveLinkField(): ReactNode {
  const [url, setUrl] = useState('');
  const [note, setNote] = useState('');

  const saving = useAction(async () => {
    const address = url.trim();
    await saveLink({ url: address.includes('://') ? address : `https://${address}`, note });
    setUrl((typed) => (typed === url ? '' : typed));
    setNote((typed) => (typed === note ? '' : typed));
  }, 'Failed to save the link');

  return (
    <form
      className="space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        saving.run();
      }}
    >
      <div className="relative">
        <Link className="pointer-events-none absolute top-1/2 left-2.5 size-4 -translate-y-1/2 text-muted" />
        <Input
          required
          inputMode="url"
          autoCapitalize="none"
          aria-label="Save a link"
          placeholder="Paste a link to save it"
          className="border-line-strong/30 border-dashed pl-8.5"
          value={url}
          onChange={({ target }) => setUrl(target.value)}
        />
      </div>
      {url !== '' && (
        <div className="flex gap-2">
          <Input
            aria-label="Note on the link"
            placeholder="Note (optional)"
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
          <Button type="submit" pending={saving.pending}>
            Save
          </Button>
        </div>
      )}
    </form>
  );
}
