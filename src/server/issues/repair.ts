import type { IssueUpdate, RepairAnswer } from '../../contract/issues.ts';
import type { IssueDraft } from '../../document/issue.ts';
import { repairMarkdown } from '../../document/markdown/repair.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { applyChanges, draftOf } from './draft.ts';
import { changeIssue } from './publish.ts';
import { keepRevision } from './revisions.ts';
import { isUnchanged, writeDraft } from './write-draft.ts';

export async function repairIssue(services: Services, id: number): Promise<RepairAnswer> {
  const now = services.now();
  let wasRepaired = false;
  let originalLength = 0;

  const newsletter = await changeIssue(services, id, async (trx, issue) => {
    const repairs = repairsOf(issue);
    originalLength = issue.content.length;
    wasRepaired = !isUnchanged(issue, { ...draftOf(issue), ...repairs });
    if (!wasRepaired) return;

    await keepRevision(trx, issue, 'repair', now);
    const site = await currentSite({ ...services, db: trx });
    const repaired = applyChanges(issue, repairs satisfies IssueUpdate, site);
    await writeDraft(trx, issue, repaired, now);
  });
  return { wasRepaired, originalLength, repairedLength: newsletter.content.length, newsletter };
}

function repairsOf(draft: IssueDraft): Partial<IssueDraft> {
  if (draft.template === 'freetext') return { content: repairMarkdown(draft.content) };

  return {
    takeaways: repairMarkdown(draft.takeaways),
    stories: draft.stories.map((story) => ({
      ...story,
      description: repairMarkdown(story.description),
    })),
  };
}
