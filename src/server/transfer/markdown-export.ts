import type { MarkdownPage } from '../../contract/transfer.ts';
import { bodyMarkdown } from '../../document/blocks/adapter.ts';
import { correctionBlocks } from '../../document/layout.ts';
import { writeMarkdown } from '../../document/markdown/write.ts';
import { MB } from '../../lib/bytes.ts';
import { MEDIA_NAME_PATTERN } from '../../lib/media.ts';
import { withKevRows } from '../issues/kev-rows.ts';
import { findIssue, type StoredIssue } from '../issues/queries.ts';
import type { Database } from '../platform/db/database.ts';

const PAGE_ISSUES = 50;

/** A page ends once it has this much, so that with one more issue it is still under 6 MB. */
const PAGE_BYTES = 1 * MB;

/** The zip has its folder of pictures beside those of the issues. */
const PICTURE_TARGET = new RegExp(String.raw`\]\((?=/media/${MEDIA_NAME_PATTERN})`, 'g');

/** The issues whose id is above `afterId`, as many as fit into one answer. */
export function markdownPage(db: Database, afterId: number): Promise<MarkdownPage> {
  // In one snapshot, no issue that was listed can be deleted before it is read.
  const snapshot = db.transaction().setIsolationLevel('repeatable read');

  return snapshot.execute(async (trx) => {
    const all = await trx.selectFrom('newsletters').select('id').orderBy('id').execute();
    const remaining = all.filter(({ id }) => id > afterId);
    const page: MarkdownPage = { files: [], next: null, total: all.length };
    let bytes = 0;

    for (const { id } of remaining.slice(0, PAGE_ISSUES)) {
      const file = markdownFile(await withKevRows(trx, await findIssue(trx, id)));
      page.files.push(file);
      page.next = id === remaining.at(-1)?.id ? null : id;

      bytes += Buffer.byteLength(file.text);
      if (bytes > PAGE_BYTES) break;
    }
    return page;
  });
}

function markdownFile(issue: StoredIssue): MarkdownPage['files'][number] {
  const isPublished = issue.status === 'published';
  const facts = {
    title: issue.title,
    slug: issue.slug,
    issue: issue.issueNumber || null,
    date: issue.publicationDate,
    author: issue.author,
    summary: issue.summary,
    topics: issue.topics.map((topic) => topic.title),
    draft: !isPublished,
  };
  // JSON is YAML too, and its quoting copes with any title.
  const frontMatter = Object.entries(facts).map(
    ([key, value]) => `${key}: ${JSON.stringify(value)}`,
  );

  const corrections = writeMarkdown(correctionBlocks(issue.corrections));
  const body = bodyMarkdown(issue);
  const parts = [['---', ...frontMatter, '---'].join('\n'), corrections, body];

  return {
    path: `${isPublished ? 'published' : 'drafts'}/${issue.publicationDate}-${issue.slug}.md`,
    text: `${parts.filter(Boolean).join('\n\n')}\n`.replace(PICTURE_TARGET, '](..'),
  };
}
