// What the editor decides on the desk also holds for the drafts that have the story already.
import { isDeepStrictEqual } from 'node:util';
import type { StoryChoices } from '../../../contract/beat.ts';
import type { DeskRow, MergeResult } from '../../../contract/desk.ts';
import { ratingOf } from '../../../contract/desk-row.ts';
import { hasSource, isMadeFrom } from '../../../contract/made-from.ts';
import type { Lead } from '../../../contract/reading.ts';
import type { IssueBlock } from '../../../document/blocks/block.ts';
import { withLeadSource, withLink } from '../../../document/lead-source.ts';
import { escapeMarkdown } from '../../../document/markdown/render.ts';
import type { StoryRating } from '../../../document/story-block.ts';
import { editDraft } from '../../issues/current-draft.ts';
import { copyWaivers } from '../../issues/waivers.ts';
import type { Database } from '../../platform/db/database.ts';
import { anyOf } from '../../platform/db/rows-of.ts';
import { notFound } from '../../platform/http/errors.ts';
import type { Services } from '../../platform/services.ts';
import { chooseForStory, resolveStories } from '../../stories/editing.ts';
import { mergeStories, rememberJoinedBlocks, undoMerge } from '../../stories/merges.ts';
import { notePartedSources, splitStory } from '../../stories/split.ts';
import type { JoinedBlocks } from '../../stories/tables.ts';
import { divideClippings } from '../clippings.ts';
import { findStory } from '../list-stories.ts';
import { withoutEmptied } from './sections.ts';

const MAX_OUTLETS = 100;
const RELATED = /^Related: CVE[-\dCVE, ]+$/m;

/** Corrects, hides, keeps or annotates a story, and answers its row. */
export async function chooseOnDesk(
  services: Services,
  storyId: number,
  choices: StoryChoices,
): Promise<DeskRow> {
  const before = await rowOf(services.db, storyId);
  const row = await rowOf(services.db, await chooseForStory(services, storyId, choices));
  const isRerated = choices.severity !== undefined || choices.category !== undefined;
  if (!choices.kept && !isRerated) return row;

  await editDraftsOf(services, row, (blocks) =>
    blocks.flatMap((block) => {
      if (!isMadeFrom(block, row)) return block;
      return choices.kept ? [] : rerated(block, ratingOf(before), ratingOf(row));
    }),
  );
  return row;
}

export async function leadWith(services: Services, storyId: number, lead: Lead): Promise<void> {
  const row = await rowOf(services.db, storyId);

  await editDraftsOf(services, row, (blocks) =>
    blocks.map((block) => {
      if (!isMadeFrom(block, row)) return block;
      if (block.kind === 'story') return withLeadSource(block, lead, lead.publishedDate);
      return block.kind === 'brief' ? withLink(block, lead) : block;
    }),
  );
}

export async function mergeOnDesk(services: Services, storyIds: number[]): Promise<MergeResult> {
  const { groupId, mergeId, notices } = await mergeStories(services, storyIds);
  const row = await rowOf(services.db, groupId);

  const joins: JoinedBlocks[] = [];
  await editDraftsOf(services, row, (blocks, issueId) => {
    const parts = blocks.filter((block) => isMadeFrom(block, row));
    if (parts.length < 2) return blocks;

    notices.push('The draft had both, and now tells the story once.');
    const kept = joined(parts, row);
    const merged = withoutEmptied(
      blocks.flatMap((block) => {
        if (block.id === kept?.id) return kept;
        return parts.includes(block) ? [] : block;
      }),
    );

    // The heading of a section that is now empty is among them.
    const changed = blocks
      .map((block, position) => ({ block, position }))
      .filter(({ block }) => !merged.includes(block));
    if (kept) joins.push({ issueId, joined: kept, parts: changed });
    return merged;
  });
  await rememberJoinedBlocks(services.db, mergeId, joins);
  for (const { issueId, joined, parts } of joins) {
    await copyWaivers(
      services.db,
      issueId,
      parts.map(({ block }) => block.id),
      joined.id,
    );
  }
  return { groupId, mergeId, notices: [...new Set(notices)] };
}

/** Answers the id of the new story. */
export async function splitOnDesk(
  services: Services,
  storyId: number,
  reportIds: number[],
): Promise<number> {
  const newId = await splitStory(services, storyId, reportIds);
  await divide(services.db, await resolveStories(services.db, [storyId, newId]));
  return newId;
}

/** A draft gets back the blocks that were joined. What the editor has written since stays. */
export async function undoMergeOnDesk(services: Services, mergeId: number): Promise<number[]> {
  const { storyIds, joinedBlocks } = await undoMerge(services, mergeId);
  await divide(services.db, storyIds);

  for (const groupId of storyIds) {
    await editDraftsOf(services, { groupId, outlets: [] }, (blocks, issueId) => {
      const join = joinedBlocks.find((one) => one.issueId === issueId);
      return join ? parted(blocks, join) : blocks;
    });
  }
  return storyIds;
}

/** What follows once the parts of a story have been described anew. The first has the former id. */
async function divide(db: Database, storyIds: number[]): Promise<void> {
  await divideClippings(db, storyIds);
  await notePartedSources(db, storyIds);
}

function parted(blocks: IssueBlock[], { joined, parts }: JoinedBlocks): IssueBlock[] {
  const restored = [...blocks];

  for (const { block, position } of parts) {
    const present = restored.find(({ id }) => id === block.id);
    if (!present) restored.splice(position, 0, block);
    else if (isDeepStrictEqual(present, joined)) restored[restored.indexOf(present)] = block;
  }
  return restored;
}

async function rowOf(db: Database, storyId: number): Promise<DeskRow> {
  const [id = storyId] = await resolveStories(db, [storyId]);
  const row = await findStory(db, id);
  if (!row) throw notFound('Story');
  return row;
}

/** Not so an issue that readers have had, even while it is withdrawn. */
async function editDraftsOf(
  services: Services,
  { groupId, outlets }: Pick<DeskRow, 'groupId' | 'outlets'>,
  edit: (blocks: IssueBlock[], issueId: number) => IssueBlock[],
): Promise<void> {
  // A block keeps its story's id when its report is split off, and a typed one has none.
  const links = outlets.flatMap(({ url }) => url || []);
  const drafts = await services.db
    .selectFrom('stories')
    .leftJoin('groups', 'groups.id', 'stories.groupId')
    .innerJoin('newsletters', 'newsletters.id', 'newsletterId')
    .select('newsletterId')
    .distinct()
    .where('status', '=', 'draft')
    .where('firstPublishedAt', 'is', null)
    .where((eb) =>
      eb(eb.fn.coalesce('mergedInto', 'groups.id'), '=', groupId).or(
        'sourceUrl',
        '=',
        anyOf(links),
      ),
    )
    .execute();

  for (const { newsletterId } of drafts) {
    await editDraft(services, newsletterId, ({ blocks }) => ({
      blocks: withoutEmptied(edit(blocks, newsletterId)),
    }));
  }
}

/** Each part of the rating follows the desk, unless the editor has set it in the draft. */
function rerated(block: IssueBlock, before: StoryRating, now: StoryRating): IssueBlock {
  if (block.kind !== 'story') return block;

  const suggested = block.suggested ?? before;
  const follow = <Field extends keyof StoryRating>(field: Field): StoryRating[Field] =>
    block[field] === suggested[field] ? now[field] : block[field];
  return {
    ...block,
    severity: follow('severity'),
    category: follow('category'),
    showRating: follow('showRating'),
    suggested: now,
  };
}

/** A story rather than a brief, and a rewritten one first. It takes in what the editor wrote in the others. */
function joined(parts: IssueBlock[], row: DeskRow): IssueBlock | undefined {
  const stories = parts.filter((part) => part.kind === 'story');
  const kept = stories.find(ownWords) ?? stories[0] ?? parts.find(ownWords) ?? parts[0];
  const others = parts.filter((part) => part !== kept);
  const words = others.map(ownWords);

  if (kept?.kind === 'brief') return { ...kept, markdown: paragraphs([kept.markdown, ...words]) };
  if (kept?.kind !== 'story') return kept;

  const listed = new Set([kept.source, ...kept.otherOutlets.map(({ name }) => name)]);
  const more = row.outlets.filter(
    ({ name, url }) => url && !listed.has(name) && !hasSource(kept, url),
  );
  return {
    ...kept,
    description: paragraphs([kept.description, ...words]),
    note: paragraphs([kept, ...stories.filter((story) => story !== kept)].map(({ note }) => note)),
    otherOutlets: [...kept.otherOutlets, ...more].slice(0, MAX_OUTLETS),
  };
}

/** Empty while the block is as the desk made it. */
function ownWords(block: IssueBlock): string {
  if (block.kind === 'brief') return block.markdown;
  if (block.kind !== 'story') return '';

  return block.description.replace(escapeMarkdown(block.excerpt), '').replace(RELATED, '').trim();
}

function paragraphs(texts: string[]): string {
  return texts.filter((text) => text.trim()).join('\n\n');
}
