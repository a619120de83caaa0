import type { ReactNode } from 'react';
import {
  AUTOMATIC_PRIORITY,
  DEFAULT_PRIORITY,
  FEED_CATEGORIES,
  type Feed,
  type FeedPreview,
  MAX_FEED_NAME,
  type NewFeed,
  newFeed,
} from '../../contract/feeds.ts';
import { api } from '../api/index.ts';
import { FormDialog } from '../components/FormDialog.tsx';
import { useForm } from '../components/form.ts';
import { Button, Field, Input, Select, Switch, toast } from '../components/index.ts';
import { PreviewResult, usePreview } from './FeedPreview.tsx';
import { CATEGORY_LABELS, refreshFeeds } from './feeds-api.ts';

const CHARSETS = [
  'utf-8',
  'windows-1252',
  'windows-1251',
  'windows-1250',
  'koi8-r',
  'shift_jis',
  'euc-jp',
  'euc-kr',
  'gbk',
  'big5',
];

const BLANK: NewFeed = {
  name: '',
  url: '',
  category: 'cybersecurity',
  priority: DEFAULT_PRIORITY,
  active: true,
};

/** Edits `feed`, or adds one where there is none. */
export function FeedDialog({ feed, onClose }: { feed?: Feed; onClose(): void }): ReactNode {
  const form = useForm(
    newFeed,
    async (fields, changes) => {
      await (feed
        ? api('PUT /api/admin/rss-feeds/:id', {
            params: { id: feed.id },
            body: { ...changes, id: feed.id },
          })
        : api('POST /api/admin/rss-feeds', { body: fields }));
      refreshFeeds();
      onClose();
      toast({ title: feed ? 'RSS feed updated successfully' : 'RSS feed added successfully' });
    },
    {
      initial: { ...(feed ?? BLANK), charset: feed?.charset ?? '' },
      failure: feed ? 'Failed to update RSS feed' : 'Failed to add RSS feed',
    },
  );
  const { url, charset, active } = form.watch();

  const preview = usePreview(url, charset ?? '', (found: FeedPreview) => {
    form.change('url', found.url);
    if (!form.getValues('name')) {
      form.change('name', found.title.slice(0, MAX_FEED_NAME).toWellFormed());
    }
  });

  return (
    <FormDialog
      form={form}
      title={feed ? 'Edit RSS Feed' : 'Add RSS Feed'}
      submitLabel={feed ? 'Update Feed' : 'Add Feed'}
      onClose={onClose}
    >
      <Field label="URL" hint="Of the feed, or of a page that links to it." {...form.field('url')}>
        <div className="flex gap-2">
          <Input type="url" required placeholder="https://" />
          <Button
            pending={preview.state?.step === 'loading'}
            disabled={!url.trim()}
            onClick={preview.load}
          >
            Preview
          </Button>
        </div>
      </Field>
      <PreviewResult state={preview.state} />

      <Field label="Name" {...form.field('name')}>
        <Input required autoComplete="off" />
      </Field>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Category" {...form.field('category')}>
          <Select required>
            {FEED_CATEGORIES.map((category) => (
              <option key={category} value={category}>
                {CATEGORY_LABELS[category]}
              </option>
            ))}
          </Select>
        </Field>
        <Field
          label="Priority"
          hint={`From ${AUTOMATIC_PRIORITY} up, items go public at once.`}
          {...form.field('priority', { valueAsNumber: true })}
        >
          <Input type="number" required min={1} max={10} />
        </Field>
      </div>
      <Field
        label="Charset"
        hint="Leave it empty unless the feed’s text is garbled. Preview shows the effect."
        {...form.field('charset')}
      >
        <Input list="charsets" autoComplete="off" placeholder="As the feed says" />
      </Field>
      <datalist id="charsets">
        {CHARSETS.map((label) => (
          <option key={label} value={label} />
        ))}
      </datalist>
      <Switch label="Active" checked={active} onCheckedChange={(on) => form.change('active', on)} />
    </FormDialog>
  );
}
