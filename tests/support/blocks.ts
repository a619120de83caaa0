import * as fc from 'fast-check';
import { type IssueBlock, newBlock } from '../../src/document/blocks/block.ts';
import { mixOf } from './prose.ts';

export const PICTURE = `/media/${'a'.repeat(32)}-800x450.png`;

const markdown = mixOf([
  ...[
    'Patch now. ',
    '漏洞 ',
    'שלום ',
    '**bold** ',
    '`<b>` ',
    '<script>x</script> ',
    '"><i ',
    '\n',
    '\n\n',
  ],
  ...['\n\n## News\n\n', '\n\n### Deep\n\n', '\n- item\n', '\n\n> said\n\n', '\n```\ncode\n'],
  ...['[link](https://a.example/x) ', '[bad](javascript:alert(1)) ', 'CVE-2024-3400 '],
  ...['[^1] ', '[^b] ', '\n\n[^1]: First note.\n\n', '\n[^b]: See[^1].\n'],
  ...[`![Chart](${PICTURE} "A <caption>")`, '![Far](https://far.example/p.png) '],
  '\n\n| a | b |\n|-|-|\n| 1 | 2 |\n\n',
]);
const title = fc.constantFrom('News', 'Gate *falls*', '<b>', '勒索', '');

const block = fc.oneof(
  title.map((title) => newBlock('heading', { title })),
  markdown.map((markdown) => newBlock('text', { markdown })),
  markdown.map((markdown) => newBlock('brief', { markdown })),
  fc
    .record({ title, description: markdown, note: markdown, showRating: fc.boolean() })
    .map((fields) => newBlock('story', fields)),
  fc
    .record({ name: title, markdown, url: fc.constantFrom('', 'https://ad.example/') })
    .map((fields) => newBlock('sponsor', fields)),
  fc.constant(0).map(() => newBlock('kev', { from: '2025-06-02', to: '2025-06-08' })),
);

/** Issues of every kind of block, with ids that are the same in each run. */
export const anyBlocks = fc
  .array(block, { minLength: 1, maxLength: 10 })
  .map((blocks): IssueBlock[] => blocks.map((one, index) => ({ ...one, id: `b-${index}` })));
