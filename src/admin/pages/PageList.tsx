import { useStore } from '@nanostores/react';
import { FileText, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PageRecord } from '../../contract/pages.ts';
import { htmlToMarkdown } from '../../document/markdown/from-html.ts';
import { shownTitle } from '../../lib/bidi.ts';
import { slugify } from '../../lib/slug.ts';
import { useAction } from '../api/index.ts';
import { Badge, Button, EmptyState, PageHeader, Section } from '../components/index.ts';
import { setParameters } from '../navigation.ts';
import { $copies, keepCopy } from './copies.ts';
import {
  formOf,
  hasUnsavedWork,
  newPageKey,
  type PageForm,
  rebased,
  startWork,
} from './page-work.ts';

const SUGGESTED = ['About', 'Sponsor', 'Corrections policy'];
const LEGAL_TEXTS = { privacy: 'Privacy Policy', terms: 'Terms and Conditions' };

export function PageList({ pages }: { pages: PageRecord[] }): ReactNode {
  const copies = useStore($copies);
  const unsaved = Object.entries(copies).filter(
    ([key, work]) => hasUnsavedWork(work) && !pages.some(({ id }) => String(id) === key),
  );
  const isChanged = (page: PageRecord): boolean => hasUnsavedWork(rebased(copies[page.id], page));

  return (
    <>
      <PageHeader
        title="Pages"
        description="What stands beside the issues, each at an address of its own."
        actions={
          <Button
            variant="primary"
            icon={Plus}
            onClick={() => setParameters({ page: newPageKey() })}
          >
            New page
          </Button>
        }
      />
      <div className="grid items-start gap-10 md:grid-cols-[minmax(0,1fr)_18rem]">
        <div>
          {pages.length + unsaved.length === 0 ? (
            <NoPages />
          ) : (
            <ul className="divide-y border-y">
              {pages.map((page) => (
                <PageRow key={page.id} pageKey={String(page.id)} page={formOf(page)}>
                  {isChanged(page) && <Badge tone="warning">Unsaved changes</Badge>}
                  {page.published ? <Badge tone="success">Published</Badge> : <Badge>Draft</Badge>}
                </PageRow>
              ))}
              {unsaved.map(([key, { form }]) => (
                <PageRow key={key} pageKey={key} page={form}>
                  <Badge tone="warning">Only in this browser</Badge>
                </PageRow>
              ))}
            </ul>
          )}
        </div>
        <LegalTexts pages={pages} />
      </div>
    </>
  );
}

function startPage(start: Partial<PageForm>): void {
  const key = newPageKey();
  keepCopy(key, startWork(start));
  setParameters({ page: key });
}

function NoPages(): ReactNode {
  const starts = SUGGESTED.map((title) => (
    <Button key={title} icon={Plus} onClick={() => startPage({ title, slug: slugify(title) })}>
      {title}
    </Button>
  ));

  return (
    <EmptyState icon={FileText} title="No pages yet" action={starts}>
      Tell readers who writes to them, how to sponsor an issue, or how you correct mistakes.
    </EmptyState>
  );
}

interface RowProps {
  pageKey: string;
  page: PageForm;
  /** Its badges. */
  children: ReactNode;
}

function PageRow({ pageKey, page, children }: RowProps): ReactNode {
  return (
    <li>
      <button
        type="button"
        onClick={() => setParameters({ page: pageKey })}
        className="group flex w-full flex-wrap items-center gap-2 py-3 text-left"
      >
        <span className="min-w-0 flex-1 basis-32 wrap-anywhere">
          <span className="block font-medium group-hover:text-accent">
            {shownTitle(page.title)}
          </span>
          <span className="text-muted text-xs">
            {page.slug ? `/${page.slug}` : 'No address yet'}
          </span>
        </span>
        {children}
      </button>
    </li>
  );
}

function LegalTexts({ pages }: { pages: PageRecord[] }): ReactNode {
  const replace = useAction(async (slug: string, title: string) => {
    const page = pages.find((page) => page.slug === slug);
    if (page) setParameters({ page: page.id });
    else startPage({ slug, title, markdown: await builtInText(slug) });
  }, 'The built-in text could not be loaded');

  return (
    <Section
      title="Legal texts"
      description="A published page at one of these addresses takes the place of the built-in text."
    >
      <ul className="space-y-3">
        {Object.entries(LEGAL_TEXTS).map(([slug, title]) => {
          const page = pages.find((page) => page.slug === slug);
          const verb = page ? 'Edit' : 'Replace';

          return (
            <li key={slug} className="flex items-center justify-between gap-3">
              <p>
                <span className="block font-medium">{title}</span>
                <span className="text-muted text-xs">
                  /{slug} shows {page?.published ? 'your text' : 'the built-in text'}
                </span>
              </p>
              <Button
                size="small"
                aria-label={`${verb} ${title}`}
                onClick={() => replace.run(slug, title)}
              >
                {verb}
              </Button>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

/** The text that the site shows now, to start from. */
async function builtInText(slug: string): Promise<string> {
  const answer = await fetch(`/${slug}`);
  if (!answer.ok) throw new Error(`/${slug} answered ${answer.status}.`);

  const page = new DOMParser().parseFromString(await answer.text(), 'text/html');
  return htmlToMarkdown(page.querySelector('main .prose')?.innerHTML ?? '');
}
