import { subjectApi } from '../../contract/subjects.ts';
import { notFound } from '../platform/http/errors.ts';
import { implement } from '../platform/http/implement.ts';
import { listWrongMentions, subjectReference } from '../reference/subject-reference.ts';
import { editSubjects, judgeMention } from '../workflows/subjects.ts';

/** It brings a dictionary with it. */
const editing = () => import('../subjects/editing.ts');

export const subjectRoutes = implement(subjectApi, {
  async 'POST /api/admin/subjects'({ services, body }) {
    const { addSubject } = await editing();
    return editSubjects(services, (directory) => addSubject(directory, body));
  },

  async 'GET /api/admin/subjects/:slug'({ services: { db }, params }) {
    const reference = await subjectReference(db, params.slug);
    if (!reference) throw notFound('Subject');

    return { ...reference, wrongMentions: await listWrongMentions(db, reference.slug) };
  },

  async 'PUT /api/admin/subjects/:slug'({ services, params, body }) {
    const { editSubject } = await editing();
    return editSubjects(services, (directory) => editSubject(directory, params.slug, body));
  },

  async 'POST /api/admin/subjects/:slug/merge'({ services, params, body }) {
    const { mergeSubjects } = await editing();
    return editSubjects(services, (directory) => mergeSubjects(directory, params.slug, body.into));
  },

  async 'PUT /api/admin/subjects/:slug/mentions'({ services, params, body }) {
    await judgeMention(services, params.slug, body.place, body.wrong);
    return { success: true };
  },
});
