import { ArrowLeft, ExternalLink, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MAX_PAGE_SLUG, type PageRecord } from '../../contract/pages.ts';
import { LEGAL_SLUGS } from '../../lib/site-paths.ts';
import { slugify } from '../../lib/slug.ts';
import {
  Badge,
  Button,
  Checkbox,
  Field,
  Input,
  Notice,
  PageHeader,
  Section,
} from '../components/index.ts';
import { Comparison } from '../editor/history/Comparison.tsx';
import { setParameters } from '../navigation.ts';
import { RichTextEditor } from '../rich-text/RichTextEditor.tsx';
import { $site } from '../site.ts';
import { formOf, type PageField } from './page-work.ts';
import { type OpenPage, usePage } from './use-page.ts';

const LABELS: Record<PageField, string> = {
  title: 'Title',
  markdown: 'Text',
  slug: 'Address',
  inFooter: 'Link in the footer',
};

interface Props {
  pageKey: string;
  /** Absent for a new page, and for one that was deleted while it had unsaved work. */
  saved: PageRecord | undefined;
}

export function PageEditor({ pageKey, saved }: Props): ReactNode {
  const page = usePage(pageKey, saved);
  const { form, errors, change } = page;

  // Readers may have had the address of a page that was stored before this sitting.
  const [isNew, setIsNew] = useState(!saved || !form.slug);
  if (isNew && saved?.published) setIsNew(false);

  function changeTitle(title: string): void {
    const slugFollows = isNew && form.slug === slugify(form.title, MAX_PAGE_SLUG);
    change({ title, ...(slugFollows && { slug: slugify(title, MAX_PAGE_SLUG) }) });
  }

  const addressHint =
    saved?.published && saved.slug !== form.slug
      ? LEGAL_SLUGS.includes(saved.slug)
        ? `/${saved.slug} will show the built-in text again.`
        : `/${saved.slug} will redirect here.`
      : `${$site.get().url}/${form.slug}`;

  return (
    <>
      <PageHeader
        title={saved ? 'Edit page' : 'New page'}
        actions={
          <Button icon={ArrowLeft} onClick={() => setParameters({ page: null })}>
            All pages
          </Button>
        }
      />
      {saved && page.clashes.length > 0 && <Clashes page={page} saved={saved} />}

      <div className="grid items-start gap-10 md:grid-cols-[minmax(0,1fr)_18rem]">
        <div className="min-w-0 space-y-4">
          <Field label="Title" error={errors.title}>
            <Input value={form.title} onChange={({ target }) => changeTitle(target.value)} />
          </Field>
          <Field id="page-text" label="Text" error={errors.markdown}>
            <RichTextEditor
              id="page-text"
              label="Text"
              value={form.markdown}
              pictures={page.pictures}
              onChange={(markdown, pictures) => change({ markdown }, pictures)}
            />
          </Field>
        </div>

        <Section title="Publishing" className="lg:sticky lg:top-4">
          <p role="status" className="mb-4 flex flex-wrap gap-2">
            {saved?.published ? <Badge tone="success">Published</Badge> : <Badge>Draft</Badge>}
            {page.isChanged ? (
              <Badge tone="warning">Unsaved changes</Badge>
            ) : (
              saved && <Badge>Saved</Badge>
            )}
            {page.failure && (
              <span className="basis-full text-danger text-small">{page.failure}</span>
            )}
          </p>
          <Field label="Address" hint={addressHint} error={errors.slug} className="wrap-anywhere">
            <Input
              value={form.slug}
              spellCheck={false}
              autoCapitalize="off"
              onChange={({ target }) => change({ slug: target.value })}
            />
          </Field>
          {!LEGAL_SLUGS.includes(form.slug) && (
            <Checkbox
              label="Link to it in the footer"
              className="mt-3"
              checked={form.inFooter}
              onChange={({ target }) => change({ inFooter: target.checked })}
            />
          )}
          <Actions page={page} saved={saved} />
        </Section>
      </div>
    </>
  );
}

function Clashes({ page, saved }: { page: OpenPage; saved: PageRecord }): ReactNode {
  return (
    <section aria-label="Conflict" className="mb-6 space-y-3">
      <Notice tone="danger" title="This page was changed elsewhere">
        Everything else has been merged, and nothing has been overwritten.
      </Notice>
      {page.clashes.map((field) => {
        const [mine, theirs] = [page.form[field], formOf(saved)[field]];
        const button = (value: string | boolean, label: string): ReactNode => (
          <Button size="small" onClick={() => page.settle(field, value)}>
            {label}
          </Button>
        );

        return (
          <fieldset key={field} className="min-w-0 space-y-2">
            <legend className="font-medium">{LABELS[field]}</legend>
            <Comparison
              before={{ name: 'the saved text', text: `${theirs}\n` }}
              after={{ name: 'yours', text: `${mine}\n` }}
            />
            <div className="flex flex-wrap gap-1.5">
              {button(mine, 'Keep mine')}
              {button(theirs, 'Use the saved text')}
              {field === 'markdown' && button(`${theirs}\n\n${mine}`, 'Keep both')}
            </div>
          </fieldset>
        );
      })}
    </section>
  );
}

function Actions({ page, saved }: { page: OpenPage; saved: PageRecord | undefined }): ReactNode {
  const { save, isChanged } = page;
  const isLive = saved?.published ?? false;

  return (
    <>
      <div className="mt-4 flex flex-wrap gap-2">
        <Button
          variant="primary"
          pending={save.pending}
          disabled={isLive && !isChanged}
          onClick={() => save.run(true)}
        >
          {isLive ? 'Update page' : 'Publish page'}
        </Button>
        <Button onClick={() => save.run(false)}>{isLive ? 'Unpublish' : 'Save draft'}</Button>
      </div>

      <div className="-mx-2.5 mt-3 flex flex-wrap empty:hidden">
        {saved?.published && (
          <Button asChild variant="ghost" size="small" icon={ExternalLink}>
            <a href={`/${saved.slug}`} target="_blank" rel="noreferrer">
              View
            </a>
          </Button>
        )}
        {saved && (
          <Button variant="ghost" size="small" icon={Trash2} onClick={page.remove}>
            Delete
          </Button>
        )}
        {isChanged && (isLive || !saved) && (
          <Button variant="ghost" size="small" onClick={page.discard}>
            Discard changes
          </Button>
        )}
      </div>
    </>
  );
}
