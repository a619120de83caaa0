import type { ReactNode } from 'react';
import { renderInlineMarkdown, renderMarkdown } from '../document/markdown/render.ts';
import type { IssuePart } from '../document/parts.ts';
import type { StoryBlock } from '../document/story-block.ts';
import { formatDay } from '../lib/dates.ts';
import { isWebUrl } from '../lib/urls.ts';
import { ExternalLink } from './ExternalLink.tsx';
import { OtherOutlets } from './OtherOutlets.tsx';
import { SeverityBadge } from './SeverityBadge.tsx';

interface Props {
  part: IssuePart;
  /** Its place in the issue, from 1. */
  position: number;
  knownExploited: readonly string[];
}

/** A story, a freetext section or the takeaways. */
export function IssueSection({ part, position, knownExploited }: Props): ReactNode {
  const { anchor, title, level, story } = part;
  const Heading = `h${level}` as const;
  const heading = renderInlineMarkdown(part.heading || untitled(position), { knownExploited });
  const html = renderMarkdown(part.markdown, { knownExploited, underHeading: anchor ? level : 1 });

  return (
    <section id={anchor || undefined} className="issue-part" data-story="" data-level={level}>
      {anchor && (
        <header>
          {story && (
            <p className="story-labels">
              <span className="story-number">{position}</span>
              <SeverityBadge severity={story.severity} />
              {story.category}
            </p>
          )}
          <Heading dangerouslySetInnerHTML={{ __html: heading }} />
          <button
            type="button"
            className="copy-link"
            data-copy-link={anchor}
            data-analytics-id="copy-link"
          >
            Copy link<span className="sr-only"> to {title}</span>
          </button>
        </header>
      )}
      <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />
      {story && <Sources story={story} />}
    </section>
  );
}

/** What a story without a title is called. */
export function untitled(position: number): string {
  return `Story ${position}`;
}

function Sources({ story }: { story: StoryBlock }): ReactNode {
  const { source, sourceUrl, publishedDate, otherOutlets } = story;
  const link = isWebUrl(sourceUrl) && (
    <ExternalLink href={sourceUrl} className="story-source">
      {source || new URL(sourceUrl).hostname}
    </ExternalLink>
  );

  return (
    <footer className="story-sources">
      <p className="dotted">
        {(link || source) && <span>Source: {link || source}</span>}
        {publishedDate && <time dateTime={publishedDate}>{formatDay(publishedDate, 'short')}</time>}
      </p>
      <OtherOutlets outlets={otherOutlets} />
    </footer>
  );
}
