import { wordsOf } from '../../document/blocks/kinds/index.ts';
import type { EmailSource } from '../../document/email/issue-email.ts';
import { findCves } from '../../lib/cve.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { findListings } from '../vulnerabilities/facts.ts';
import { withKevRows } from './kev-rows.ts';
import type { StoredIssue } from './queries.ts';

/** All that an issue's e-mail is rendered from. */
export async function emailSource(services: Services, issue: StoredIssue): Promise<EmailSource> {
  const listings = await findListings(services.db, findCves(wordsOf(issue)));

  return {
    issue: await withKevRows(services.db, issue),
    site: await currentSite(services),
    knownExploited: [...listings.keys()],
  };
}
