// As with an issue, a draft saves itself and a published page changes only by a button.
import { map } from 'nanostores';
import pLimit from 'p-limit';
import { finishedPageSchema, type PageRecord } from '../../contract/pages.ts';
import { hasCode, isPassing } from '../api/errors.ts';
import { api } from '../api/index.ts';
import { $parameters, setParameters } from '../navigation.ts';
import { $copies, dropCopy, keepCopy } from './copies.ts';
import {
  changesOf,
  clashesOf,
  formOf,
  hasUnsavedWork,
  isNewPageKey,
  newPageKey,
  type PageField,
  type PageForm,
  type PageWork,
  rebased,
} from './page-work.ts';

/** Requests wait for each other, so none may hang for ever. */
const PATIENT = { timeoutMs: 30_000 };

/** By id: each page as the server last answered it, or null once it is deleted. */
export const $heard = map<Record<string, PageRecord | null>>({});

/** Where a new page's work has gone, once the page has an id. */
const laterKeys = new Map<string, string>();

const inTurn = pLimit(1);

export function presentKey(key: string): string {
  const later = laterKeys.get(key);
  return later ? presentKey(later) : key;
}

/** What is wrong with each field, for a page that is to be published. */
export function complaintsAbout(form: PageForm): Partial<Record<PageField, string>> {
  const complaints = finishedPageSchema.safeParse(form).error?.issues.toReversed() ?? [];
  return Object.fromEntries(complaints.map(({ path, message }) => [path[0], `This ${message}.`]));
}

/** Reads the page again, and tells whether it had changed. */
export function lookAtPage(key: string): Promise<boolean> {
  return inTurn(async () => {
    const known = $heard.get()[key];
    return (await find(key))?.version !== known?.version;
  });
}

/** Sends whatever of a draft the server can take. Clashes and unfinished fields wait. */
export function autosavePage(firstKey: string): Promise<void> {
  return inTurn(async () => {
    const key = presentKey(firstKey);
    const work = $copies.get()[key];
    if (!work || !hasUnsavedWork(work) || $heard.get()[key]?.published) return;

    const page = await (isNewPageKey(key) ? create(key) : find(key));
    if (!page || page.published) return;

    const { slug, ...others } = sendable(page);
    const saved = await send(page, others);
    // Apart, so that an address which is taken holds back no text.
    if (slug) await send(saved, { slug });
  });
}

/** By a button. It brings back a page that was deleted elsewhere. */
export function savePage(firstKey: string, published: boolean): Promise<PageRecord> {
  return inTurn(async () => {
    const key = presentKey(firstKey);
    const page = (await find(key)) ?? (await create(key));
    if (clashesOf(workOn(page), page).length > 0) {
      throw new Error('This page was changed elsewhere. Choose which text to keep.');
    }
    return send(page, { ...changesOf(workOn(page)), published });
  });
}

export function deletePage(id: number): Promise<void> {
  return inTurn(async () => {
    await api('DELETE /api/admin/pages/:id', { params: { id } }, PATIENT);
    $heard.setKey(String(id), null);
    dropCopy(String(id));
  });
}

async function find(key: string): Promise<PageRecord | null> {
  if (isNewPageKey(key)) return null;

  try {
    return hear(await api('GET /api/admin/pages/:id', { params: { id: Number(key) } }, PATIENT));
  } catch (error) {
    if (!hasCode(error, 'NOT_FOUND')) throw error;
    $heard.setKey(key, null);
    return null;
  }
}

/** An empty page under the work's key, so that a request whose answer was lost can be repeated. */
async function create(key: string): Promise<PageRecord> {
  if (!isNewPageKey(key)) return create(moveWork(key, newPageKey(), {}));

  const page = hear(await api('POST /api/admin/pages', { body: { slug: key } }, PATIENT));
  moveWork(key, String(page.id), { base: formOf(page), version: page.version, sent: undefined });
  return page;
}

function moveWork(key: string, later: string, changes: Partial<PageWork>): string {
  keepCopy(later, { ...rebased($copies.get()[key], undefined), ...changes });
  laterKeys.set(key, later);
  if ($parameters.get().page === key) setParameters({ page: later }, { replace: true });
  dropCopy(key);
  return later;
}

function sendable(page: PageRecord): Partial<PageForm> {
  const work = workOn(page);
  const changes = changesOf(work);
  const unfinished = Object.keys(complaintsAbout(work.form)) as PageField[];

  for (const field of [...clashesOf(work, page), ...unfinished]) delete changes[field];
  return changes;
}

async function send(
  page: PageRecord,
  changes: Partial<PageForm> & { published?: boolean },
): Promise<PageRecord> {
  const { id, version } = page;
  const { published, ...sent } = changes;
  const noteAnswer = (record: PageRecord): PageRecord => {
    keepCopy(String(id), { ...workOn(record), sent: undefined });
    return hear(record);
  };
  if (Object.keys(changes).length === 0) return noteAnswer(page);

  keepCopy(String(id), { ...workOn(page), sent });
  try {
    const request = { params: { id }, body: { ...changes, version } };
    return noteAnswer(await api('PUT /api/admin/pages/:id', request, PATIENT));
  } catch (error) {
    if (!isPassing(error)) noteAnswer(page);
    throw error;
  }
}

function hear(page: PageRecord): PageRecord {
  $heard.setKey(String(page.id), page);
  return page;
}

function workOn(page: PageRecord): PageWork {
  return rebased($copies.get()[page.id], page);
}
