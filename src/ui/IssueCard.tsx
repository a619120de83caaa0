import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PublicIssue } from '../contract/public-issues.ts';
import { formatDay } from '../lib/dates.ts';
import { issueLabel, numberBeside } from '../lib/issue-number.ts';
import { issuePath } from '../lib/urls.ts';

export type IssueTeaser = Pick<
  PublicIssue<string>,
  'id' | 'slug' | 'title' | 'summary' | 'issueNumber' | 'publishedAt' | 'readTime' | 'topics'
>;

export function IssueCard({ issue, level }: { issue: IssueTeaser; level: 2 | 3 }): ReactNode {
  const Heading = `h${level}` as const;

  return (
    <article className="card group relative flex flex-col p-5 hover:border-accent">
      <p className="flex justify-between gap-3 text-sm text-muted">
        <span className="font-semibold text-accent empty:hidden">
          {issueLabel(numberBeside(issue))}
        </span>
        <time dateTime={issue.publishedAt}>{formatDay(issue.publishedAt, 'short')}</time>
      </p>
      <Heading className="headline mt-3 text-[1.375rem]">
        <a href={issuePath(issue.slug)} className="after:absolute after:inset-0">
          {issue.title}
        </a>
      </Heading>
      <p className="mt-2 mb-5 line-clamp-3 text-sm leading-relaxed text-muted">{issue.summary}</p>
      <p className="mt-auto flex items-center gap-3 text-xs text-muted">
        <span className="truncate rounded bg-sunken px-2 py-1 font-medium text-ink">
          {issue.topics[0] ?? 'News'}
        </span>
        <span className="shrink-0">{issue.readTime} min read</span>
        <ArrowRight className="ml-auto size-4 shrink-0 group-hover:text-accent" />
      </p>
    </article>
  );
}
