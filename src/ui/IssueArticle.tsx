import type { ReactNode } from 'react';
import { footnotesOf } from '../document/footnotes.ts';
import type { PublishedIssue } from '../document/issue.ts';
import { correctionRuns } from '../document/layout.ts';
import { headingsUnder } from '../document/markdown/build.ts';
import { inlineToHtml } from '../document/markdown/to-html.ts';
import { type IssuePart, issueParts } from '../document/parts.ts';
import { withBidiRevealed } from '../lib/bidi.ts';
import { formatDay } from '../lib/dates.ts';
import { issueLabel, numberBeside } from '../lib/issue-number.ts';
import { TextWithCves } from './CveLink.tsx';
import { IssueSection, Prose } from './IssueSection.tsx';
import { Logo } from './Logo.tsx';
import { SeverityBadge } from './SeverityBadge.tsx';
import { TopicChips } from './TopicChips.tsx';

/** Above the text, as on a phone, a longer list of contents starts folded. */
const MOST_UNFOLDED = 6;

/** An issue as readers see it, on its page and in the portal's preview. Needs styles/article.css. */
export function IssueArticle({ issue: written }: { issue: PublishedIssue }): ReactNode {
  const issue = withBidiRevealed(written);
  const { knownExploited, publicationDate } = issue;
  // Markdown can also spell such a character as an entity.
  const parts = withBidiRevealed(issueParts(issue));

  return (
    <article className="issue">
      <header className="issue-header">
        <p className="issue-number empty:hidden">{issueLabel(numberBeside(issue))}</p>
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
          <Parts parts={parts} knownExploited={knownExploited} subjects={issue.subjects} />
          <Footnotes parts={parts} knownExploited={knownExploited} />
          {issue.topics.length > 0 && (
            <footer className="issue-topics">
              <h2 className="eyebrow">Key Topics Covered</h2>
              <TopicChips topics={issue.topics} subjects={issue.subjects?.['']} />
            </footer>
          )}
        </div>
      </div>
    </article>
  );
}

interface PartsProps {
  parts: IssuePart[];
  knownExploited: readonly string[];
}

/** Briefs that stand together are one list. */
function Parts({
  parts,
  knownExploited,
  subjects,
}: PartsProps & Pick<PublishedIssue, 'subjects'>): ReactNode {
  const isBrief = (part: IssuePart | undefined): boolean => part?.block.kind === 'brief';
  const runs: IssuePart[][] = [];
  for (const [index, part] of parts.entries()) {
    if (!isBrief(part) || !isBrief(parts[index - 1])) runs.push([]);
    runs.at(-1)?.push(part);
  }

  return runs.map((run) => {
    const sections = run.map((part) => (
      <IssueSection
        key={part.anchor}
        part={part}
        knownExploited={knownExploited}
        subjects={subjects?.[part.anchor]}
      />
    ));
    if (!isBrief(run[0])) return sections;

    return (
      <ul key={run[0]?.anchor} className="issue-briefs">
        {sections}
      </ul>
    );
  });
}

function Contents({ parts }: { parts: IssuePart[] }): ReactNode {
  const titled = parts.filter((part) => part.title);
  if (titled.length < 2) return null;

  return (
    <nav className="issue-contents" aria-label="In this issue">
      <p className="eyebrow">In this issue</p>
      <details open={titled.length <= MOST_UNFOLDED}>
        <summary className="eyebrow">In this issue ({titled.length})</summary>
        <ol>
          {titled.map(({ anchor, level, number, title, story }) => (
            <li key={anchor} data-level={level}>
              <a href={`#${anchor}`} data-number={number}>
                <span>{title}</span>
                {story && <SeverityBadge severity={story.severity} />}
              </a>
            </li>
          ))}
        </ol>
      </details>
    </nav>
  );
}

function Footnotes({ parts, knownExploited }: PartsProps): ReactNode {
  const footnotes = footnotesOf(parts);
  if (footnotes.length === 0) return null;

  return (
    <section className="issue-footnotes" aria-label="Footnotes">
      <h2 className="eyebrow">Footnotes</h2>
      <ol>
        {footnotes.map(({ label, blocks, isUncited }) => (
          <li key={label} id={`fn_${label}`}>
            {isUncited ? (
              <span>{label}</span>
            ) : (
              <a href={`#fnref_${label}`} aria-label={`${label}: back to the text`}>
                {label}
              </a>
            )}
            <Prose blocks={headingsUnder(2, blocks)} knownExploited={knownExploited} />
          </li>
        ))}
      </ol>
    </section>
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
          <span
            dangerouslySetInnerHTML={{
              __html: inlineToHtml(correctionRuns(note), { knownExploited }),
            }}
          />
        </p>
      ))}
    </div>
  );
}
