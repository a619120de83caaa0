import { publicSubjectApi } from '../../contract/subjects.ts';
import { cachePublicly } from '../platform/http/caching.ts';
import { notFound } from '../platform/http/errors.ts';
import { implement } from '../platform/http/implement.ts';
import { REFERENCE_TAGS } from '../reference/cve-reference.ts';
import { subjectReference } from '../reference/subject-reference.ts';
import { listCoveredSubjects, matchSubjects, subjectCalled } from '../subjects/look-up.ts';
import { loadDirectory } from '../subjects/store.ts';

export const publicSubjectRoutes = implement(publicSubjectApi, {
  async 'GET /api/subjects'({ services: { db }, query: { q }, c }) {
    const subjects = await (q ? matchSubjects(db, q) : listCoveredSubjects(db));

    cachePublicly(c, ['issues', 'news'], ['q']);
    return subjects;
  },

  async 'GET /api/subjects/:slug'({ services: { db }, params, c }) {
    const directory = await loadDirectory(db);
    const subject = subjectCalled(directory, params.slug);
    if (!subject) throw notFound('Subject');
    const reference = await subjectReference(db, directory, subject);

    cachePublicly(c, REFERENCE_TAGS);
    return reference;
  },
});
