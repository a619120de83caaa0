import { Extension, type Extensions, Node, type NodeConfig } from '@tiptap/core';
import { ReactNodeViewRenderer, type ReactNodeViewRendererOptions } from '@tiptap/react';
import { newBlock } from '../../../../document/blocks/block.ts';
import { dataAttributes } from '../../../rich-text/nodes.ts';
import { KevView } from './KevView.tsx';
import { SponsorView } from './SponsorView.tsx';
import { StoryView } from './StoryView.tsx';

// A node for each kind of block but `text`, whose paragraphs stand in the document by themselves.

export const PAGE_CONTENT = '(block | issueBlock)+';

function blockNode(name: string, fields: object, config: Partial<NodeConfig>, look = ''): Node {
  return Node.create({
    name,
    group: 'issueBlock',
    defining: true,
    addAttributes: () => dataAttributes({ ...fields, id: '' }),
    parseHTML: () => [{ tag: `[data-block="${name}"]`, priority: 60 }],
    renderHTML({ node, HTMLAttributes }) {
      const attributes = { ...HTMLAttributes, 'data-block': name, class: look };
      return node.isLeaf ? ['div', attributes] : [node.isTextblock ? 'h2' : 'div', attributes, 0];
    },
    ...config,
  });
}

/** One of a story's texts. `field` is its name in the block. */
function storyPart(name: string, field: string, label: string, config: Partial<NodeConfig>): Node {
  const attributes = { 'data-field': field, role: 'group', 'aria-label': label };

  return Node.create({
    name,
    isolating: true,
    selectable: false,
    allowGapCursor: false,
    parseHTML: () => [{ tag: `div[data-field="${field}"]` }],
    renderHTML: () => ['div', { ...attributes, class: `story-part-${field} prose` }, 0],
    ...config,
  });
}

/** React draws a block's controls and ProseMirror its text, so typing renders no control. */
const FOLLOWS_ATTRIBUTES: Partial<ReactNodeViewRendererOptions> = {
  update({ oldNode, newNode, updateProps }) {
    if (!oldNode.sameMarkup(newNode)) updateProps();
    return true;
  },
};

const { kind, title, description, note, ...STORY_FACTS } = newBlock('story');

/** Remembers which text block a paragraph came from, so that the block keeps its id. */
const TextIds = Extension.create({
  name: 'textIds',
  addGlobalAttributes: () => [
    {
      types: 'nodes',
      attributes: { textId: { default: null, rendered: false, parseHTML: () => null } },
    },
  ],
});

export const BLOCK_NODES: Extensions = [
  blockNode('section', {}, { content: 'text*', marks: '' }, 'section-block'),
  blockNode(
    'brief',
    { groupId: null },
    { group: 'issueBlock line', content: 'block+' },
    'brief-block',
  ),
  blockNode('story', STORY_FACTS, {
    content: 'storyTitle storyText storyNote',
    isolating: true,
    addNodeView: () => ReactNodeViewRenderer(StoryView, FOLLOWS_ATTRIBUTES),
  }),
  storyPart('storyTitle', 'title', 'Story Title', { content: 'text*', marks: '' }),
  storyPart('storyText', 'description', 'Description', { content: 'block+' }),
  storyPart('storyNote', 'note', "Editor's comment", { content: 'block+' }),
  blockNode(
    'sponsor',
    { name: '', url: '' },
    {
      content: 'block+',
      isolating: true,
      addNodeView: () => ReactNodeViewRenderer(SponsorView, FOLLOWS_ATTRIBUTES),
    },
  ),
  blockNode(
    'kev',
    { from: '', to: '' },
    {
      atom: true,
      addNodeView: () => ReactNodeViewRenderer(KevView),
    },
  ),
  TextIds,
];
