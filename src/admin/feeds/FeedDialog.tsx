import { type ReactNode, type SubmitEvent, useState } from 'react';
import {
  DEFAULT_PRIORITY,
  FEED_CATEGORIES,
  type Feed,
  type FeedPreview,
  MAX_FEED_NAME,
  type NewFeed,
  newFeed,
} from '../../contract/feeds.ts';
import { api, useAction } from '../api/index.ts';
import { type FieldErrors, showFieldErrors } from '../components/form.ts';
import {
  Button,
  Dialog,
  DialogActions,
  Field,
  Input,
  Select,
  Switch,
  toast,
} from '../components/index.ts';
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
  const initial = feed ?? BLANK;
  const [name, setName] = useState(initial.name);
  const [url, setUrl] = useState(initial.url);
  const [charset, setCharset] = useState(initial.charset ?? '');
  const [errors, setErrors] = useState<FieldErrors>({});

  const preview = usePreview(url, charset, (found: FeedPreview) => {
    setUrl(found.url);
    setName((typed) => typed || found.title.slice(0, MAX_FEED_NAME).toWellFormed());
  });

  const saving = useAction(
    async (fields: NewFeed) => {
      await (feed
        ? api('PUT /api/admin/rss-feeds/:id', {
            params: { id: feed.id },
            body: { ...fields, id: feed.id },
          })
        : api('POST /api/admin/rss-feeds', { body: fields }));
      refreshFeeds();
      onClose();
      toast({ title: feed ? 'RSS feed updated successfully' : 'RSS feed added successfully' });
    },
    feed ? 'Failed to update RSS feed' : 'Failed to add RSS feed',
  );

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const { data, error } = newFeed.safeParse({
      ...Object.fromEntries(form),
      priority: Number(form.get('priority')),
      active: form.has('active'),
    });

    setErrors(error ? showFieldErrors(event.currentTarget, error) : {});
    if (data) saving.run(data);
  }

  const complaint = (field: keyof NewFeed): string | undefined =>
    errors[field] && `This ${errors[field]}.`;

  return (
    <Dialog open onOpenChange={onClose} title={feed ? 'Edit RSS Feed' : 'Add RSS Feed'}>
      <form noValidate onSubmit={submit} className="space-y-4">
        <Field
          label="URL"
          hint="Of the feed, or of a page that links to it."
          error={complaint('url')}
        >
          <div className="flex gap-2">
            <Input
              name="url"
              type="url"
              required
              placeholder="https://"
              value={url}
              onChange={({ target }) => setUrl(target.value)}
            />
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

        <Field label="Name" error={complaint('name')}>
          <Input
            name="name"
            required
            autoComplete="off"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Category">
            <Select name="category" required defaultValue={initial.category}>
              {FEED_CATEGORIES.map((category) => (
                <option key={category} value={category}>
                  {CATEGORY_LABELS[category]}
                </option>
              ))}
            </Select>
          </Field>
          <Field
            label="Priority"
            hint="From 8 up, items go public at once."
            error={complaint('priority')}
          >
            <Input
              name="priority"
              type="number"
              required
              min={1}
              max={10}
              defaultValue={initial.priority}
            />
          </Field>
        </div>
        <Field
          label="Charset"
          hint="Leave it empty unless the feed’s text is garbled. Preview shows the effect."
          error={complaint('charset')}
        >
          <Input
            name="charset"
            list="charsets"
            autoComplete="off"
            placeholder="As the feed says"
            value={charset}
            onChange={({ target }) => setCharset(target.value)}
          />
        </Field>
        <datalist id="charsets">
          {CHARSETS.map((label) => (
            <option key={label} value={label} />
          ))}
        </datalist>
        <Switch name="active" label="Active" defaultChecked={initial.active} />

        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" pending={saving.pending}>
            {feed ? 'Update Feed' : 'Add Feed'}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
