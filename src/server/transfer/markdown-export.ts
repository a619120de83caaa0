import type { PageRecord } from '../../contract/pages.ts';
import type { MarkdownPage } from '../../contract/transfer.ts';
import { bodyMarkdown } from '../../document/blocks/adapter.ts';
import { correctionBlocks } from '../../document/layout.ts';
import { writeMarkdown } from '../../document/markdown/write.ts';
import { MB } from '../../lib/bytes.ts';
import { MEDIA_NAME_PATTERN } from '../../lib/media.ts';
import { withKevRows } from '../issues/kev-rows.ts';
import { findIssue, type StoredIssue } from '../issues/queries.ts';
import type { Database } from '../platform/db/database.ts';
import { findPage } from '../site/pages.ts';

type MarkdownFile = MarkdownPage['files'][number];

const PAGE_FILES = 50;

/** A page ends once it has this much, so that with one more issue it is still under 6 MB. */
const PAGE_BYTES = 1 * MB;

/** The zip has its folder of pictures beside those of the issues. */
const PICTURE_TARGET = new RegExp(String.raw`\]\((?=/media/${MEDIA_NAME_PATTERN})`, 'g');

/** Pages follow the issues, and `after` counts on from here for them. */
const PAGES_AFTER = 2_000_000_000;

/** The issues and then the pages that come after `after`, as many as fit into one answer. */
export function markdownPage(db: Database, after: number): Promise<MarkdownPage> {
  // In one snapshot, nothing that was listed can be deleted before it is read.
  const snapshot = db.transaction().setIsolationLevel('repeatable read');

  return snapshot.execute(async (trx) => {
    const issues = await trx.selectFrom('newsletters').select('id').orderBy('id').execute();
    const pages = await trx.selectFrom('pages').select('id').orderBy('id').execute();
    const all = [...issues.map(({ id }) => id), ...pages.map(({ id }) => PAGES_AFTER + id)];

    const remaining = all.filter((place) => place > after);
    const answer: MarkdownPage = { files: [], next: null, total: all.length };
    let bytes = 0;

    for (const place of remaining.slice(0, PAGE_FILES)) {
      const file =
        place > PAGES_AFTER
          ? pageFile(await findPage(trx, place - PAGES_AFTER))
          : issueFile(await withKevRows(trx, await findIssue(trx, place)));
      answer.files.push(file);
      answer.next = place === remaining.at(-1) ? null : place;

      bytes += Buffer.byteLength(file.text);
      if (bytes > PAGE_BYTES) break;
    }
    return answer;
  });
}

function pageFile({ title, slug, published, markdown }: PageRecord): MarkdownFile {
  return markdownFile(`pages/${slug}.md`, { title, slug, draft: !published }, [markdown]);
}

function issueFile(issue: StoredIssue): MarkdownFile {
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
  const path = `${isPublished ? 'published' : 'drafts'}/${issue.publicationDate}-${issue.slug}.md`;
  const corrections = writeMarkdown(correctionBlocks(issue.corrections));

  return markdownFile(path, facts, [corrections, bodyMarkdown(issue)]);
}

function markdownFile(path: string, facts: object, body: string[]): MarkdownFile {
  // JSON is YAML too, and its quoting copes with any title.
  const frontMatter = Object.entries(facts).map(
    ([key, value]) => `${key}: ${JSON.stringify(value)}`,
  );
  const parts = [['---', ...frontMatter, '---'].join('\n'), ...body];

  return { path, text: `${parts.filter(Boolean).join('\n\n')}\n`.replace(PICTURE_TARGET, '](..') };
}
