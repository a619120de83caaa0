import { sum } from '../../lib/lists.ts';
import { slugify } from '../../lib/slug.ts';
import type { SubjectKind } from '../../lib/subjects.ts';
import { listPublished } from '../../server/issues/published.ts';
import type { Services } from '../../server/platform/services.ts';
import { storeEmailFigures } from '../../server/sending/email-figures.ts';
import { readResults } from '../../server/sending/results.ts';
import type { Name } from '../../server/subjects/directory.ts';
import { storeSubjects } from '../../server/subjects/store.ts';
import { seedIssues } from './seed-issues.ts';
import { seedNews } from './seed-news.ts';
import { seedTraffic } from './seed-traffic.ts';

/** Each with its name and aliases. No real list knows the demo's. */
const SUBJECTS: [SubjectKind, string, ...string[]][] = [
  ['vendor', 'Quillgate'],
  ['vendor', 'Inkmarsh'],
  ['vendor', 'Corvane'],
  ['vendor', 'Tessaly'],
  ['product', 'Larkspindle'],
  ['actor', 'Paper Heron', 'Folded Crane'],
  ['actor', 'Tin Orchard', 'Rustpear'],
  ['malware', 'Gloamstealer'],
  ['malware', 'SlateMoth'],
];

/** Adds fictional issues, news and traffic, dated back from today. A run that was cut off can be repeated. */
export async function seedDemo(services: Services): Promise<void> {
  await seedSubjects(services);
  await seedNews(services);
  await seedIssues(services);
  await seedTraffic(services);
  await seedResults(services);
}

async function seedSubjects({ db }: Services): Promise<void> {
  const named = (text: string): Name => ({ text, sources: ['editor'], ordinary: false });

  await storeSubjects(
    db,
    SUBJECTS.map(([kind, name, ...aliases]) => ({
      slug: slugify(name),
      kind,
      vendor: null,
      names: [named(name), ...aliases.map(named)],
      mergedInto: null,
    })),
  );
}

/** Invented figures for each e-mail, in step with its page's, as if the editor had typed them in. */
async function seedResults(services: Services): Promise<void> {
  for (const issue of await listPublished(services.db)) {
    const { web, parts } = await readResults(services, issue);
    const recipients = 1840 + 67 * issue.issueNumber;
    const links = parts.flatMap(({ url, webClicks }, at) =>
      url ? { url, clicks: 7 * webClicks + (at % 5) + 3 } : [],
    );

    await storeEmailFigures(services, issue.id, null, {
      recipients,
      opens: Math.round(recipients * 0.44) + web.views,
      clicks: sum(links.map(({ clicks }) => clicks)),
      links,
      hasEveryLink: true,
    });
  }
}
