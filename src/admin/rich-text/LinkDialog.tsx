import { useStore } from '@nanostores/react';
import type { Editor } from '@tiptap/react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { liveHref } from '../../document/markdown/degrade.ts';
import { isDefanged } from '../../lib/defang.ts';
import { Button, Dialog, DialogActions, Field, Input } from '../components/index.ts';
import { $editsLink } from './links.ts';

/** Adds, changes or removes the link at the caret. */
export function LinkDialog({ editor }: { editor: Editor }): ReactNode {
  return useStore($editsLink) === editor && <OpenDialog editor={editor} />;
}

function OpenDialog({ editor }: { editor: Editor }): ReactNode {
  const current: string | undefined = editor.getAttributes('link').href;
  const [typed, setTyped] = useState(current ?? '');
  const [error, setError] = useState<string>();

  function close(): void {
    $editsLink.set(null);
    editor.commands.focus();
  }

  function apply(event: SubmitEvent): void {
    // React hands the event on to the issue's own form otherwise.
    event.preventDefault();
    event.stopPropagation();

    const address = typed.trim();
    const href = liveHref(withScheme(address));
    if (!href) {
      setError(
        isDefanged(address)
          ? 'A defanged address stays text.'
          : 'Give a web, mailto: or tel: address.',
      );
      return;
    }

    if (editor.state.selection.empty && !current) {
      editor.commands.insertContent({
        type: 'text',
        text: address,
        marks: [{ type: 'link', attrs: { href } }],
      });
    } else editor.chain().extendMarkRange('link').setLink({ href }).run();
    close();
  }

  function remove(): void {
    editor.commands.unsetLink();
    close();
  }

  return (
    <Dialog open onOpenChange={close} title={current ? 'Edit link' : 'Add link'}>
      <form onSubmit={apply}>
        <Field label="Address" error={error}>
          <Input
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            inputMode="url"
            placeholder="https://"
            autoCapitalize="off"
            autoComplete="off"
            spellCheck={false}
          />
        </Field>
        <DialogActions>
          {current && <Button onClick={remove}>Remove link</Button>}
          <Button type="submit" variant="primary">
            Apply
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

function withScheme(address: string): string {
  if (/^[^\s@/:]+@[^\s@/]+$/.test(address)) return `mailto:${address}`;
  return /^[^\s/:#]+\.[^\s/:]+(:\d+)?(\/|$)/.test(address) ? `https://${address}` : address;
}
