import type { BodyOf, Caller } from '../../../contract/api.ts';

type Update = BodyOf<'PUT /api/admin/newsletters/:id'>;

/** Requests wait for each other, so none may hang for ever. */
const PATIENT = { timeoutMs: 30_000 };

export type IssueApi = ReturnType<typeof issueApi>;

export function issueApi(call: Caller<typeof PATIENT>) {
  const of = (id: number) => ({ params: { id } });

  return {
    state: (open?: number) => call('GET /api/admin/desk/draft', { query: { open } }, PATIENT),
    find: (id: number) => call('GET /api/admin/newsletters/:id', of(id), PATIENT),
    create: (body: BodyOf<'POST /api/admin/newsletters'>) =>
      call('POST /api/admin/newsletters', { body }, PATIENT),
    update: (id: number, body: Update) =>
      call('PUT /api/admin/newsletters/:id', { ...of(id), body }, PATIENT),
    publish: (id: number) => call('PUT /api/admin/newsletters/:id/publish', of(id), PATIENT),
    unpublish: (id: number) => call('PUT /api/admin/newsletters/:id/unpublish', of(id), PATIENT),
    schedule: (id: number, at: Date) =>
      call(
        'PUT /api/admin/newsletters/:id/schedule',
        { ...of(id), body: { at: at.toISOString() } },
        PATIENT,
      ),
    unschedule: (id: number) => call('DELETE /api/admin/newsletters/:id/schedule', of(id), PATIENT),
    previewRepair: (id: number) =>
      call('GET /api/admin/newsletters/:id/repair-content', of(id), PATIENT),
    repair: (id: number, version: number) =>
      call(
        'POST /api/admin/newsletters/:id/repair-content',
        { ...of(id), query: { version } },
        PATIENT,
      ),
    /** Puts unsaved edits into the history, and leaves the issue as it is. */
    keepRevision: (id: number, body: Update) =>
      call('POST /api/admin/newsletters/:id/revisions', { ...of(id), body }, PATIENT),
    restore: (id: number, revisionId: number) =>
      call(
        'POST /api/admin/newsletters/:id/revisions/:revisionId/restore',
        { params: { id, revisionId }, body: {} },
        PATIENT,
      ),
    delete: (id: number) => call('DELETE /api/admin/newsletters/:id', of(id), PATIENT),
  };
}
