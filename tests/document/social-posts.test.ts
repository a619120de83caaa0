import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { newBlock } from '../../src/document/blocks/block.ts';
import { DEFAULT_SITE } from '../../src/document/site.ts';
import { NETWORKS, postFor, shareables } from '../../src/document/social-posts.ts';

const [linkedIn, mastodon, bluesky] = NETWORKS;
const site = { ...DEFAULT_SITE, name: 'Watch', url: 'https://site.example' };
const URL_OF_ISSUE = 'https://site.example/newsletter/loud';

const description = `Patch **now**. ${'It is bad & getting worse. '.repeat(30)}\n\nMore.`;
const issue = {
  ...{ title: 'A loud week', summary: 'Much happened.', slug: 'loud', issueNumber: 12 },
  blocks: [
    newBlock('story', { id: 'gate', title: 'Gate falls', description }),
    newBlock('brief', { markdown: 'No.' }),
  ],
};
const [whole, story, ...others] = shareables(issue, site);

test('an issue’s post lists its stories, and a story’s ends with a whole sentence', () => {
  expect(others).toEqual([]);
  expect(postFor(bluesky, whole)).toBe(
    `Watch #12: A loud week\n\nMuch happened.\n\n• Gate falls\n\n${URL_OF_ISSUE}`,
  );
  expect(postFor(bluesky, story)).toMatch(
    /^Gate falls\n\nPatch now\. It is .* worse\.\n\n\S+#gate$/,
  );
});

test('each network counts in its own way', () => {
  const post = `👩‍👩‍👧 ${URL_OF_ISSUE}`;
  expect(NETWORKS.map(({ lengthOf }) => lengthOf(post))).toEqual([45, 25, 38]);
});

test('a post always fits, keeps its link and cuts no character', async () => {
  const words = fc
    .array(fc.constantFrom('flaw ', 'End. ', '漏洞', '👩‍👩‍👧', 'https://a.example/x '), {
      maxLength: 400,
      size: 'max',
    })
    .map((pieces) => pieces.join('').trim());

  const property = fc.property(
    words,
    words,
    fc.constantFrom(...NETWORKS),
    (title, text, network) => {
      const post = postFor(network, { ...whole, title, text });

      expect(network.lengthOf(post)).toBeLessThanOrEqual(network.limit);
      expect(post.endsWith(URL_OF_ISSUE)).toBe(true);
      expect(post.replaceAll('👩‍👩‍👧', '')).not.toMatch(/[\u200d👩👧]/u);
    },
  );
  await fc.assert(property, { seed: 23, numRuns: 30 });
});

test('the share addresses carry the post, to the publication’s own Mastodon server if it has one', () => {
  const withProfile = { ...site, mastodonUrl: 'https://social.example/@watch' };

  expect([
    linkedIn.shareUrl('a & b', story.url, site),
    mastodon.shareUrl('a & b', story.url, site),
    mastodon.shareUrl('a & b', story.url, withProfile),
    bluesky.shareUrl('a & b', story.url, site),
  ]).toEqual([
    'https://www.linkedin.com/sharing/share-offsite/?url=https%3A%2F%2Fsite.example%2Fnewsletter%2Floud%23gate',
    'https://share.joinmastodon.org/#text=a%20%26%20b',
    'https://social.example/share?text=a%20%26%20b',
    'https://bsky.app/intent/compose?text=a%20%26%20b',
  ]);
});
