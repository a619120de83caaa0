import type { ReactNode } from 'react';
import { formatDay } from '../../lib/dates.ts';
import { issueLabel, numberBeside } from '../../lib/issue-number.ts';
import { parseMediaPath } from '../../lib/media.ts';
import { accentShades } from '../accent.ts';
import type { Part } from '../blocks/kind.ts';
import { footnotesOf } from '../footnotes.ts';
import type { Correction, IssueContent } from '../issue.ts';
import { correctionLine, emailPieces } from '../layout.ts';
import { linkRun, separated } from '../markdown/build.ts';
import { OFF_SITE_WIDTH } from '../markdown/inline-html.ts';
import { textLines } from '../markdown/tree.ts';
import { DEFAULT_SITE, type SiteIdentity } from '../site.ts';
import { profileLinks } from '../site-links.ts';
import { logoSize, type Place } from './inline.ts';
import { Box, Line, Rows } from './layout.tsx';
import { COLOURS, HAIRLINE, SANS, TONES, TYPE } from './look.ts';
import { Badge, Button, Logo, PieceView } from './PieceView.tsx';
import { inOrder, Prose } from './Prose.tsx';

export interface LetterProps {
  issue: IssueContent & { corrections: Correction[] };
  parts: Part[];
  site: SiteIdentity;
  /** The issue's page. */
  url: string;
  preview: string;
  knownExploited: readonly string[];
}

/** Invisible characters after the preview text, which keep the masthead out of the inbox's list. */
const FILLER = '\u200c\u00a0'.repeat(120);

const MARGIN = 20;

/** The whole message, for a `body`. It needs nothing from a `head`. */
export function Letter(props: LetterProps): ReactNode {
  const { issue, parts, site, url, preview, knownExploited } = props;
  const place: Place = {
    ...accentShades(site.accent, 'light'),
    baseUrl: url,
    width: OFF_SITE_WIDTH,
    knownExploited,
  };
  const pieces = emailPieces(parts);

  return (
    <div className="wd" lang="en" style={{ backgroundColor: COLOURS.page }}>
      <div style={{ display: 'none' }}>{preview + FILLER}</div>
      {/* Outlook has no `max-width`. A cell between two empty ones keeps its width and still shrinks. */}
      <Rows>
        <tr>
          <td style={{ padding: 0 }} />
          <td
            width={OFF_SITE_WIDTH}
            align="left"
            style={{ padding: `24px ${MARGIN}px 32px`, wordBreak: 'break-word' }}
          >
            <Masthead site={site} place={place} />
            <Opening issue={issue} place={place} />
            <Contents parts={parts} place={place} />
            {inOrder(
              pieces.map((piece, at) => (
                <PieceView piece={piece} after={pieces[at - 1]?.type} place={place} />
              )),
            )}
            <Footnotes parts={parts} place={place} />
            <Footer site={site} place={place} />
          </td>
          <td style={{ padding: 0 }} />
        </tr>
      </Rows>
    </div>
  );
}

function Masthead({ site, place }: { site: SiteIdentity; place: Place }): ReactNode {
  const own = parseMediaPath(site.logo);
  // The built-in mark is a picture in the built-in colour.
  const hasLogo = own || site.accent === DEFAULT_SITE.accent;
  const size = logoSize(own ?? { width: 1, height: 1 }, 32, 120);

  return (
    <Rows>
      <tr>
        {hasLogo && (
          <td width={size.width} style={{ padding: '0 10px 0 0' }}>
            <Logo src={site.url + (site.logo || '/icon.png')} {...size} />
          </td>
        )}
        <td style={{ padding: 0 }}>
          <a
            href={site.url}
            className="wd-ink"
            style={{ font: `bold 17px/22px ${SANS}`, color: COLOURS.ink, textDecoration: 'none' }}
          >
            {site.name}
          </a>
        </td>
        <td align="right" width={80} style={{ padding: 0 }}>
          <Line type={TYPE.small} content={[linkRun('Read online', place.baseUrl)]} place={place} />
        </td>
      </tr>
    </Rows>
  );
}

function Opening({ issue, place }: Pick<LetterProps, 'issue'> & { place: Place }): ReactNode {
  const { title, summary, author, publicationDate, readTime, corrections } = issue;
  const label = issueLabel(numberBeside(issue));
  const facts = [author.trim(), formatDay(publicationDate, 'long'), `${readTime} min read`];

  return (
    <>
      <Box
        gap={30}
        className="wd-rule"
        style={{ padding: '0 0 20px', borderBottom: `1px solid ${COLOURS.ink}` }}
      >
        {label && (
          <Line
            className="wd-accent"
            type={{ font: `bold 14px/20px ${SANS}`, color: place.accent }}
          >
            {label}
          </Line>
        )}
        <Line as="h1" type={TYPE.title} gap={8}>
          {title}
        </Line>
        {summary && (
          <Line type={TYPE.summary} gap={14} content={textLines(summary)} place={place} />
        )}
        <Line type={TYPE.small} gap={14}>
          {facts.filter(Boolean).join(' · ')}
        </Line>
      </Box>
      {corrections.map((correction) => (
        <Box
          key={correction.date + correction.note}
          gap={20}
          className="wd-warning"
          style={{ padding: '10px 14px', backgroundColor: TONES.warning[1] }}
        >
          <Line type={TYPE.table} content={correctionLine(correction)} place={place} />
        </Box>
      ))}
    </>
  );
}

/** Its links lead to the page, since Gmail on a phone can't jump within a message. */
function Contents({ parts, place }: { parts: Part[]; place: Place }): ReactNode {
  const titled = parts.filter(({ title }) => title);
  if (titled.length < 2) return null;

  return (
    <Box gap={20} style={{ padding: '0 0 20px', borderBottom: HAIRLINE }}>
      <Line type={TYPE.eyebrow}>In this issue</Line>
      {titled.map(({ anchor, block, level, number, title }) => (
        <Line
          key={anchor}
          type={level === 2 ? TYPE.table : { ...TYPE.table, marginLeft: 14 }}
          gap={level === 2 ? 9 : 5}
        >
          <a
            href={`${place.baseUrl}#${anchor}`}
            className="wd-ink"
            style={{ color: COLOURS.ink, textDecoration: 'none' }}
          >
            {number && `${number}. `}
            {block.kind === 'heading' ? <strong>{title}</strong> : title}
          </a>{' '}
          {block.kind === 'story' && block.showRating && <Badge severity={block.severity} />}
        </Line>
      ))}
    </Box>
  );
}

function Footnotes({ parts, place }: { parts: Part[]; place: Place }): ReactNode {
  const footnotes = footnotesOf(parts);
  if (footnotes.length === 0) return null;

  return (
    <Box gap={32} style={{ padding: '18px 0 0', borderTop: HAIRLINE }}>
      <Line type={TYPE.eyebrow}>Footnotes</Line>
      <Prose blocks={footnotes} place={place} type={TYPE.small} gap={6} />
    </Box>
  );
}

function Footer({ site, place }: { site: SiteIdentity; place: Place }): ReactNode {
  const links = [
    { label: 'Read online', url: place.baseUrl },
    { label: 'Archive', url: `${site.url}/archive` },
    ...profileLinks(site, 'Follow us'),
  ];

  return (
    <Box
      gap={36}
      className="wd-soft"
      style={{ padding: 20, borderRadius: 8, backgroundColor: place.soft }}
    >
      <Line type={TYPE.subhead}>Was this forwarded to you?</Line>
      <Line type={TYPE.aside} gap={4}>
        {[site.name, site.tagline].filter(Boolean).join(': ')}
      </Line>
      <Button label="Subscribe" href={site.subscribeUrl} place={place} />
      <Line
        type={TYPE.small}
        gap={16}
        content={separated(links.map(({ label, url }) => [linkRun(label, url)]))}
        place={place}
      />
    </Box>
  );
}
