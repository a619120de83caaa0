import type { NewPage, PageRecord } from '../../contract/pages.ts';
import { foldWhitespace } from '../../lib/text.ts';
import type { UnfinishedPicture } from '../rich-text/pictures/unfinished.ts';

export const PAGE_FIELDS = ['title', 'markdown', 'slug', 'inFooter'] as const;

export type PageField = (typeof PAGE_FIELDS)[number];
export type PageForm = Pick<NewPage, PageField>;

export interface PageWork {
  form: PageForm;
  /** The form as the server had it: the base of every merge. An earlier release kept none. */
  base?: Partial<PageForm>;
  /** The page's version when it was last heard from. */
  version?: number;
  /** A save that may have arrived without an answer. */
  sent?: Partial<PageForm>;
  pictures?: UnfinishedPicture[];
}

const BLANK: PageForm = { title: '', slug: '', markdown: '', inFooter: true };

/** It is also the page's slug, until the editor has given it one. */
export function newPageKey(): string {
  return `new-${Date.now()}`;
}

export function isNewPageKey(key: string): boolean {
  return /^new-\d{13}$/.test(key);
}

export function formOf({ title, slug, markdown, inFooter }: PageForm): PageForm {
  return { title, slug: isNewPageKey(slug) ? '' : slug, markdown, inFooter };
}

export function startWork(start: Partial<PageForm> = {}): PageWork {
  const form = { ...BLANK, ...start };
  return { form, base: form };
}

/** What has been changed here, as the server would store it. */
export function changesOf({ form, base }: PageWork): Partial<PageForm> {
  const tidy = tidied(form);
  const changed = PAGE_FIELDS.filter((field) => tidy[field] !== base?.[field]);
  return Object.fromEntries(changed.map((field) => [field, tidy[field]]));
}

export function hasUnsavedWork(work: PageWork): boolean {
  const { sent, pictures = [] } = work;
  return Object.keys({ ...changesOf(work), ...sent }).length + pictures.length > 0;
}

/** Merges in what was changed elsewhere. A field that both sides changed keeps its old base. */
export function rebased(work: PageWork | undefined, page: PageRecord | undefined): PageWork {
  if (!page) return work ?? startWork();

  const { version } = page;
  const stored = formOf(page);
  if (!work) return { form: stored, base: stored, version };
  if (version < (work.version ?? 0)) return work;

  const [form, mine] = [{ ...work.form }, tidied(work.form)];
  const base = { ...(work.base ?? (version === work.version && stored)) };

  for (const field of PAGE_FIELDS) {
    const theirs = { [field]: stored[field] };
    const isOwn = [mine, base, work.sent].some((side) => side?.[field] === stored[field]);

    if (isOwn) Object.assign(base, theirs);
    else if (mine[field] === base[field])
      for (const side of [form, base]) Object.assign(side, theirs);
  }
  return { ...work, form, base, version, sent: version === work.version ? work.sent : undefined };
}

/** The fields that were changed both here and elsewhere, in work that is rebased on the page. */
export function clashesOf({ base, version }: PageWork, page: PageRecord | undefined): PageField[] {
  if (!page || version !== page.version) return [];
  return PAGE_FIELDS.filter((field) => base?.[field] !== formOf(page)[field]);
}

function tidied(form: PageForm): PageForm {
  return { ...form, title: foldWhitespace(form.title) };
}
