import { subjectApi } from '../../contract/subjects.ts';
import { notFound } from '../platform/http/errors.ts';
import { implement } from '../platform/http/implement.ts';
import { listWrongMentions, subjectReference } from '../reference/subject-reference.ts';
import { linkTo } from '../subjects/directory.ts';
import { loadDirectory, shippedSubjects } from '../subjects/store.ts';
import { editSubjects, judgeMention } from '../workflows/subjects.ts';

/** It brings a dictionary with it. */
const editing = () => import('../subjects/editing.ts');

export const subjectRoutes = implement(subjectApi, {
  async 'POST /api/admin/subjects'({ services, body }) {
    const { addSubject } = await editing();
    return editSubjects(services, (directory) => addSubject(directory, body));
  },

  async 'GET /api/admin/hidden-subjects'({ services: { db } }) {
    return (await loadDirectory(db)).living.filter(({ hidden }) => hidden).map(linkTo);
  },

  async 'GET /api/admin/subjects/:slug'({ services: { db }, params }) {
    const directory = await loadDirectory(db);
    const subject = directory.find(params.slug);
    if (!subject) throw notFound('Subject');

    const { mergedInto } = await editing();
    return {
      ...(await subjectReference(db, directory, subject)),
      hidden: subject.hidden ?? false,
      merged: mergedInto(directory, await shippedSubjects(), subject).map(linkTo),
      wrongMentions: await listWrongMentions(db, subject.slug),
    };
  },

  async 'PUT /api/admin/subjects/:slug'({ services, params, body }) {
    const { editSubject } = await editing();
    return editSubjects(services, (directory) => editSubject(directory, params.slug, body));
  },

  async 'POST /api/admin/subjects/:slug/merge'({ services, params, body }) {
    const { mergeSubjects } = await editing();
    return editSubjects(services, (directory) => mergeSubjects(directory, params.slug, body.into));
  },

  async 'DELETE /api/admin/subjects/:slug/merge'({ services, params }) {
    const [{ undoMerge }, shipped] = [await editing(), await shippedSubjects()];
    return editSubjects(services, (directory) => undoMerge(directory, shipped, params.slug));
  },

  async 'PUT /api/admin/subjects/:slug/mentions'({ services, params, body }) {
    await judgeMention(services, params.slug, body.place, body.wrong);
    return { success: true };
  },
});
