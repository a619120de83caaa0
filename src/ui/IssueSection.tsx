import type { ReactNode } from 'react';
import type { BlockKind, BlockOf } from '../document/blocks/block.ts';
import { sponsorName } from '../document/blocks/kinds/sponsor.ts';
import { COMMENT_LABEL } from '../document/blocks/kinds/story.ts';
import { headingsUnder } from '../document/markdown/build.ts';
import { blocksToHtml, inlineToHtml } from '../document/markdown/to-html.ts';
import type { Block } from '../document/markdown/tree.ts';
import type { IssuePart } from '../document/parts.ts';
import type { StoryBlock } from '../document/story-block.ts';
import { formatDay } from '../lib/dates.ts';
import type { SubjectLink } from '../lib/subjects.ts';
import { isWebUrl } from '../lib/urls.ts';
import { ExternalLink } from './ExternalLink.tsx';
import { OtherOutlets } from './OtherOutlets.tsx';
import { SeverityBadge } from './SeverityBadge.tsx';
import { SubjectLinks } from './subject/SubjectLinks.tsx';

const SUBJECTS_IN_SIGHT = 8;

interface Props {
  part: IssuePart;
  knownExploited: readonly string[];
  subjects?: SubjectLink[];
}

type View<Kind extends BlockKind> = (props: Props & { block: BlockOf<Kind> }) => ReactNode;

const VIEWS: { [Kind in BlockKind]: View<Kind> } = {
  heading: Section,
  text: Section,
  story: Story,
  brief: Brief,
  sponsor: Sponsor,
  // Every row is known to be exploited, so none is marked.
  kev: ({ part }) => <Section part={part} knownExploited={[]} />,
};

/** One part of an issue. A link inside `data-story` is counted for the part with that id. */
export function IssueSection(props: Props): ReactNode {
  const { block } = props.part;
  const View = VIEWS[block.kind] as View<BlockKind>;
  return <View {...props} block={block} />;
}

function Section({ part, knownExploited, subjects }: Props): ReactNode {
  const { anchor, block, heading, level, body, textId } = part;
  // A text that begins with a heading has nothing here but its anchor.
  if (!heading && body.length === 0) return <span id={block.id} />;

  return (
    <section
      id={anchor || undefined}
      className="issue-part"
      data-story={anchor ? '' : undefined}
      data-kind={block.kind}
      data-level={heading && level}
    >
      {heading && <Header part={part} knownExploited={knownExploited} />}
      {(body.length > 0 || textId) && (
        <Prose
          id={textId}
          blocks={headingsUnder(heading ? level : level - 1, body)}
          knownExploited={knownExploited}
        />
      )}
      {heading && <Subjects subjects={subjects} />}
    </section>
  );
}

function Story({
  block,
  part,
  knownExploited,
  subjects,
}: Props & { block: StoryBlock }): ReactNode {
  const { anchor, level, number, body, comment } = part;

  return (
    <section id={anchor} className="issue-part" data-story="" data-kind="story" data-level={level}>
      <Header part={part} knownExploited={knownExploited}>
        <p className="story-labels">
          <span className="story-number">{number}</span>
          {block.showRating && (
            <>
              <SeverityBadge severity={block.severity} />
              {block.category}
            </>
          )}
        </p>
      </Header>
      <Prose blocks={headingsUnder(level, body)} knownExploited={knownExploited} />
      {comment.length > 0 && (
        <div className="story-comment" role="note">
          <p className="eyebrow">{COMMENT_LABEL}</p>
          <Prose blocks={headingsUnder(level, comment)} knownExploited={knownExploited} />
        </div>
      )}
      <Sources story={block} />
      <Subjects subjects={subjects} />
    </section>
  );
}

function Brief({ part, knownExploited }: Props): ReactNode {
  const html = blocksToHtml(headingsUnder(part.level - 1, part.body), { knownExploited });
  return (
    <li
      id={part.anchor}
      data-story=""
      className="prose"
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}

function Sponsor({ block, part }: Props & { block: BlockOf<'sponsor'> }): ReactNode {
  const name = sponsorName(block);

  return (
    <section id={part.anchor} className="issue-sponsor" data-story="">
      <p className="eyebrow">
        {name ? 'Sponsored by ' : 'Sponsored'}
        {isWebUrl(block.url) ? (
          <ExternalLink href={block.url} rel="sponsored noopener noreferrer">
            {name}
          </ExternalLink>
        ) : (
          name
        )}
      </p>
      <Prose blocks={headingsUnder(part.level - 1, part.body)} knownExploited={[]} />
    </section>
  );
}

function Header({ part, knownExploited, children }: Props & { children?: ReactNode }): ReactNode {
  const Heading = `h${part.level}` as const;
  const html = inlineToHtml(part.heading?.content ?? [], { knownExploited });

  return (
    <header>
      {children}
      <Heading dangerouslySetInnerHTML={{ __html: html }} />
      <button
        type="button"
        className="copy-link"
        data-copy-link={part.anchor}
        data-analytics-id="copy-link"
      >
        Copy link<span className="sr-only"> to {part.title}</span>
      </button>
    </header>
  );
}

interface ProseProps {
  id?: string;
  blocks: Block[];
  knownExploited: readonly string[];
}

export function Prose({ id, blocks, knownExploited }: ProseProps): ReactNode {
  const html = blocksToHtml(blocks, { knownExploited });
  return <div id={id} className="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}

function Subjects({ subjects = [] }: Pick<Props, 'subjects'>): ReactNode {
  return (
    subjects.length > 0 && (
      <div className="mt-3">
        <SubjectLinks subjects={subjects.slice(0, SUBJECTS_IN_SIGHT)} />
      </div>
    )
  );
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
