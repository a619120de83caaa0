import type { RepairAnswer, RepairPreview } from '../../contract/issues.ts';
import type { IssueBlock } from '../../document/blocks/block.ts';
import { mapMarkdown, textsOf } from '../../document/blocks/kinds/index.ts';
import { withFollowing } from '../../document/followed.ts';
import { repairMarkdown } from '../../document/markdown/repair.ts';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { changeIssue } from './publish.ts';
import { findIssue } from './queries.ts';
import { keepRevision } from './revisions.ts';
import { specifiedBody } from './specified-body.ts';
import { refuseStaleVersion, writeDraft } from './write-draft.ts';

export async function previewRepair(db: Database, id: number): Promise<RepairPreview> {
  const { version, blocks } = await findIssue(db, id);
  return { version, changes: changesBetween(blocks, repaired(blocks, true)) };
}

/** `seenVersion` is that of the preview. Without one, no quoted markup becomes a link. */
export async function repairIssue(
  services: Services,
  id: number,
  seenVersion: number | undefined,
): Promise<RepairAnswer> {
  const now = services.now();
  let wasRepaired = false;
  let originalLength = 0;

  const newsletter = await changeIssue(services, id, async (trx, issue, site) => {
    refuseStaleVersion(issue, seenVersion);
    const blocks = repaired(issue.blocks, seenVersion !== undefined);
    originalLength = specifiedBody(issue, site).content.length;
    wasRepaired = changesBetween(issue.blocks, blocks).length > 0;
    if (!wasRepaired) return;

    await keepRevision(trx, issue, 'repair', now);
    await writeDraft(trx, issue, withFollowing(issue, { blocks }), now);
  });
  return { wasRepaired, originalLength, repairedLength: newsletter.content.length, newsletter };
}

function repaired(blocks: IssueBlock[], makesLinks: boolean): IssueBlock[] {
  return blocks.map((block) => mapMarkdown(block, (text) => repairMarkdown(text, { makesLinks })));
}

function changesBetween(old: IssueBlock[], blocks: IssueBlock[]): RepairPreview['changes'] {
  return blocks.flatMap((block, index) => {
    const texts = new Map(textsOf(old[index] ?? block, 'markdownFields'));
    return textsOf(block, 'markdownFields')
      .map(([field, after]) => ({
        blockId: block.id,
        field,
        before: texts.get(field) ?? '',
        after,
      }))
      .filter(({ before, after }) => before !== after);
  });
}
