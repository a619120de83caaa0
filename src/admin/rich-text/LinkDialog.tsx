import { useStore } from '@nanostores/react';
import type { Editor } from '@tiptap/react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { liveHref } from '../../document/markdown/degrade.ts';
import { isDefanged } from '../../lib/defang.ts';
import { FormDialog } from '../components/FormDialog.tsx';
import { useForm } from '../components/form.ts';
import { Button, Field, Input } from '../components/index.ts';
import { $editsLink } from './links.ts';

const schema = z.object({
  address: z
    .string()
    .trim()
    .refine((address) => liveHref(withScheme(address)), {
      error: ({ input }) =>
        isDefanged(String(input))
          ? 'A defanged address stays text.'
          : 'Give a web, mailto: or tel: address.',
    }),
});

/** Adds, changes or removes the link at the caret. */
export function LinkDialog({ editor }: { editor: Editor }): ReactNode {
  return useStore($editsLink) === editor && <OpenDialog editor={editor} />;
}

function OpenDialog({ editor }: { editor: Editor }): ReactNode {
  const current: string | undefined = editor.getAttributes('link').href;
  const form = useForm(schema, async ({ address }) => apply(address), {
    initial: { address: current ?? '' },
  });

  function close(): void {
    $editsLink.set(null);
    editor.commands.focus();
  }

  function apply(address: string): void {
    const href = liveHref(withScheme(address)) ?? '';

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
    <FormDialog
      form={form}
      title={current ? 'Edit link' : 'Add link'}
      submitLabel="Apply"
      onClose={close}
      aside={current && <Button onClick={remove}>Remove link</Button>}
    >
      <Field label="Address" {...form.field('address')}>
        <Input
          inputMode="url"
          placeholder="https://"
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
        />
      </Field>
    </FormDialog>
  );
}

function withScheme(address: string): string {
  if (/^[^\s@/:]+@[^\s@/]+$/.test(address)) return `mailto:${address}`;
  return /^[^\s/:#]+\.[^\s/:]+(:\d+)?(\/|$)/.test(address) ? `https://${address}` : address;
}
