import { newBlock } from '../../document/blocks/block.ts';
import { FREETEXT_ID } from '../../document/blocks/templates.ts';
import type { IssueContent } from '../../document/issue.ts';
import { parseMarkdown } from '../../document/markdown/parse.ts';
import { inlineText } from '../../document/markdown/tree.ts';
import { readTime } from '../../document/read-time.ts';
import { topicsFor } from '../../document/topics.ts';
import { slugify } from '../../lib/slug.ts';
import { foldWhitespace, truncate } from '../../lib/text.ts';
import { type ConvertedPost, convertPost } from '../../substack/convert-post.ts';
import type { Post } from '../../substack/import-batch.ts';
import { UnfitPost } from '../../substack/markup.ts';
import type { Directory } from '../subjects/directory.ts';
import { extractTopics } from '../topics/extract.ts';

const SUMMARY_LENGTH = 200;

/** The issue that a post becomes. Where it can't become one, the notes say why. */
export function issueOf(
  directory: Directory,
  post: Post,
  author: string,
  today: string,
): { draft?: IssueContent; notes: string[] } {
  const converted = convert(post.html);
  if (converted instanceof UnfitPost) return { notes: [converted.message] };

  const { markdown: content, lost } = converted;
  const notes = lost.length > 0 ? [`Not in the export, and left out: ${lost.join(', ')}.`] : [];
  if (!content) return { notes: ['It has no text.', ...notes] };

  const title = post.title.trim() || 'Untitled';
  const summary = post.subtitle.trim() || opening(content) || title;
  const blocks = [newBlock('text', { id: FREETEXT_ID, markdown: content })];

  const draft: IssueContent = {
    blocks,
    title,
    summary,
    author,
    issueNumber: post.issueNumber,
    readTime: Math.min(readTime({ summary, blocks }), 1000),
    publicationDate: post.date ?? today,
    topics: topicsFor(extractTopics(directory, content).join(), []),
  };
  return { draft, notes };
}

export function slugOf(post: Post): string {
  // Substack cuts a long slug at any character, and slugify would drop the hyphen it may end in.
  if (/^[a-z\d][a-z\d-]{0,119}$/.test(post.slug)) return post.slug;
  return slugify(post.slug) || slugify(post.title, 80) || `post-${post.id}`;
}

function convert(html: string): ConvertedPost | UnfitPost {
  try {
    return convertPost(html);
  } catch (error) {
    if (error instanceof UnfitPost) return error;
    throw error;
  }
}

/** The first paragraph of prose: not a link to a banner, and not the caption under it. */
function opening(markdown: string): string {
  for (const block of parseMarkdown(markdown)) {
    if (block.type !== 'paragraph') continue;

    const hasProse = block.content.some(
      (run) => !run.link && !run.italic && /\p{L}/u.test(inlineText([run])),
    );
    if (hasProse) return truncate(foldWhitespace(inlineText(block.content)), SUMMARY_LENGTH);
  }
  return '';
}
