import { expect, test } from 'vitest';
import { briefOf, storyOf } from '../../../src/admin/editor/state/conversions.ts';
import { blocksForTemplate, skeletonOf } from '../../../src/admin/editor/state/sections.ts';
import { blockSchema, newBlock } from '../../../src/document/blocks/block.ts';
import { takeawayBlocks } from '../../../src/document/blocks/templates.ts';
import { DEFAULT_TAKEAWAYS } from '../../../src/document/issue.ts';
import { withLeadSource, withLink } from '../../../src/document/lead-source.ts';

const WIRE = { name: 'Wire', url: 'https://wire.example/a' };
const SECOND = { name: 'Second', url: 'https://second.example/a' };

const story = (fields = {}) =>
  newBlock('story', {
    title: 'Gate falls',
    description: 'Patch *now*.',
    source: WIRE.name,
    sourceUrl: WIRE.url,
    severity: 'critical',
    otherOutlets: [SECOND],
    ...fields,
  });

test('a story becomes a brief with all its words, and comes back whole', () => {
  const original = story({ note: 'We said so.' });
  const brief = briefOf(original);

  expect(brief.markdown).toBe(`**Gate falls.** Patch *now*. ([Wire](${WIRE.url}))\n\nWe said so.`);
  expect(storyOf(brief)).toEqual(original);
});

test('a brief that was edited comes back with the new words and the old rating', () => {
  const brief = briefOf(story());
  expect(storyOf({ ...brief, markdown: brief.markdown.replace('now', 'today') })).toMatchObject({
    id: brief.id,
    title: 'Gate falls',
    description: 'Patch *today*.',
    sourceUrl: WIRE.url,
    severity: 'critical',
  });
});

test('a brief keeps its rating through a save and a reload', () => {
  const original = story({ category: 'Malware', showRating: false });
  const reloaded = blockSchema.parse(JSON.parse(JSON.stringify(briefOf(original))));
  expect(storyOf(reloaded)).toEqual(original);
});

test('a link inside a sentence stays in it', () => {
  const markdown = `Acme was breached, [it says](${WIRE.url})`;
  expect(storyOf(newBlock('brief', { markdown }))).toMatchObject({
    description: markdown,
    source: '',
  });
});

test("a brief leaves out the source's excerpt, but not what was added to it", () => {
  const excerpt = 'Attackers run code on unpatched gateways without logging in.';
  const markdownOf = (description) => briefOf(story({ excerpt, description })).markdown;

  expect(markdownOf(`${excerpt}\n\nRelated: CVE-2025-1234`)).toBe(
    `Gate falls. ([Wire](${WIRE.url}))`,
  );
  expect(markdownOf(`${excerpt} Again.`)).toBe(`**Gate falls.** Again. ([Wire](${WIRE.url}))`);
});

test('another report becomes the lead source, and the former one stays an outlet', () => {
  expect(withLeadSource(story(), SECOND)).toMatchObject({
    source: 'Second',
    sourceUrl: SECOND.url,
    otherOutlets: [WIRE],
  });
  expect(withLink(briefOf(story()), SECOND).markdown).toBe(
    `**Gate falls.** Patch *now*. ([Second](${SECOND.url}))`,
  );
});

test('switching the template keeps all but the default takeaways', () => {
  const written = [story(), ...takeawayBlocks('- Our own')];
  expect(blocksForTemplate(written, 'freetext')).toEqual(written);

  const fresh = [story(), ...takeawayBlocks(DEFAULT_TAKEAWAYS)];
  expect(blocksForTemplate(fresh, 'freetext')).toEqual([fresh[0]]);
  expect(blocksForTemplate([fresh[0]], 'stories')).toEqual(fresh);
});

test("the last issue's sections come without its text and its sponsor", () => {
  const last = [
    newBlock('text', { markdown: 'Hello\n\n## Essay\n\nLong' }),
    newBlock('sponsor', { name: 'Acme' }),
    newBlock('heading', { title: 'Crime' }),
    story(),
    ...takeawayBlocks('- Advice'),
  ];
  expect(skeletonOf(last)).toMatchObject([
    { title: 'Essay' },
    { markdown: '' },
    { title: 'Crime' },
    { markdown: '' },
  ]);
});
