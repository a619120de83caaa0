import type { IssueBrief, IssueRecord, RepairAnswer } from '../../../contract/issues.ts';
import type { IssueDraft } from '../../../document/issue.ts';
import { ApiError } from '../../api/errors.ts';

export const ISSUES_PATH = '/api/admin/newsletters';

/** One admin call. A failure is thrown as an ApiError. */
export type Call = <T>(
  method: 'get' | 'post' | 'put' | 'delete',
  path: string,
  body?: object,
) => Promise<T>;

interface UpdateOptions {
  version: number;
  autosave: boolean;
  correction?: string;
}

export interface IssueApi {
  list(): Promise<IssueBrief[]>;
  find(id: number): Promise<IssueRecord>;
  create(draft: IssueDraft, slug: string): Promise<IssueRecord>;
  update(id: number, draft: IssueDraft, options: UpdateOptions): Promise<IssueRecord>;
  publish(id: number): Promise<IssueRecord>;
  unpublish(id: number): Promise<IssueRecord>;
  schedule(id: number, at: Date): Promise<IssueRecord>;
  unschedule(id: number): Promise<IssueRecord>;
  repair(id: number): Promise<RepairAnswer>;
  restore(id: number, revisionId: number, version: number): Promise<IssueRecord>;
  delete(id: number): Promise<unknown>;
}

export function issueApi(call: Call): IssueApi {
  return {
    list: () => call('get', `${ISSUES_PATH}?view=brief`),
    find: (id) => call('get', `${ISSUES_PATH}/${id}`),
    create: (draft, slug) => call('post', ISSUES_PATH, { ...draft, slug, published: false }),
    update: (id, draft, options) => call('put', `${ISSUES_PATH}/${id}`, { ...draft, ...options }),
    publish: (id) => call('put', `${ISSUES_PATH}/${id}/publish`),
    unpublish: (id) => call('put', `${ISSUES_PATH}/${id}/unpublish`),
    schedule: (id, at) => call('put', `${ISSUES_PATH}/${id}/schedule`, { at: at.toISOString() }),
    unschedule: (id) => call('delete', `${ISSUES_PATH}/${id}/schedule`),
    repair: (id) => call('post', `${ISSUES_PATH}/${id}/repair-content`),
    restore: (id, revisionId, version) =>
      call('post', `${ISSUES_PATH}/${id}/revisions/${revisionId}/restore`, { version }),
    delete: (id) => call('delete', `${ISSUES_PATH}/${id}`),
  };
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

/** No answer came, or the server was unwell: the same request may work later. */
export function isPassing(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500);
}
