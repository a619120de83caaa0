import type { SponsorReport, Sponsorship } from '../../contract/results.ts';
import { utcDay } from '../../lib/dates.ts';
import { sum } from '../../lib/lists.ts';
import { foldAccents, foldWhitespace } from '../../lib/text.ts';
import { issuePath } from '../../lib/urls.ts';
import { findWebFigures } from '../analytics/issue-figures.ts';
import { listPublished } from '../issues/published.ts';
import type { Services } from '../platform/services.ts';
import { findEmailFigures } from './email-figures.ts';
import { resultsOf } from './results.ts';

/** Every sponsor of a published issue. Names that differ only in case or accents are one sponsor. */
export async function reportSponsors({ db, settings }: Services): Promise<SponsorReport[]> {
  const sponsored = await db
    .selectFrom('passages')
    .select('newsletterId')
    .where('kind', '=', 'sponsor')
    .execute();
  const ids = sponsored.map(({ newsletterId }) => newsletterId);
  const web = await findWebFigures(db, ids);
  const emails = await findEmailFigures(db, ids);
  const reports = new Map<string, SponsorReport>();

  for (const issue of await listPublished(db, { ids })) {
    const { email, parts, ...results } = resultsOf(
      issue,
      settings.site.url,
      web.get(issue.id),
      emails.get(issue.id),
    );
    const isCounted = settings.tracking || results.web.views > 0;
    const sponsors = parts.filter(({ kind }) => kind === 'sponsor');

    // A sponsor may have two places in one issue.
    for (const [key, places] of Map.groupBy(sponsors, ({ title }) => keyOf(title))) {
      const emailClicks = places.flatMap((place) => place.emailClicks ?? []);
      const sponsorship: Sponsorship = {
        issueId: issue.id,
        issueNumber: issue.issueNumber,
        title: issue.title,
        publicationDate: issue.publicationDate,
        url: settings.site.url + issuePath(issue.slug, places[0]?.anchor),
        source: email && (email.service ?? 'typed in'),
        takenOn: email && utcDay(new Date(email.takenAt)),
        recipients: email?.recipients ?? null,
        opens: email?.opens ?? null,
        emailClicks: emailClicks.length > 0 ? sum(emailClicks) : null,
        views: isCounted ? results.web.views : null,
        webClicks: isCounted ? sum(places.map(({ webClicks }) => webClicks)) : null,
      };

      const report = reports.get(key) ?? {
        name: places[0]?.title || 'Unnamed sponsor',
        issues: [],
      };
      report.issues.push(sponsorship);
      reports.set(key, report);
    }
  }
  return [...reports.values()];
}

function keyOf(name: string): string {
  return foldWhitespace(foldAccents(name));
}
