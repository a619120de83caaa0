import type { Editor } from '@tiptap/core';
import { closeHistory } from '@tiptap/pm/history';
import type { Node } from '@tiptap/pm/model';
import { Selection } from '@tiptap/pm/state';
import {
  ArrowDown,
  ArrowUp,
  BookOpen,
  CornerDownRight,
  List,
  ListPlus,
  SquareCheck,
  Trash2,
} from 'lucide-react';
import { newBlockId } from '../../../document/blocks/block.ts';
import { isEmptyLine } from '../../rich-text/insert/place-blocks.ts';
import type { MenuEntry } from '../../rich-text/Menu.tsx';
import { spellKeys } from '../../rich-text/tools.ts';
import { editForm } from '../commands.ts';
import { editor as thisTab } from '../this-tab.ts';
import { showSources } from '../view.ts';
import { holdsSection, nextPlace, positionOf, sectionEdges, withSections } from './arrange.ts';
import {
  moveBlocks,
  moveOneStep,
  moveToNewSection,
  nameOf,
  removeBlocks,
} from './block-commands.ts';
import { kindOfNode } from './blocks/kinds.ts';
import { MARK_KEYS, markedBlocks, toggleMark } from './marking.ts';

/** What can be done with these children of the document. */
export function blockMenu(editor: Editor, indexes: number[]): MenuEntry[] {
  const { doc } = editor.state;
  const isSection = indexes.length === 1 && holdsSection(doc, indexes);
  const removal = (label: string, removed: number[]): MenuEntry => ({
    label,
    icon: Trash2,
    run: () => removeBlocks(editor, removed),
  });

  return [
    ...conversions(doc, indexes),
    ...aboutOne(editor, indexes),
    ...steps(doc, indexes, isSection ? 'Move section' : 'Move'),
    ...sectionMoves(doc, indexes),
    ...(isSection
      ? [removal('Remove heading', indexes), removal('Remove section', withSections(doc, indexes))]
      : [removal(indexes.length > 1 ? `Remove ${indexes.length} blocks` : 'Remove', indexes)]),
  ];
}

function aboutOne({ state, view }: Editor, [index, ...others]: number[]): MenuEntry[] {
  if (index === undefined || others.length > 0) return [];

  const { attrs } = state.doc.child(index);
  const sources = { label: 'Sources', icon: BookOpen, run: () => showSources(attrs.id) };
  const marking = {
    label: markedBlocks(state).includes(index) ? 'Unselect' : 'Select',
    icon: SquareCheck,
    hint: spellKeys(MARK_KEYS),
    run: () => toggleMark(view, index),
  };
  return 'groupId' in attrs ? [sources, marking] : [marking];
}

function steps(doc: Node, indexes: number[], verb: string): MenuEntry[] {
  return (['up', 'down'] as const)
    .filter((direction) => nextPlace(doc, indexes, direction) !== undefined)
    .map((direction) => ({
      label: `${verb} ${direction}`,
      icon: direction === 'up' ? ArrowUp : ArrowDown,
      hint: spellKeys(direction === 'up' ? 'Alt+↑' : 'Alt+↓'),
      run: (editor) => moveOneStep(editor, direction, indexes),
    }));
}

function sectionMoves(doc: Node, indexes: number[]): MenuEntry[] {
  if (holdsSection(doc, indexes)) return [];

  const edges = sectionEdges(doc);
  const existing = edges.flatMap((start, at): MenuEntry[] => {
    const end = edges[at + 1];
    if (end === undefined || indexes.every((index) => index > start && index < end)) return [];

    const label = `Move to ${nameOf(doc.child(start))}`;
    return [{ label, icon: CornerDownRight, run: (editor) => moveBlocks(editor, indexes, end) }];
  });
  const run = (editor: Editor): void => moveToNewSection(editor, indexes);
  return [...existing, { label: 'Move to a new section', icon: ListPlus, run }];
}

/** One entry for each kind among the blocks that can become another. */
function conversions(doc: Node, indexes: number[]): MenuEntry[] {
  const nodes = indexes.map((index) => doc.child(index));
  const groups = Map.groupBy(nodes, (node) => kindOfNode(node)?.conversion);

  const entries = [...groups].flatMap(([conversion, group]): MenuEntry[] => {
    if (!conversion) return [];

    const ids = new Set(group.map(({ attrs }) => attrs.id));
    const convert = (): void => {
      const { blocks } = thisTab.$state.get().form;
      editForm({ blocks: blocks.map((one) => (ids.has(one.id) ? conversion.run(one) : one)) });
    };
    const label = group.length > 1 ? conversion.many : conversion.one;
    return [{ label, icon: conversion.icon, run: convert }];
  });

  const lines = indexes.filter((index) => linesOf(doc.child(index)).length > 0);
  const count = lines.flatMap((index) => linesOf(doc.child(index))).length;
  if (entries.length > 0 || count === 0) return entries;

  const label = count > 1 ? 'Turn into briefs' : 'Turn into a brief';
  return [{ label, icon: List, run: (editor) => makeBriefs(editor, lines) }];
}

/** A paragraph, or the content of each item of a list. */
function linesOf(node: Node): (readonly Node[])[] {
  if (node.type.name === 'paragraph') return isEmptyLine(node) ? [] : [[node]];
  return node.firstChild?.type.name === 'listItem' ? node.children.map((li) => li.children) : [];
}

function makeBriefs({ state, view, schema }: Editor, indexes: number[]): void {
  const { doc } = state;
  const tr = closeHistory(state.tr);

  for (const index of indexes.toReversed()) {
    const briefs = linesOf(doc.child(index)).map((content) =>
      schema.node('brief', { id: newBlockId() }, content),
    );
    tr.replaceWith(positionOf(doc, index), positionOf(doc, index + 1), briefs);
  }
  view.dispatch(tr.setSelection(Selection.near(tr.doc.resolve(positionOf(doc, indexes[0] ?? 0)))));
}
