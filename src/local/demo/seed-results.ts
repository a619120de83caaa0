import { sum } from '../../lib/lists.ts';
import { listPublished } from '../../server/issues/published.ts';
import type { Services } from '../../server/platform/services.ts';
import { storeEmailFigures } from '../../server/sending/email-figures.ts';
import { readResults } from '../../server/sending/results.ts';

/** Invented figures for each e-mail, in step with its page's, as if the editor had typed them in. */
export async function seedResults(services: Services): Promise<void> {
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
