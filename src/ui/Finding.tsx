import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Mention } from '../contract/reference.ts';
import type { Segment } from '../contract/search.ts';
import { formatDay } from '../lib/dates.ts';
import { issueLabel } from '../lib/issue-number.ts';
import type { ContentType } from '../lib/search-query.ts';
import { ExternalLink } from './ExternalLink.tsx';
import { SeverityBadge } from './SeverityBadge.tsx';

const TYPE_NAMES: Record<ContentType, string> = {
  newsletter: 'Newsletter',
  topic: 'Story',
  news_item: 'News',
};

interface Props {
  found: {
    contentType: ContentType;
    url: string;
    publishedAt: string;
    passage: Segment[];
    issueNumber?: number;
    source?: string;
    category?: string;
  };
  level: 2 | 3;
  title: ReactNode;
  badges: ReactNode;
  /** Stands last. */
  note?: ReactNode;
}

/** An issue, story or news item in a list of search results or of a CVE's coverage. */
export function Finding({ found, level, title, badges, note }: Props): ReactNode {
  const { contentType, url, publishedAt, passage, issueNumber, source, category } = found;
  const Heading = `h${level}` as const;
  const origin = issueNumber === undefined ? source : issueLabel(issueNumber) || 'Issue';
  const link = 'after:absolute after:inset-0 hover:text-accent';

  return (
    <article className="card relative space-y-2 p-5 hover:border-line-strong">
      <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1 text-xs text-muted">
        <span className="font-semibold text-ink">{TYPE_NAMES[contentType]}</span>
        {badges}
        <span className="min-w-0 max-sm:order-last max-sm:w-full">
          {[category, origin].filter(Boolean).join(' · ')}
        </span>
        <time dateTime={publishedAt} className="ml-auto">
          {formatDay(publishedAt, 'short')}
        </time>
      </p>
      <Heading className="headline text-xl leading-snug">
        {url.startsWith('/') ? (
          <a href={url} className={link}>
            {title}
          </a>
        ) : (
          <ExternalLink href={url} className={link}>
            {title}
            <ArrowUpRight className="ml-1 inline size-4 text-muted" />
          </ExternalLink>
        )}
      </Heading>
      {passage.length > 0 && (
        <p className="text-[0.9375rem] leading-relaxed text-muted">
          <Highlighted segments={passage} />
        </p>
      )}
      {note}
    </article>
  );
}

/** The coverage of a CVE or a subject. */
export function Mentions({ mentions }: { mentions: Mention[] }): ReactNode {
  return [...mentions.entries()].map(([position, mention]) => (
    <Finding
      key={position}
      found={mention}
      level={3}
      title={mention.title}
      badges={mention.severity && <SeverityBadge severity={mention.severity} />}
    />
  ));
}

export function Highlighted({ segments }: { segments: Segment[] }): ReactNode {
  return [...segments.entries()].map(([position, { text, match }]) =>
    match ? (
      <mark key={position} className="rounded-xs bg-accent/20 text-ink">
        {text}
      </mark>
    ) : (
      text
    ),
  );
}
