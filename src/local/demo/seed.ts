import type { Services } from '../../server/platform/services.ts';
import { seedIssues } from './seed-issues.ts';
import { seedNews } from './seed-news.ts';
import { seedSubjects } from './seed-subjects.ts';
import { seedTraffic } from './seed-traffic.ts';

/** Adds fictional issues, news and traffic, dated back from today. A run that was cut off can be repeated. */
export async function seedDemo(services: Services): Promise<void> {
  await seedSubjects(services);
  await seedNews(services);
  await seedIssues(services);
  await seedTraffic(services);
}
