import type { ReactNode } from 'react';
import type { PublishedIssue } from '../document/issue.ts';
import { type IssuePart, issueParts } from '../document/parts.ts';
import { formatDay } from '../lib/dates.ts';
import { TextWithCves } from './CveLink.tsx';
import { IssueSection, untitled } from './IssueSection.tsx';
import { Logo } from './Logo.tsx';
import { SeverityBadge } from './SeverityBadge.tsx';
import { TopicChips } from './TopicChips.tsx';

/** An issue as readers see it, on its page and in the portal's preview. Needs styles/article.css. */
export function IssueArticle({ issue }: { issue: PublishedIssue }): ReactNode {
  const { knownExploited, publicationDate } = issue;
  const parts = issueParts(issue);

  return (
    <article className="issue">
      <header className="issue-header">
        <p className="issue-number">Issue #{issue.issueNumber}</p>
        <h1>
          <TextWithCves text={issue.title} knownExploited={[]} />
        </h1>
        <p className="issue-summary">
          <TextWithCves text={issue.summary} knownExploited={knownExploited} />
        </p>
        <div className="issue-byline">
          <Logo className="size-6" />
          <p className="dotted">
            {issue.author && <strong>{issue.author}</strong>}
            <time dateTime={publicationDate}>{formatDay(publicationDate, 'long')}</time>
            <span>{issue.readTime} min read</span>
          </p>
        </div>
      </header>

      <div className="issue-columns">
        <Contents parts={parts} />
        <div className="issue-body">
          <Corrections issue={issue} />
          {parts.map((part, index) => (
            <IssueSection
              key={part.anchor}
              part={part}
              position={index + 1}
              knownExploited={knownExploited}
            />
          ))}
          {issue.topics.length > 0 && (
            <footer className="issue-topics">
              <h2 className="eyebrow">Key Topics Covered</h2>
              <TopicChips topics={issue.topics} />
            </footer>
          )}
        </div>
      </div>
    </article>
  );
}

function Contents({ parts }: { parts: IssuePart[] }): ReactNode {
  const anchored = parts.filter((part) => part.anchor);
  if (anchored.length < 2) return null;

  return (
    <nav className="issue-contents" aria-label="In this issue">
      <p className="eyebrow">In this issue</p>
      <ol>
        {anchored.map((part, index) => (
          <li key={part.anchor} data-level={part.level}>
            <a href={`#${part.anchor}`}>
              <span>{part.title || untitled(index + 1)}</span>
              {part.story && <SeverityBadge severity={part.story.severity} />}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}

function Corrections({ issue }: { issue: PublishedIssue }): ReactNode {
  const { corrections, knownExploited } = issue;
  if (corrections.length === 0) return null;

  return (
    <div className="issue-corrections" role="note">
      {corrections.map(({ date, note }) => (
        <p key={date + note}>
          <strong>
            Correction, <time dateTime={date}>{formatDay(date, 'long')}</time>:
          </strong>{' '}
          <TextWithCves text={note} knownExploited={knownExploited} />
        </p>
      ))}
    </div>
  );
}
