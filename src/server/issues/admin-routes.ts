import * as z from 'zod';
import { issueUpdateSchema, newIssueSchema } from '../../contract/issues.ts';
import { MB } from '../../lib/bytes.ts';
import { instant, queryNumber } from '../../lib/fields.ts';
import { invalid } from '../platform/http/errors.ts';
import { parseInput, readId, readJson, readQuery } from '../platform/http/input.ts';
import { type RequestContext, router } from '../platform/http/router.ts';
import { createIssue } from './create.ts';
import { deleteIssue, publishIssue, unpublishIssue } from './publish.ts';
import { findIssue, findRecord, listIssues } from './queries.ts';
import { repairIssue } from './repair.ts';
import { findRevision, listRevisions } from './revisions.ts';
import { cancelSchedule, scheduleIssue } from './schedule.ts';
import { restoreRevision, updateIssue } from './update.ts';

const MAX_ISSUE_BYTES = 2 * MB;

const listQuery = z.object({
  view: z.enum(['full', 'brief'], 'must be full or brief').default('full'),
  page: queryNumber(1, 100_000).default(1),
  limit: queryNumber(1, 10_000).default(10_000),
});

export const newsletterAdminRoutes = router();
const routes = newsletterAdminRoutes.basePath('/api/admin/newsletters');

routes.get('/', async (c) => {
  const { view, page, limit } = readQuery(c, listQuery);
  const range = { limit, offset: (page - 1) * limit };
  return c.json(await listIssues(c.env.services, { brief: view === 'brief', ...range }));
});

routes.post('/', async (c) => {
  const input = await readIssue(c, newIssueSchema);
  return c.json(await createIssue(c.env.services, input), 201);
});

routes.get('/:id', async (c) => c.json(await findRecord(c.env.services, readId(c))));

routes.put('/:id', async (c) => {
  const id = readId(c);
  const update = await readIssue(c, issueUpdateSchema);
  return c.json(await updateIssue(c.env.services, id, update));
});

routes.delete('/:id', async (c) => {
  await deleteIssue(c.env.services, readId(c), c.env.clientAddress);
  return c.json({ success: true });
});

routes.put('/:id/publish', async (c) =>
  c.json(await publishIssue(c.env.services, readId(c), c.env.clientAddress)),
);

routes.put('/:id/unpublish', async (c) =>
  c.json(await unpublishIssue(c.env.services, readId(c), c.env.clientAddress)),
);

routes.put('/:id/schedule', async (c) => {
  const id = readId(c);
  const { at } = await readJson(c, z.object({ at: instant }));
  return c.json(await scheduleIssue(c.env.services, id, new Date(at)));
});

routes.delete('/:id/schedule', async (c) =>
  c.json(await cancelSchedule(c.env.services, readId(c))),
);

routes.post('/:id/repair-content', async (c) =>
  c.json(await repairIssue(c.env.services, readId(c))),
);

routes.get('/:id/revisions', async (c) => {
  const { db } = c.env.services;
  const issue = await findIssue(db, readId(c));
  return c.json(await listRevisions(db, issue.id));
});

routes.get('/:id/revisions/:revisionId', async (c) =>
  c.json(await findRevision(c.env.services.db, readId(c), readId(c, 'revisionId'))),
);

routes.post('/:id/revisions/:revisionId/restore', async (c) => {
  const [id, revisionId] = [readId(c), readId(c, 'revisionId')];
  const { version } = await readJson(c, issueUpdateSchema.pick({ version: true }));
  return c.json(await restoreRevision(c.env.services, id, revisionId, version));
});

/** `stories` may come as a JSON string. */
async function readIssue<T>(c: RequestContext, schema: z.ZodType<T>): Promise<T> {
  const body = await readJson(
    c,
    z.looseObject({}, 'The body must be a JSON object'),
    MAX_ISSUE_BYTES,
  );
  if (typeof body.stories !== 'string') return parseInput(schema, body);

  let stories: unknown;
  try {
    stories = JSON.parse(body.stories);
  } catch {
    throw invalid('stories: must be a list of stories, or such a list as JSON text.');
  }
  return parseInput(schema, { ...body, stories });
}
