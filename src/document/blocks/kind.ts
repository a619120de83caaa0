import { text } from '../../lib/fields.ts';
import type { Piece } from '../email/pieces.ts';
import type { Footnote, Heading, MarkdownBlock } from '../markdown/tree.ts';
import type { IssueBlock } from './block.ts';

/** What readers get of a block. Only a text with headings has more than one part. */
export interface Part<Source extends IssueBlock = IssueBlock> {
  block: Source;
  anchor: string;
  /** Plain text. Empty where there is no heading. */
  title: string;
  heading?: Heading;
  /** The heading's level on the page, where the issue's title is 1. */
  level: 2 | 3;
  body: MarkdownBlock[];
  /** The editor's comment. */
  comment: MarkdownBlock[];
  /** A story's place among the stories, from 1. */
  number?: number;
  /** Those that it refers to first, labelled with their numbers. */
  footnotes: Footnote[];
}

/** Where in the issue a block stands. */
export interface Setting {
  /** The issue's title, for its first block only. */
  opens?: string;
  /** Whether a heading block stands before it. */
  inSection: boolean;
  read(markdown: string): MarkdownBlock[];
  /** An anchor for a heading inside a text, which nothing else in the issue has. */
  anchorFor(title: string): string;
  nextNumber(): number;
}

type TextField<Source> = {
  [Field in keyof Source]-?: string extends Source[Field] ? Field & string : never;
}[keyof Source];

/** What the checks before publishing say of a block that was left as it came. */
interface Warning {
  code: 'DEFAULT_TAKEAWAYS' | 'EMPTY_SECTION' | 'EMPTY_KEV_TABLE';
  field: string;
  message: string;
}

/** All that the rest of the product knows about one kind of block. */
export interface Kind<Source extends IssueBlock> {
  /** How a message names one: `story 3`. */
  noun: string;
  /** It tells a story of the desk. */
  isNews?: boolean;
  /** An advertisement: its links say so, and it is neither coverage nor a topic. */
  isSponsored?: boolean;
  /** What lists call one, in the place of its title or its opening words. */
  nameOf?(block: Source): string;
  blank(id: string): Source;
  plainFields: TextField<Source>[];
  markdownFields: TextField<Source>[];
  /** The fields that retell a source, and whose facts are checked against it. */
  reportedFields?: TextField<Source>[];
  /** Its days, which a preview can't spell while they are half typed. */
  dateFields?: TextField<Source>[];
  /** What readers get in the place of the fields that are for the editor alone. */
  privateFields?: Partial<Source>;
  /** All that the editor can set in it, as lines for comparing two versions. */
  describe(block: Source): string[];
  /** Readers never get an empty block. */
  isEmpty(block: Source): boolean;
  /** The addresses that it links to outside its markdown, by field. */
  addresses?(block: Source): Record<string, string[]>;
  /** `next` is the block that readers get after it. */
  warning?(block: Source, next: IssueBlock | undefined): Warning | undefined;
  parts(block: Source, setting: Setting): Part<Source>[];
  /** The part for feeds and markdown, which have no layout of their own. */
  flat(part: Part<Source>): MarkdownBlock[];
  /** Its layout in the e-mail, from which the copy for Substack follows too. */
  email(part: Part<Source>): Piece[];
}

export const idSchema = text(200).optional();

export function dotted(...facts: (string | undefined)[]): string {
  return facts.flatMap((fact) => fact?.trim() || []).join(' · ');
}

export function partOf<Source extends IssueBlock>(
  block: Source,
  { inSection }: Setting,
  fields: Partial<Part<Source>>,
): Part<Source> {
  const level = inSection ? 3 : 2;
  return {
    block,
    anchor: block.id,
    title: '',
    level,
    body: [],
    comment: [],
    footnotes: [],
    ...fields,
  };
}
