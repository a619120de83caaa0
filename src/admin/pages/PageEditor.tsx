import { ChevronLeft, ExternalLink, EyeOff, RotateCcw, Save, Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { MAX_PAGE_SLUG, type PageRecord } from '../../contract/pages.ts';
import { LEGAL_SLUGS } from '../../lib/site-paths.ts';
import { slugify } from '../../lib/slug.ts';
import { Badge, Button, Checkbox, Field, Input, Notice } from '../components/index.ts';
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

const TEXT_ID = 'page-text';
const ACTION = { size: 'small', variant: 'ghost' } as const;

interface PartProps {
  page: OpenPage;
  saved: PageRecord | undefined;
}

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
    <div className="whole-frame">
      <Bar page={page} saved={saved} />
      <div className="items-start xl:flex">
        <div className="workspace-main">
          <div className="editor-notices">
            {saved && page.clashes.length > 0 && <Clashes page={page} saved={saved} />}
          </div>
          <div className="sheet max-sm:pl-4">
            <div className="masthead mb-4">
              <textarea
                rows={1}
                aria-label="Title"
                aria-invalid={Boolean(errors.title)}
                placeholder="Title"
                className="masthead-title"
                value={form.title}
                onChange={({ target }) => changeTitle(target.value.replace(/\n/g, ' '))}
                onKeyDown={goOnToText}
              />
              <Problem text={errors.title} />
              <Problem text={errors.markdown} />
            </div>
            <RichTextEditor
              id={TEXT_ID}
              label="Text"
              value={form.markdown}
              pictures={page.pictures}
              onChange={(markdown, pictures) => change({ markdown }, pictures)}
            />
          </div>
        </div>

        <section aria-label="Details" className="page-details">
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
              checked={form.inFooter}
              onChange={({ target }) => change({ inFooter: target.checked })}
            />
          )}
          <Actions page={page} saved={saved} />
        </section>
      </div>
    </div>
  );
}

function goOnToText(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;

  event.preventDefault();
  document.getElementById(TEXT_ID)?.focus();
}

function Problem({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      <p role="alert" className="mt-1.5 text-danger text-small">
        {text}
      </p>
    )
  );
}

function Bar({ page, saved }: PartProps): ReactNode {
  const { save, isChanged, failure } = page;
  const isLive = saved?.published ?? false;

  return (
    <div className="editor-toolbar">
      <Button
        size="small"
        variant="ghost"
        icon={ChevronLeft}
        className="wordless"
        onClick={() => setParameters({ page: null })}
      >
        <span>All pages</span>
      </Button>
      <h2 className="font-medium text-small max-sm:sr-only">{saved ? 'Edit page' : 'New page'}</h2>
      <p data-save-state role="status" className="contents">
        <span className="mr-auto flex gap-1 sm:px-2">
          {isLive ? <Badge tone="success">Published</Badge> : <Badge>Draft</Badge>}
          {isChanged ? (
            <Badge tone="warning">Unsaved changes</Badge>
          ) : (
            saved && <Badge>Saved</Badge>
          )}
        </span>
        {failure && <span className="toolbar-note text-danger">{failure}</span>}
      </p>
      <Button
        size="small"
        variant="primary"
        pending={save.pending}
        disabled={isLive && !isChanged}
        onClick={() => save.run(true)}
      >
        {isLive ? 'Update page' : 'Publish page'}
      </Button>
    </div>
  );
}

function Clashes({ page, saved }: { page: OpenPage; saved: PageRecord }): ReactNode {
  return (
    <section aria-label="Conflict" className="space-y-3">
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

function Actions({ page, saved }: PartProps): ReactNode {
  const isLive = saved?.published ?? false;

  return (
    <div className="panel-actions">
      {saved?.published && (
        <Button {...ACTION} asChild icon={ExternalLink}>
          <a href={`/${saved.slug}`} target="_blank" rel="noreferrer">
            View
          </a>
        </Button>
      )}
      <Button {...ACTION} icon={isLive ? EyeOff : Save} onClick={() => page.save.run(false)}>
        {isLive ? 'Unpublish' : 'Save draft'}
      </Button>
      {page.isChanged && (isLive || !saved) && (
        <Button {...ACTION} icon={RotateCcw} onClick={page.discard}>
          Discard changes
        </Button>
      )}
      {saved && (
        <Button {...ACTION} icon={Trash2} onClick={page.remove}>
          Delete
        </Button>
      )}
    </div>
  );
}
