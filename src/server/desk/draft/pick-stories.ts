import { type DeskRow, type Range, STORIES_PER_ISSUE } from '../../../contract/desk.ts';
import { isMadeFrom } from '../../../contract/made-from.ts';
import { blocksOfKind, type IssueBlock } from '../../../document/blocks/block.ts';
import { findScheduledBlocks } from '../../issues/schedule.ts';
import type { Services } from '../../platform/services.ts';
import { listFollowUps } from '../follow-ups.ts';
import { listStories } from '../list-stories.ts';
import type { RankedRow } from '../read-rows.ts';
import { FEW_CVES, inVariedOrder, withoutRepeats } from './pick-varied.ts';

const CANDIDATES = 120;
const BRIEFS_PER_ISSUE = 8;

/** Further criticals become briefs, so that an issue is more than a list of patches. */
const MAX_CRITICAL_STORIES = 5;

/** An imported archive can raise dozens. The newest are stories, and the next few briefs. */
const FOLLOW_UPS = { stories: 3, briefs: 5 };

/** These would seldom get in by rank, having one outlet each. */
const TRUSTED_BRIEFS = 3;

export interface Picks {
  stories: DeskRow[];
  briefs: DeskRow[];
}

/** What `blocks` lacks of a full issue. Asked again with those added, it picks nothing. */
export async function pickStories(
  services: Services,
  range: Range,
  blocks: IssueBlock[],
): Promise<Picks> {
  const query = { ...range, view: 'open' as const, limit: CANDIDATES, offset: 0 };
  const { stories: desk } = await listStories(services, { ...query, genre: 'report' });
  const kept = await listStories(services, { ...query, view: 'kept' });
  const inbox = await listStories(services, { ...query, view: 'inbox' });
  const trusted = await listStories(services, { ...query, view: 'trusted', limit: 20 });
  const followUps = await listFollowUps(services, query);
  // A scheduled issue has covered nothing yet, but goes out before this one.
  const planned = [...blocks, ...(await findScheduledBlocks(services.db))];

  // That a covered CVE is now being exploited is news again.
  const exploited = new Set(followUps.map(({ followUp }) => followUp));
  const isEligible = ({ row }: RankedRow): boolean =>
    !row.hidden && row.kept === null && row.coverage.every(({ through }) => exploited.has(through));
  const isInDraft = (row: DeskRow): boolean => planned.some((block) => isMadeFrom(block, row));

  const picks: Picks = { stories: [], briefs: [] };
  const picked = (): DeskRow[] => [...picks.stories, ...picks.briefs];
  const isNew = (row: DeskRow): boolean =>
    !isInDraft(row) && !picked().some(({ groupId }) => groupId !== null && groupId === row.groupId);
  const stories = () => [...blocksOfKind('story', blocks), ...picks.stories];
  const briefCount = (): number => blocksOfKind('brief', blocks).length + picks.briefs.length;

  // What the editor has asked for comes first.
  picks.stories.push(...rowsOf(kept.stories).filter((row) => row.kept === 'due' && isNew(row)));
  for (const row of rowsOf(inbox.stories).filter(isWaitingLink).filter(isNew)) {
    // A page that could not be read has nothing to start a story with.
    const isStory = row.excerpt !== '' && stories().length < STORIES_PER_ISSUE;
    picks[isStory ? 'stories' : 'briefs'].push(row);
  }

  const candidates = desk.filter(isEligible).filter(({ row }) => row.run?.kind !== 'advisories');
  followUps.slice(0, FOLLOW_UPS.stories + FOLLOW_UPS.briefs).forEach((followUp, index) => {
    const row = reportOn(followUp, rowsOf(candidates)) ?? followUp;
    if (isInDraft(followUp) || !isNew(row)) return;
    picks[index < FOLLOW_UPS.stories ? 'stories' : 'briefs'].push(row);
  });

  const taken = [...rowsOf(desk).filter(isInDraft), ...picked()];
  const varied = inVariedOrder(
    candidates.filter(({ row }) => isNew(row)),
    taken,
  );
  for (const row of varied) {
    if (stories().length >= STORIES_PER_ISSUE) break;

    const criticals = stories().filter(({ severity }) => severity === 'critical').length;
    if (row.severity !== 'critical' || criticals < MAX_CRITICAL_STORIES) picks.stories.push(row);
  }

  const others = varied.filter(isNew);
  // Variety must not cost the reader a flaw that is being exploited.
  const told = picks.stories.flatMap(({ cves }) => (cves.length <= FEW_CVES ? cves : []));
  const urgent = withoutRepeats(
    others.filter(
      ({ severity, cves }) => severity === 'critical' && !cves.some((id) => told.includes(id)),
    ),
    rowsOf(desk),
  );
  const lane = rowsOf(trusted.stories.filter(isEligible)).filter(isNew).slice(0, TRUSTED_BRIEFS);
  const rest = others.filter((row) => !urgent.includes(row));
  const room = Math.max(0, BRIEFS_PER_ISSUE - briefCount() - urgent.length - lane.length);
  for (const row of [...urgent, ...rest.slice(0, room), ...lane, ...rest]) {
    if (briefCount() < BRIEFS_PER_ISSUE && isNew(row)) picks.briefs.push(row);
  }
  return picks;
}

/** That an issue has named its CVE is no reason to pass over what the editor saved. */
function isWaitingLink({ kept, coverage, cves }: DeskRow): boolean {
  return kept !== 'waiting' && coverage.every(({ through }) => cves.includes(through));
}

/** This week's reports on the CVE say more than CISA's entry, unless they are about many others. */
function reportOn({ followUp }: DeskRow, rows: DeskRow[]): DeskRow | undefined {
  return rows.find(({ cves }) => cves.length <= FEW_CVES && cves.includes(followUp ?? ''));
}

function rowsOf(ranked: RankedRow[]): DeskRow[] {
  return ranked.map(({ row }) => row);
}
