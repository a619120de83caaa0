import { takeawayBlocks } from '../../src/document/blocks/templates.ts';
import { DEFAULT_TAKEAWAYS, type PublishedIssue } from '../../src/document/issue.ts';
import { DEFAULT_SITE } from '../../src/document/site.ts';
import { newStoryBlock, type StoryBlock } from '../../src/document/story-block.ts';
import { topicsFor } from '../../src/document/topics.ts';
import { after, DAY, utcDay } from '../../src/lib/dates.ts';
import { CATEGORIES, SEVERITIES } from '../../src/lib/rating.ts';
import { readSettings } from '../../src/server/platform/settings.ts';

const STORIES = 12;
const WORDS_PER_STORY = 110;

const SYLLABLES = [...'bdfgklmnprst'].flatMap((first) =>
  [...'aeiou'].map((vowel) => first + vowel),
);

export const SAMPLE_SITE = {
  ...DEFAULT_SITE,
  ...readSettings({ SITE_URL: 'https://watch.example' }).site,
};

/** Twelve stories of made-up words, about 15 KB of markdown. A number always gives the same issue. */
export function sampleIssue(issueNumber: number): PublishedIssue {
  const stories = Array.from({ length: STORIES }, (_, at) =>
    sampleStory(issueNumber * STORIES + at),
  );
  return {
    id: issueNumber,
    slug: `issue-${issueNumber}`,
    title: words(issueNumber, 7),
    summary: words(issueNumber + 1, 40),
    author: SAMPLE_SITE.author,
    issueNumber,
    readTime: 7,
    publicationDate: utcDay(after(new Date('2000-01-01'), issueNumber * 7 * DAY)),
    blocks: [...stories, ...takeawayBlocks(DEFAULT_TAKEAWAYS)],
    topics: topicsFor('', stories),
    corrections: [],
    updatedAt: '2026-01-01T00:00:00.000Z',
    knownExploited: [],
  };
}

function sampleStory(seed: number): StoryBlock {
  const facts = `**CVE-2031-${10_000 + seed}**, see [the advisory](https://vendor.example/${seed})`;

  return newStoryBlock({
    id: `s-${seed}`,
    title: words(seed, 9),
    description: `${words(seed, WORDS_PER_STORY / 2)} ${facts}.\n\n${words(-seed, WORDS_PER_STORY / 2)}.`,
    source: 'The Wire',
    sourceUrl: `https://wire.example/${seed}`,
    publishedDate: '2026-01-01',
    severity: SEVERITIES[seed % SEVERITIES.length],
    category: CATEGORIES[seed % CATEGORIES.length],
  });
}

/** As in real text, a few words are common and most are rare. */
function words(seed: number, count: number): string {
  return Array.from({ length: count }, (_, at) => {
    const random = Math.abs(Math.sin(seed * 7919 + at) * 10_000) % 1;
    const rank = Math.floor(20_000 ** random);
    return [rank, Math.floor(rank / 60), rank * 7 + 3]
      .map((n) => SYLLABLES[n % SYLLABLES.length])
      .join('');
  }).join(' ');
}
