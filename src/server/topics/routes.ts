import * as z from 'zod';
import { MB } from '../../lib/bytes.ts';
import { readJson } from '../platform/http/input.ts';
import { router } from '../platform/http/router.ts';
import { askForTopics } from './ask-service.ts';
import { extractTopics } from './extract.ts';

export const topicRoutes = router();

const analysisSchema = z.object({
  content: z.string('must be text').trim().min(1, 'must not be empty'),
});

topicRoutes.post('/api/admin/analyze-content', async (c) => {
  const { services } = c.env;
  const { content } = await readJson(c, analysisSchema, 2 * MB);

  const { ai } = services.settings;
  const topics = ai ? await askForTopics(services, ai, content) : extractTopics(content);
  return c.json({ topicsSummary: topics.join(', '), source: ai ? 'ai' : 'local' });
});
