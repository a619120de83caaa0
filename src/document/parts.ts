import { distinctBy } from '../lib/lists.ts';
import { slugify } from '../lib/slug.ts';
import { foldAccents, foldWhitespace } from '../lib/text.ts';
import type { IssueDraft } from './issue.ts';
import { parseMarkdown } from './markdown/parse.ts';
import { headingLevels } from './markdown/render.ts';
import { type Block, type Heading, inlineText, textRun } from './markdown/tree.ts';
import { writeMarkdown, writeOneLine } from './markdown/write.ts';
import type { StoryBlock } from './story-block.ts';

/** A story, a freetext section or the takeaways. */
export interface IssuePart {
  /** Empty for text that stands before the first heading. */
  anchor: string;
  /** Plain text. Empty for text that stands before the first heading. */
  title: string;
  /** The title as one line of markdown, with its links and emphasis. */
  heading: string;
  /** The heading's level on the page, where the issue's title is 1. */
  level: 2 | 3;
  /** What stands under the title. */
  markdown: string;
  story?: StoryBlock;
}

export type IssueBody = Pick<
  IssueDraft,
  'template' | 'title' | 'content' | 'stories' | 'takeaways'
>;

export const TAKEAWAYS_ANCHOR = 'key-takeaways';
export const TAKEAWAYS_TITLE = 'Key Takeaways';

/** The body of an issue, as page, feeds, e-mail and search all divide it. */
export function issueParts(issue: IssueBody): IssuePart[] {
  if (issue.template === 'freetext') return sections(freetextBlocks(issue));

  const parts: IssuePart[] = issue.stories.map((story) => ({
    ...titledPart(story.id, story.title, story.description),
    story,
  }));
  if (issue.takeaways.trim())
    parts.push(titledPart(TAKEAWAYS_ANCHOR, TAKEAWAYS_TITLE, issue.takeaways));
  return parts;
}

/** A freetext issue's body, without a leading heading that only repeats the title. */
export function freetextBlocks({ title, content }: Pick<IssueBody, 'title' | 'content'>): Block[] {
  const blocks = parseMarkdown(content);
  const [first] = blocks;
  const repeatsTitle =
    first?.type === 'heading' &&
    !first.content.some((run) => run.link) &&
    comparable(inlineText(first.content)) === comparable(title);
  return repeatsTitle ? blocks.slice(1) : blocks;
}

function comparable(title: string): string {
  return foldWhitespace(foldAccents(title).replace(/\p{P}/gu, ' '));
}

function titledPart(anchor: string, title: string, markdown: string): IssuePart {
  return { anchor, title, heading: writeOneLine([textRun(title)]), level: 2, markdown };
}

/** The two highest levels of heading start sections. Lower ones stay inside them. */
function sections(blocks: Block[]): IssuePart[] {
  const [highest, second = highest ?? 0] = headingLevels(blocks);
  const definitions = distinctBy(
    blocks.filter((block) => block.type === 'verbatim'),
    labelOf,
  );
  const groups: { heading?: Heading; body: Block[] }[] = [{ body: [] }];

  for (const block of blocks) {
    if (block.type === 'heading' && block.level <= second && inlineText(block.content).trim()) {
      groups.push({ heading: block, body: [] });
    } else if (block.type !== 'verbatim') groups.at(-1)?.body.push(block);
  }

  const uses = new Map<string, number>();
  let isUnderHighest = false;

  return groups.flatMap(({ heading, body }): IssuePart[] => {
    const markdown = writeMarkdown([...body, ...definitionsUsedBy(body, definitions)]);
    if (!heading) return markdown ? [titledPart('', '', markdown)] : [];

    const title = foldWhitespace(inlineText(heading.content));
    const level = heading.level !== highest && isUnderHighest ? 3 : 2;
    isUnderHighest ||= heading.level === highest;
    return [
      {
        anchor: newAnchor(title, uses),
        title,
        heading: writeOneLine(heading.content),
        level,
        markdown,
      },
    ];
  });
}

/** A link may be defined in another section than the one that uses it. */
function definitionsUsedBy(body: Block[], definitions: Block[]): Block[] {
  if (definitions.length === 0) return [];

  const source = squeezed(body.map((block) => block.source).join(''));
  return definitions.filter((definition) => source.includes(labelOf(definition)));
}

function labelOf({ source = '' }: Block): string {
  return squeezed(source.slice(0, source.indexOf(']:') + 1));
}

/** Labels match whatever their case and spacing. */
function squeezed(text: string): string {
  return text.replace(/\s/g, '').toLowerCase();
}

/** The prefix keeps it apart from the page's own ids; no slug holds the double hyphen of a repeat. */
function newAnchor(title: string, uses: Map<string, number>): string {
  const anchor = `section-${slugify(title, 60) || fingerprint(title)}`;
  const count = (uses.get(anchor) ?? 0) + 1;
  uses.set(anchor, count);
  return count === 1 ? anchor : `${anchor}--${count}`;
}

/** Stands in for the slug of a title without Latin letters. Published anchors hold this very sum. */
function fingerprint(title: string): string {
  let hash = 0;
  for (const character of title) hash = (hash * 31 + (character.codePointAt(0) ?? 0)) >>> 0;
  return hash.toString(36);
}
