import { type ReactNode, useEffect } from 'react';
import { MAX_NOTE_LENGTH } from '../../contract/beat.ts';
import { linkSchema } from '../../contract/reading.ts';
import { FormDialog } from '../components/FormDialog.tsx';
import { useForm } from '../components/form.ts';
import { Field, Input, Textarea } from '../components/index.ts';
import { saveLink } from './save-link.ts';
import { releaseLink, type WaitingLink } from './waiting-links.ts';

/** Any page can open the portal with an address, so nothing is fetched until Save is pressed. */
export function SaveLinkDialog({ link }: { link: WaitingLink }): ReactNode {
  const close = (): void => releaseLink(link);
  const form = useForm(linkSchema, (values) => saveLink(values).then(close), {
    initial: { url: link.url, note: link.note.slice(0, MAX_NOTE_LENGTH) },
  });

  // The session may turn out to have ended, and the dialog then comes back after the login.
  const { subscribe } = form;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values }) => Object.assign(link, values),
      }),
    [subscribe, link],
  );

  return (
    <FormDialog form={form} title="Save to the inbox" submitLabel="Save" onClose={close}>
      <Field label="Address" {...form.field('url')}>
        <Input type="url" placeholder="https://" autoFocus={!link.url} />
      </Field>
      <Field label="Note" hint="Only you and your colleagues see it." {...form.field('note')}>
        <Textarea rows={3} autoFocus={link.url !== ''} />
      </Field>
    </FormDialog>
  );
}
