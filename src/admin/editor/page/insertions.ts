import type { Editor } from '@tiptap/core';
import { Heading2, List, Megaphone, Newspaper, ShieldAlert } from 'lucide-react';
import { type BlockKind, newBlock } from '../../../document/blocks/block.ts';
import { type Insertion, TEXT_INSERTIONS } from '../../rich-text/insert/insertions.ts';
import { placeBlocks } from '../../rich-text/insert/place-blocks.ts';
import { BLOCK_TOOLS, type Tool } from '../../rich-text/tools.ts';
import { createIssueDocument } from './issue-document.ts';

type Entry = Omit<Insertion, 'run'>;

/** Text needs no entry: it is what one types. */
const ENTRIES: Record<Exclude<BlockKind, 'text'>, Entry> = {
  heading: { label: 'Section', icon: Heading2, hint: 'A named part', keywords: 'heading h2' },
  story: { label: 'Story', icon: Newspaper, hint: 'Rated, with its source' },
  brief: { label: 'Brief', icon: List, hint: 'A line with a link', keywords: 'short item' },
  sponsor: {
    label: 'Sponsor',
    icon: Megaphone,
    hint: 'Always labelled',
    keywords: 'advertisement',
  },
  kev: {
    label: 'KEV table',
    icon: ShieldAlert,
    hint: "CISA's additions",
    keywords: 'cisa exploited',
  },
};

export const PAGE_INSERTIONS: Insertion[] = [
  ...(Object.keys(ENTRIES) as (keyof typeof ENTRIES)[]).map((kind) => ({
    ...ENTRIES[kind],
    run: ({ view, schema }: Editor) =>
      placeBlocks(view, createIssueDocument(schema).nodesOf(newBlock(kind))),
  })),
  ...TEXT_INSERTIONS.filter(({ label }) => label !== 'Heading'),
];

const SECTION_TOOL: Tool = {
  label: 'Section heading',
  icon: Heading2,
  keys: 'Mod+Alt+2',
  active: ['section'],
  run: (chain) => chain.toggleNode('section', 'paragraph'),
};

export const PAGE_TOOLS = BLOCK_TOOLS.map((tool) =>
  tool.label === 'Heading' ? SECTION_TOOL : tool,
);
