import type { ReactNode } from 'react';
import type { BlockKind, BlockOf } from '../document/blocks/block.ts';
import { sponsorButton, sponsorName } from '../document/blocks/kinds/sponsor.ts';
import { COMMENT_LABEL } from '../document/blocks/kinds/story.ts';
import { headingsUnder } from '../document/markdown/build.ts';
import { blocksToHtml, inlineToHtml } from '../document/markdown/to-html.ts';
import { blocksToWords } from '../document/markdown/to-text.ts';
import type { MarkdownBlock } from '../document/markdown/tree.ts';
import type { IssuePart } from '../document/parts.ts';
import type { StoryBlock } from '../document/story-block.ts';
import { formatDay } from '../lib/dates.ts';
import { parseMediaPath } from '../lib/media.ts';
import type { SubjectLink } from '../lib/subjects.ts';
import { foldWhitespace } from '../lib/text.ts';
import { isWebUrl } from '../lib/urls.ts';
import { ExternalLink } from './ExternalLink.tsx';
import { OtherOutlets } from './OtherOutlets.tsx';
import { SeverityBadge } from './SeverityBadge.tsx';
import { SubjectLinks } from './subject/SubjectLinks.tsx';

const SUBJECTS_IN_SIGHT = 8;
/** A brief has no title, so a screen reader knows it by its first words. */
const NAMING_WORDS = 3;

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

function Brief({ part, knownExploited, subjects }: Props): ReactNode {
  const opening = foldWhitespace(blocksToWords(part.body)).split(' ', NAMING_WORDS).join(' ');

  return (
    <li id={part.anchor} data-story="" data-subjects={subjects?.map(({ name }) => name).join('|')}>
      <Prose blocks={headingsUnder(part.level - 1, part.body)} knownExploited={knownExploited} />
      <CopyLink anchor={part.anchor} name={opening} />
    </li>
  );
}

function Sponsor({ block, part }: Props & { block: BlockOf<'sponsor'> }): ReactNode {
  const name = sponsorName(block);
  const logo = parseMediaPath(block.logo ?? '');
  const button = sponsorButton(block);
  const rel = 'sponsored noopener noreferrer';

  return (
    <section id={part.anchor} className="issue-sponsor" data-story="">
      <p className="eyebrow">
        {name ? 'Sponsored by ' : 'Sponsored'}
        {isWebUrl(block.url) ? (
          <ExternalLink href={block.url} rel={rel}>
            {name}
          </ExternalLink>
        ) : (
          name
        )}
      </p>
      {logo && (
        <img src={block.logo} alt="" width={logo.width} height={logo.height} loading="lazy" />
      )}
      {block.headline?.trim() && <p className="sponsor-headline">{block.headline}</p>}
      <Prose blocks={headingsUnder(part.level - 1, part.body)} knownExploited={[]} />
      {button && (
        <ExternalLink href={button.href} rel={rel} className="sponsor-button">
          {button.label}
        </ExternalLink>
      )}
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
      <CopyLink anchor={part.anchor} name={part.title} />
    </header>
  );
}

function CopyLink({ anchor, name }: { anchor: string; name: string }): ReactNode {
  return (
    <button
      type="button"
      className="copy-link"
      data-copy-link={anchor}
      data-analytics-id="copy-link"
    >
      Copy link<span className="sr-only"> to {name}</span>
    </button>
  );
}

interface ProseProps {
  id?: string;
  blocks: MarkdownBlock[];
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
