import { wordsOf } from '../../document/blocks/kinds/index.ts';
import { type IssueEmail, issueEmail } from '../../document/to-email.ts';
import { findCves } from '../../lib/cve.ts';
import { withKevRows } from '../issues/kev-rows.ts';
import type { StoredIssue } from '../issues/queries.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { findListings } from '../vulnerabilities/facts.ts';

export async function prepareEmail(
  services: Services,
  issue: StoredIssue,
  options: { takesTables?: boolean } = {},
): Promise<IssueEmail> {
  const listings = await findListings(services.db, findCves(wordsOf(issue)));
  return issueEmail(
    await withKevRows(services.db, issue),
    await currentSite(services),
    [...listings.keys()],
    options,
  );
}
