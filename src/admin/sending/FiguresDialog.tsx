import type { ReactNode } from 'react';
import * as z from 'zod';
import type { IssueResults } from '../../contract/results.ts';
import { isWebUrl } from '../../lib/urls.ts';
import { api } from '../api/index.ts';
import { FormDialog } from '../components/FormDialog.tsx';
import { useForm } from '../components/form.ts';
import { Field, Input } from '../components/index.ts';

/** As it is copied from a dashboard, with whatever parts its thousands. Empty is not known. */
const figure = z
  .string()
  .trim()
  .regex(/^(\d{0,9}|\d{1,3}([,.'\s]\d{3}){1,2})$/, 'must be a count, such as 1,250')
  .transform((typed) => (typed ? Number(typed.replace(/\D/g, '')) : null));

const schema = z.object({
  recipients: figure.pipe(z.number('must not be empty')),
  opens: figure,
  clicks: figure,
  sponsors: z.array(figure),
});

interface Props {
  issueId: number;
  results: IssueResults;
  onSaved(): void;
  onClose(): void;
}

/** For a service that can't be asked, such as Substack. */
export function FiguresDialog({ issueId, results, onSaved, onClose }: Props): ReactNode {
  const { email, parts } = results;
  const sponsors = parts.flatMap(({ kind, url, ...part }) =>
    kind === 'sponsor' && url ? { ...part, url } : [],
  );

  const form = useForm(
    schema,
    async ({ sponsors: typed, ...totals }) => {
      const others = (email?.links ?? []).filter(
        (link) => isWebUrl(link.url) && sponsors.every(({ anchor }) => anchor !== link.anchor),
      );
      const links = sponsors.flatMap(({ url }, at) => {
        const clicks = typed[at];
        return typeof clicks === 'number' ? { url, clicks } : [];
      });

      const body = { ...totals, links: [...others, ...links] };
      await api('PUT /api/admin/newsletters/:id/results', { params: { id: issueId }, body });
      onSaved();
      onClose();
    },
    {
      initial: {
        recipients: String(email?.recipients ?? ''),
        opens: String(email?.opens ?? ''),
        clicks: String(email?.clicks ?? ''),
        sponsors: sponsors.map(({ emailClicks }) => String(emailClicks ?? '')),
      },
    },
  );

  const count = <Input inputMode="numeric" autoComplete="off" />;
  return (
    <FormDialog
      form={form}
      title="The e-mail’s figures"
      description="Copy the counts from your mail service. Leave out what it doesn’t tell."
      submitLabel="Save figures"
      onClose={onClose}
    >
      <div className="grid gap-4 sm:grid-cols-3">
        <Field label="Recipients" {...form.field('recipients')}>
          {count}
        </Field>
        <Field label="Opens" {...form.field('opens')}>
          {count}
        </Field>
        <Field label="Clicks" {...form.field('clicks')}>
          {count}
        </Field>
      </div>
      {sponsors.map(({ anchor, title }, at) => (
        <Field
          key={anchor}
          label={`Clicks for ${title}`}
          hint="For the sponsor’s report."
          {...form.field(`sponsors.${at}`)}
        >
          {count}
        </Field>
      ))}
    </FormDialog>
  );
}
