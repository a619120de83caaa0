import { capitalised } from '../../lib/text.ts';
import { heading, withLead } from '../markdown/build.ts';
import { type MarkdownBlock, paragraph, textRun } from '../markdown/tree.ts';
import type { Advertisement, Entry, Headline, Piece } from './pieces.ts';

/** The same pieces for an editor that keeps no styles, such as Substack's. */
export function flatCopy(pieces: Piece[]): MarkdownBlock[] {
  return pieces.flatMap(blocksOf);
}

function blocksOf(piece: Piece): MarkdownBlock[] {
  switch (piece.type) {
    case 'section':
      return [heading(2, piece.title)];
    case 'headline':
      return headline(piece);
    case 'prose':
    case 'small print':
      return piece.blocks;
    case 'comment': {
      const label = [textRun(`${piece.label}:`, { bold: true }), textRun(' ')];
      return [{ type: 'quote', blocks: withLead(label, piece.blocks) }];
    }
    case 'briefs':
      return [{ type: 'list', start: null, items: piece.items }];
    case 'entries':
      return [{ type: 'list', start: null, items: piece.entries.map(item), listsExploited: true }];
    case 'advertisement':
      return advertisement(piece);
  }
}

function headline({ level, content, number, rating }: Headline): MarkdownBlock[] {
  const lead = number ? [textRun(`${number}. `)] : [];
  const labels = rating && `${capitalised(rating.severity)} · ${rating.category}`;

  return [
    { type: 'heading', level, content: [...lead, ...content] },
    ...(labels ? [paragraph(textRun(labels, { italic: true }))] : []),
  ];
}

function item({ name, text, reference, note }: Entry): MarkdownBlock[] {
  const end = textRun(`. ${[reference, note].filter(Boolean).join(' · ')}`);
  return [paragraph(textRun(name, { bold: true }), textRun(': '), ...text, end)];
}

/** Between rules, so that it is not taken for the editor's comment. The logo would fill the column. */
function advertisement({ label, headline, blocks, button }: Advertisement): MarkdownBlock[] {
  const link = button && { href: button.href, sponsored: true };

  return [
    { type: 'rule' },
    paragraph(...label.map((run) => ({ ...run, italic: true }))),
    paragraph(textRun(headline, { bold: true })),
    ...blocks,
    paragraph(textRun(button ? `${button.label} →` : '', { bold: true, link })),
    { type: 'rule' },
  ];
}
