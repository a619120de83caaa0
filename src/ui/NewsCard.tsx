import { formatDistanceToNow } from 'date-fns/formatDistanceToNow';
import { ArrowUpRight, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import type { NewsItem } from '../contract/news.ts';
import { safeUrl } from '../lib/urls.ts';
import { CveLink } from './CveLink.tsx';
import { ExternalLink } from './ExternalLink.tsx';
import { OtherHeadlines, OtherOutlets } from './OtherOutlets.tsx';
import { SeverityBadge } from './SeverityBadge.tsx';
import { SubjectLinks } from './subject/SubjectLinks.tsx';
import { TakeQuote } from './TakeQuote.tsx';

/** A patch day's round-up can name a hundred. */
const CVES_IN_SIGHT = 3;
const SUBJECTS_IN_SIGHT = 4;

const HEADINGS = {
  lead: 'headline text-2xl sm:text-3xl',
  top: 'headline text-xl leading-snug',
  plain: 'text-[1.0625rem] leading-snug font-semibold tracking-tight text-pretty',
};

interface Props {
  item: NewsItem;
  level: 2 | 3;
  /** The entries of the reader's watchlist that it mentions. */
  watched: string[];
  /** A top story shows its other outlets' headlines. The lead is the first of them. */
  rank?: 'lead' | 'top';
}

export function NewsCard({ item, level, watched, rank }: Props): ReactNode {
  const Heading = `h${level}` as const;
  const url = safeUrl(item.sourceUrl);
  const isWatched = watched.length > 0;

  return (
    <article
      className={`card flex flex-col gap-2.5 p-5 ${isWatched ? 'border-accent' : ''} ${rank === 'lead' ? 'col-span-full' : ''}`}
    >
      <p className="flex items-center gap-2.5 text-xs text-muted">
        <SeverityBadge severity={item.severity} reason={item.severityReason} />
        <span>{item.category}</span>
        <Age time={item.createdAt} />
      </p>
      <Heading className={HEADINGS[rank ?? 'plain']}>
        {rank && url ? (
          <ExternalLink href={url} className="hover:text-accent">
            {item.title}
          </ExternalLink>
        ) : (
          item.title
        )}
      </Heading>
      {item.take && <TakeQuote take={item.take} headline={item.title} />}
      {item.summary && !item.take?.text.startsWith(item.summary.slice(0, 80)) && (
        <p className="line-clamp-4 max-w-3xl text-sm leading-relaxed text-muted">{item.summary}</p>
      )}
      <Cves cves={item.cves} />
      <SubjectLinks subjects={mainSubjects(item)} />
      {isWatched && (
        <p className="flex items-center gap-1.5 text-xs font-semibold text-accent">
          <Eye className="size-3.5 shrink-0" />
          On your watchlist: {watched.join(', ')}
        </p>
      )}
      {rank && <OtherHeadlines reports={item.otherOutlets} />}

      <div className="mt-auto space-y-2.5 pt-1 text-xs leading-normal text-muted">
        {!rank && <OtherOutlets outlets={item.otherOutlets} />}
        <p className="flex items-center justify-between gap-3 border-t border-line pt-2.5 text-sm">
          <span className="truncate font-medium text-ink">{item.source}</span>
          {url && (
            <ExternalLink
              href={url}
              className="text-link flex shrink-0 items-center gap-0.5 py-0.5"
              aria-label={`Read: ${item.title}`}
            >
              Read
              <ArrowUpRight className="size-4" />
            </ExternalLink>
          )}
        </p>
      </div>
    </article>
  );
}

/** Those of the headline first. */
function mainSubjects({ title, subjects }: NewsItem): NewsItem['subjects'] {
  const isInTitle = ({ name }: { name: string }): number => Number(title.includes(name));
  return subjects.toSorted((a, b) => isInTitle(b) - isInTitle(a)).slice(0, SUBJECTS_IN_SIGHT);
}

function Age({ time }: { time: string }): ReactNode {
  const date = new Date(time || Number.NaN);
  if (Number.isNaN(date.getTime())) return <span className="ml-auto">Unknown time</span>;

  // A reader's clock may run behind the source's.
  const past = Math.min(date.getTime(), Date.now());
  return (
    <time dateTime={time} title={date.toLocaleString()} className="ml-auto text-right">
      {formatDistanceToNow(past)} ago
    </time>
  );
}

function Cves({ cves }: Pick<NewsItem, 'cves'>): ReactNode {
  if (cves.length === 0) return null;

  const links = cves
    .toSorted((a, b) => Number(b.knownExploited) - Number(a.knownExploited))
    .map((cve) => <CveLink key={cve.id} {...cve} />);
  const row = 'flex flex-wrap gap-x-3 text-xs leading-6 font-medium';

  return (
    <div>
      <p className={row}>{links.slice(0, CVES_IN_SIGHT)}</p>
      {links.length > CVES_IN_SIGHT && (
        <details>
          <summary className="w-fit cursor-pointer text-xs leading-6 text-muted">
            {links.length - CVES_IN_SIGHT} more
          </summary>
          <p className={row}>{links.slice(CVES_IN_SIGHT)}</p>
        </details>
      )}
    </div>
  );
}
