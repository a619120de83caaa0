import { Extension, type Extensions, type NodeConfig, Node as NodeExtension } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { ReactNodeViewRenderer } from '@tiptap/react';
import { Heading2, List, Megaphone, Newspaper, ShieldAlert } from 'lucide-react';
import {
  type BlockKind,
  type BlockOf,
  type IssueBlock,
  newBlock,
} from '../../../../document/blocks/block.ts';
import { briefOf, storyOf } from '../../state/conversions.ts';
import { KevView } from './KevView.tsx';
import { blockNode, type EditorKind, FOLLOWS_ATTRIBUTES, fieldsOf, plainText } from './kind.ts';
import { SponsorView } from './SponsorView.tsx';
import { StoryView } from './StoryView.tsx';

/** Text has no node of its own: its paragraphs stand in the document by themselves. */
export type NodeKind = Exclude<BlockKind, 'text'>;

export const EDITOR_KINDS: { [Name in NodeKind]: EditorKind<BlockOf<Name>> } = {
  heading: {
    nodeName: 'section',
    nodes: [blockNode('section', {}, { content: 'text*', marks: '' }, 'section-block')],
    insertion: { label: 'Section', icon: Heading2, hint: 'A named part', keywords: 'heading h2' },
    content: ({ title }, texts) => plainText(title, texts),
    read: (node) => newBlock('heading', { ...fieldsOf(node), title: node.textContent }),
  },

  story: {
    nodeName: 'story',
    nodes: [
      blockNode(
        'story',
        attributesOf('story', ['title', 'description', 'note'], { suggested: null }),
        {
          content: 'storyTitle storyText storyNote',
          isolating: true,
          addNodeView: () => ReactNodeViewRenderer(StoryView, FOLLOWS_ATTRIBUTES),
        },
      ),
      storyPart('storyTitle', 'title', 'Story Title', { content: 'text*', marks: '' }),
      storyPart('storyText', 'description', 'Description', { content: 'block+' }),
      storyPart('storyNote', 'note', "Editor's comment", { content: 'block+' }),
    ],
    insertion: { label: 'Story', icon: Newspaper, hint: 'Rated, with its source' },
    parts: ['title', 'description', 'note'],
    content: ({ title, description, note }, texts) => [
      texts.schema.node('storyTitle', null, plainText(title, texts)),
      texts.schema.node('storyText', null, texts.open('description', description)),
      texts.schema.node('storyNote', null, texts.open('note', note)),
    ],
    read: (node, texts) =>
      newBlock('story', {
        ...fieldsOf(node),
        title: node.child(0).textContent,
        description: texts.write('description', node.child(1)),
        note: texts.write('note', node.child(2)),
      }),
    conversion: { one: 'Turn into a brief', many: 'Turn into briefs', icon: List, run: briefOf },
  },

  brief: {
    nodeName: 'brief',
    nodes: [
      blockNode(
        'brief',
        attributesOf('brief', ['markdown'], { story: null }),
        { group: 'issueBlock line', content: 'block+' },
        'brief-block',
      ),
    ],
    insertion: { label: 'Brief', icon: List, hint: 'A line with a link', keywords: 'short item' },
    content: ({ markdown }, texts) => texts.open('markdown', markdown),
    read: (node, texts) =>
      newBlock('brief', { ...fieldsOf(node), markdown: texts.write('markdown', node) }),
    conversion: {
      one: 'Turn into a story',
      many: 'Turn into stories',
      icon: Newspaper,
      run: storyOf,
    },
  },

  sponsor: {
    nodeName: 'sponsor',
    nodes: [
      blockNode(
        'sponsor',
        attributesOf('sponsor', ['markdown'], { headline: null, logo: null, button: null }),
        {
          content: 'block+',
          isolating: true,
          addNodeView: () => ReactNodeViewRenderer(SponsorView, FOLLOWS_ATTRIBUTES),
        },
      ),
    ],
    insertion: {
      label: 'Sponsor',
      icon: Megaphone,
      hint: 'Always labelled',
      keywords: 'advertisement',
    },
    content: ({ markdown }, texts) => texts.open('markdown', markdown),
    read: (node, texts) =>
      newBlock('sponsor', { ...fieldsOf(node), markdown: texts.write('markdown', node) }),
  },

  kev: {
    nodeName: 'kev',
    nodes: [
      blockNode(
        'kev',
        { from: '', to: '' },
        { atom: true, addNodeView: () => ReactNodeViewRenderer(KevView) },
      ),
    ],
    insertion: {
      label: 'KEV table',
      icon: ShieldAlert,
      hint: "CISA's additions",
      keywords: 'cisa exploited',
    },
    content: () => [],
    read: (node) => newBlock('kev', fieldsOf(node)),
  },
};

const KINDS: EditorKind<IssueBlock>[] = Object.values(EDITOR_KINDS).map(widened);

export function editorKindOf(block: BlockOf<NodeKind>): EditorKind<IssueBlock> {
  return widened(EDITOR_KINDS[block.kind]);
}

/** Nothing for a paragraph, a list or whatever else is part of a text. */
export function kindOfNode({ type }: Node): EditorKind<IssueBlock> | undefined {
  return KINDS.find(({ nodeName }) => nodeName === type.name);
}

export const PAGE_CONTENT = '(block | issueBlock)+';

export const BLOCK_NODES: Extensions = [
  ...KINDS.flatMap(({ nodes }) => nodes),
  // Remembers which text block a paragraph came from, so that the block keeps its id.
  Extension.create({
    name: 'textIds',
    addGlobalAttributes: () => [
      {
        types: 'nodes',
        attributes: { textId: { default: null, rendered: false, parseHTML: () => null } },
      },
    ],
  }),
];

/** The compiler can't follow that an entry is only ever given blocks of its own kind. */
function widened(kind: (typeof EDITOR_KINDS)[NodeKind]): EditorKind<IssueBlock> {
  return kind as EditorKind<IssueBlock>;
}

type OptionalField<Own> = {
  [Field in keyof Own]-?: undefined extends Own[Field] ? Field : never;
}[keyof Own];

/**
 * The block's fields, but for those that are written in its node. A blank block lacks the optional
 * ones, so the compiler asks for them: one that is no attribute would be lost at the first edit.
 */
function attributesOf<Kind extends NodeKind>(
  kind: Kind,
  written: (keyof BlockOf<Kind>)[],
  optional: Record<OptionalField<BlockOf<Kind>>, null>,
): object {
  const left = new Set<PropertyKey>(['kind', ...written]);
  const fields = Object.entries(newBlock(kind)).filter(([name]) => !left.has(name));
  return { ...Object.fromEntries(fields), ...optional };
}

/** One of a story's texts. `field` is its name in the block. */
function storyPart(
  name: string,
  field: string,
  label: string,
  config: Partial<NodeConfig>,
): NodeExtension {
  const attributes = { 'data-field': field, role: 'group', 'aria-label': label };

  return NodeExtension.create({
    name,
    isolating: true,
    selectable: false,
    allowGapCursor: false,
    parseHTML: () => [{ tag: `div[data-field="${field}"]` }],
    renderHTML: () => ['div', { ...attributes, class: `story-part-${field} prose` }, 0],
    ...config,
  });
}
