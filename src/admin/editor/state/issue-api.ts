import type { Caller } from '../../../contract/api.ts';
import type {
  IssueBrief,
  IssueRecord,
  IssueUpdate,
  RepairAnswer,
  RepairPreview,
} from '../../../contract/issues.ts';
import type { Correction, IssueContent } from '../../../document/issue.ts';
import { ApiError } from '../../api/errors.ts';

type UpdateOptions = Pick<
  IssueUpdate,
  'version' | 'autosave' | 'keepRevision' | 'address' | 'correction' | 'correctionDate'
>;

export interface IssueApi {
  list(): Promise<IssueBrief[]>;
  find(id: number): Promise<IssueRecord>;
  create(draft: IssueContent, slug: string): Promise<IssueRecord>;
  update(id: number, draft: Partial<IssueContent>, options: UpdateOptions): Promise<IssueRecord>;
  publish(id: number): Promise<IssueRecord>;
  unpublish(id: number): Promise<IssueRecord>;
  schedule(id: number, at: Date): Promise<IssueRecord>;
  unschedule(id: number): Promise<IssueRecord>;
  setCorrections(id: number, corrections: Correction[], version: number): Promise<IssueRecord>;
  previewRepair(id: number): Promise<RepairPreview>;
  repair(id: number, version: number): Promise<RepairAnswer>;
  /** Puts unsaved edits into the history, and leaves the issue as it is. */
  keepRevision(id: number, draft: IssueContent): Promise<unknown>;
  restore(id: number, revisionId: number, version: number): Promise<IssueRecord>;
  delete(id: number): Promise<unknown>;
}

/** Requests wait for each other, so none may hang for ever. */
const PATIENT = { timeoutMs: 30_000 };

export function issueApi(call: Caller<typeof PATIENT>): IssueApi {
  const of = (id: number) => ({ params: { id } });

  return {
    list: () => call('GET /api/admin/newsletters', { query: { view: 'brief' } }, PATIENT),
    find: (id) => call('GET /api/admin/newsletters/:id', of(id), PATIENT),
    create: (draft, slug) =>
      call('POST /api/admin/newsletters', { body: { ...draft, slug, published: false } }, PATIENT),
    update: (id, draft, options) =>
      call(
        'PUT /api/admin/newsletters/:id',
        { ...of(id), body: { ...draft, ...options } },
        PATIENT,
      ),
    publish: (id) => call('PUT /api/admin/newsletters/:id/publish', of(id), PATIENT),
    unpublish: (id) => call('PUT /api/admin/newsletters/:id/unpublish', of(id), PATIENT),
    schedule: (id, at) =>
      call(
        'PUT /api/admin/newsletters/:id/schedule',
        { ...of(id), body: { at: at.toISOString() } },
        PATIENT,
      ),
    unschedule: (id) => call('DELETE /api/admin/newsletters/:id/schedule', of(id), PATIENT),
    setCorrections: (id, corrections, version) =>
      call(
        'PUT /api/admin/newsletters/:id',
        { ...of(id), body: { corrections, version } },
        PATIENT,
      ),
    previewRepair: (id) => call('GET /api/admin/newsletters/:id/repair-content', of(id), PATIENT),
    repair: (id, version) =>
      call(
        'POST /api/admin/newsletters/:id/repair-content',
        { ...of(id), query: { version } },
        PATIENT,
      ),
    keepRevision: (id, draft) =>
      call('POST /api/admin/newsletters/:id/revisions', { ...of(id), body: draft }, PATIENT),
    restore: (id, revisionId, version) =>
      call(
        'POST /api/admin/newsletters/:id/revisions/:revisionId/restore',
        { params: { id, revisionId }, body: { version } },
        PATIENT,
      ),
    delete: (id) => call('DELETE /api/admin/newsletters/:id', of(id), PATIENT),
  };
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

/** No answer came, or the server was unwell: the same request may work later. */
export function isPassing(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500);
}
