import type { Check } from '../../contract/checks.ts';
import { blocksOfKind } from '../../document/blocks/block.ts';
import { emailForService } from '../../document/email/issue-email.ts';
import { sitePlaceholders } from '../../document/site-placeholders.ts';
import { UNNUMBERED } from '../../lib/issue-number.ts';
import { distinctBy } from '../../lib/lists.ts';
import { emailSource } from '../issues/email-source.ts';
import { withKevRows } from '../issues/kev-rows.ts';
import type { StoredIssue } from '../issues/queries.ts';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { checkBlocks, missingAltText } from './block-checks.ts';
import { fieldsOf } from './fields.ts';
import { checkLinks } from './link-checks.ts';
import { checkOwnLinks } from './own-links.ts';
import { checkRecords } from './record-checks.ts';
import { checkSources } from './source-checks.ts';
import { checkStories } from './story-checks.ts';
import { malformedCves, placeholders } from './text-checks.ts';

/** Gmail clips at 102 kB, and the mailing service adds markup of its own. */
const EMAIL_WARNING_BYTES = 85_000;

export async function checkIssue(
  services: Services,
  issue: StoredIssue,
  { fetchLinks }: { fetchLinks: boolean },
): Promise<Check[]> {
  const { db } = services;
  const fields = fieldsOf(issue);
  const latestYear = Math.max(
    services.now().getUTCFullYear(),
    Number(issue.publicationDate.slice(0, 4)),
  );

  const checks = [
    ...(await repeatedNumber(db, issue)),
    ...fields.flatMap((field) => [...malformedCves(field, latestYear), ...placeholders(field)]),
    ...fields.flatMap(missingAltText),
    ...(await checkRecords(services, fields, fetchLinks)),
    ...(await checkStories(db, blocksOfKind('story', issue.blocks))),
    ...(await checkSources(services, issue, fields)),
    ...checkBlocks(await withKevRows(db, issue)),
    ...(await checkLinks(services, fields, fetchLinks)),
    ...(await checkOwnLinks(db, fields, issue.slug)),
    ...(await longEmail(services, issue)),
  ];

  // A fault in both the title and the description of a story is told once.
  const distinct = distinctBy(checks, ({ message }) => message);

  // A new draft has one of these for every story, and they would bury the rest.
  const isRoutine = ({ code }: Check): number => Number(code === 'NOT_REWRITTEN');
  return distinct.sort((a, b) => isRoutine(a) - isRoutine(b));
}

async function repeatedNumber(db: Database, { id, issueNumber }: StoredIssue): Promise<Check[]> {
  if (issueNumber === UNNUMBERED) return [];

  const other = await db
    .selectFrom('newsletters')
    .select(['title', 'status'])
    .where('issueNumber', '=', issueNumber)
    .where('id', '!=', id)
    .orderBy('id')
    .executeTakeFirst();
  if (!other) return [];

  const message = `Issue number ${issueNumber} is repeated: “${other.title}” (${other.status}) has it too.`;
  return [{ code: 'REPEATED_ISSUE_NUMBER', message, place: { field: 'issueNumber' } }];
}

async function longEmail(services: Services, issue: StoredIssue): Promise<Check[]> {
  const { styles, body } = emailForService(await emailSource(services, issue));
  const bytes = Buffer.byteLength(styles + body);
  if (bytes < EMAIL_WARNING_BYTES) return [];

  const message = `The e-mail has ${Math.round(bytes / 1000)} kB of HTML before your mail service adds its own. Gmail clips messages at 102 kB.`;
  return [
    {
      code: 'EMAIL_NEAR_CLIPPING',
      message,
      place: { field: 'content' },
    },
  ];
}

/** An issue's page and e-mail carry the site's addresses, whatever the issue itself says. */
export async function checkSite(services: Services): Promise<Check[]> {
  const found = sitePlaceholders(await currentSite(services));
  if (found.length === 0) return [];

  const list = new Intl.ListFormat('en').format(found.map(({ label, url }) => `${label} (${url})`));
  const message = `Readers would get a placeholder for ${list}. An administrator can change that in the Settings tab.`;
  return [{ code: 'PLACEHOLDER_LEFT', message, place: { field: 'settings' } }];
}
