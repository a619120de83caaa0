import type { ReactNode } from 'react';
import type { PublishedIssue } from '../document/issue.ts';
import type { SiteIdentity } from '../document/site.ts';
import { numberBeside, UNNUMBERED } from '../lib/issue-number.ts';
import { issuePath } from '../lib/urls.ts';
import { IssueArticle } from './IssueArticle.tsx';
import { SiteLogo } from './Logo.tsx';
import { SubscribeBanner } from './SubscribeBanner.tsx';

type Neighbour = Pick<PublishedIssue, 'slug' | 'title' | 'issueNumber'>;

interface Props {
  site: SiteIdentity;
  issue: PublishedIssue;
  /** The next older issue. */
  previous?: Neighbour;
  next?: Neighbour;
}

/** All between the header and the footer, whether the build or a function renders it. */
export function IssuePage({ site, issue, previous, next }: Props): ReactNode {
  return (
    <>
      <div className="issue-page wrap pt-6 sm:pt-10">
        <a
          href="/"
          className="mb-6 inline-block py-1 text-sm text-muted hover:text-ink print:hidden"
        >
          <span aria-hidden="true">← </span>Back to Home
        </a>
        <SiteLogo value={site.logo}>
          <IssueArticle issue={issue} />
        </SiteLogo>
        {(previous || next) && (
          <nav aria-label="More issues" className="mt-14 grid gap-4 sm:grid-cols-2 print:hidden">
            {previous && <NeighbourLink issue={previous} rel="prev" />}
            {next && <NeighbourLink issue={next} rel="next" />}
          </nav>
        )}
      </div>
      <SubscribeBanner site={site} />
    </>
  );
}

function NeighbourLink({ issue, rel }: { issue: Neighbour; rel: 'prev' | 'next' }): ReactNode {
  return (
    <a
      href={issuePath(issue.slug)}
      rel={rel}
      className={`card p-5 hover:border-accent ${rel === 'next' ? 'sm:col-start-2 sm:text-right' : ''}`}
    >
      <span className="eyebrow block">
        {rel === 'prev' ? 'Previous' : 'Next'} issue
        {numberBeside(issue) !== UNNUMBERED && ` · #${issue.issueNumber}`}
      </span>
      <span className="headline mt-2 block text-xl">{issue.title}</span>
    </a>
  );
}
