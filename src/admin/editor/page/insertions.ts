import type { Editor } from '@tiptap/core';
import { Heading2 } from 'lucide-react';
import { newBlock } from '../../../document/blocks/block.ts';
import { type Insertion, TEXT_INSERTIONS } from '../../rich-text/insert/insertions.ts';
import { placeBlocks } from '../../rich-text/insert/place-blocks.ts';
import { BLOCK_TOOLS, type Tool } from '../../rich-text/tools.ts';
import { EDITOR_KINDS, type NodeKind } from './blocks/kinds.ts';
import { createIssueDocument } from './issue-document.ts';

export const PAGE_INSERTIONS: Insertion[] = [
  ...(Object.keys(EDITOR_KINDS) as NodeKind[]).map((kind) => ({
    ...EDITOR_KINDS[kind].insertion,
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

/** What selected words can be turned into. */
export const PAGE_TOOLS = BLOCK_TOOLS.filter(({ active }) => active).map((tool) =>
  tool.label === 'Heading' ? SECTION_TOOL : tool,
);
