import type { ReactNode } from 'react';
import { parseMediaPath } from '../../lib/media.ts';
import type { Severity } from '../../lib/rating.ts';
import { capitalised } from '../../lib/text.ts';
import { absoluteHref } from '../markdown/inline-html.ts';
import { type MarkdownBlock, textRun } from '../markdown/tree.ts';
import { BACKING, logoSize, type Place } from './inline.ts';
import { Box, inset, Line, Rows } from './layout.tsx';
import { COLOURS, HAIRLINE, SANS, TONES, type Tone, TYPE } from './look.ts';
import { inOrder, Prose } from './Prose.tsx';
import type { Advertisement, Entry, Headline, Piece } from './pieces.ts';

interface Props<Shown = Piece> {
  piece: Shown;
  /** What stands above it, which decides the space and the rule between them. */
  after: Piece['type'] | undefined;
  place: Place;
}

export function PieceView({ piece, after, place }: Props): ReactNode {
  switch (piece.type) {
    case 'section':
      return (
        <Box
          gap={40}
          className="wd-rule"
          style={{ padding: '10px 0 0', borderTop: `3px solid ${COLOURS.ink}` }}
        >
          <Line
            as="h2"
            className="wd-accent"
            type={{ font: `bold 20px/26px ${SANS}`, color: place.accent }}
          >
            {piece.title}
          </Line>
        </Box>
      );
    case 'headline':
      return <HeadlineView piece={piece} after={after} place={place} />;
    case 'prose': {
      const gap = after === 'headline' || after === 'section' ? 10 : 26;
      return <Prose blocks={piece.blocks} place={place} type={TYPE.body} gap={gap} />;
    }
    case 'small print':
      return <Prose blocks={piece.blocks} place={place} type={TYPE.small} gap={12} />;
    case 'comment':
      return (
        <Box
          gap={16}
          className="wd-soft wd-bar"
          style={{
            padding: '12px 16px',
            borderLeft: `3px solid ${place.accent}`,
            backgroundColor: place.soft,
          }}
        >
          <Line type={TYPE.eyebrow}>{piece.label}</Line>
          <Prose blocks={piece.blocks} place={inset(place, 35)} type={TYPE.aside} gap={4} />
        </Box>
      );
    case 'briefs':
      return <Briefs items={piece.items} opensSection={after === 'section'} place={place} />;
    case 'entries':
      return <Entries entries={piece.entries} place={place} />;
    case 'advertisement':
      return <AdvertisementView piece={piece} after={after} place={place} />;
  }
}

function HeadlineView({ piece, after, place }: Props<Headline>): ReactNode {
  const { level, content, number, rating } = piece;
  const isMajor = level === 2 || number !== undefined;
  const isRuled = isMajor && after !== undefined && after !== 'section';
  const gap = after === 'section' ? 16 : 30;
  // Without a rating beside it, the number would stand alone on its line.
  const lead = number && !rating ? [textRun(`${number}. `)] : [];

  const lines = (above: number): ReactNode => (
    <>
      {rating && (
        <Line type={TYPE.small} gap={above}>
          <strong className="wd-ink" style={{ color: COLOURS.ink }}>
            {number}
          </strong>
          {'\u00a0\u00a0 '}
          <Badge severity={rating.severity} />
          {`\u00a0 ${rating.category}`}
        </Line>
      )}
      <Line
        as={`h${level}`}
        type={isMajor ? TYPE.headline : TYPE.subhead}
        gap={rating ? 6 : above}
        content={[...lead, ...content]}
        place={place}
      />
    </>
  );
  if (!isRuled) return lines(gap);

  return (
    <Box gap={gap} style={{ padding: '26px 0 0', borderTop: HAIRLINE }}>
      {lines(0)}
    </Box>
  );
}

const SEVERITY_TONES: Record<Severity, Tone> = {
  critical: 'danger',
  high: 'warning',
  medium: 'success',
  low: 'success',
};

export function Badge({ severity }: { severity: Severity }): ReactNode {
  const tone = SEVERITY_TONES[severity];
  const [color, backgroundColor] = TONES[tone];

  return (
    <strong
      className={`wd-${tone}`}
      style={{
        padding: '2px 6px',
        fontSize: 12,
        color,
        backgroundColor,
        borderRadius: 4,
        // As on the page, an outline tells medium from low.
        border: severity === 'medium' ? '1px solid' : undefined,
      }}
    >
      {capitalised(severity)}
    </strong>
  );
}

interface BriefsProps {
  items: MarkdownBlock[][];
  opensSection: boolean;
  place: Place;
}

function Briefs({ items, opensSection, place }: BriefsProps): ReactNode {
  const rows = items.map((blocks, at) => (
    <tr>
      <td style={{ padding: '10px 0', borderTop: at === 0 && opensSection ? undefined : HAIRLINE }}>
        <Prose blocks={blocks} place={place} type={TYPE.brief} gap={0} />
      </td>
    </tr>
  ));
  return <Rows gap={opensSection ? 0 : 22}>{inOrder(rows)}</Rows>;
}

function Entries({ entries, place }: { entries: Entry[]; place: Place }): ReactNode {
  const plain = { ...place, knownExploited: [] };
  const cell = { padding: '8px 0', borderTop: HAIRLINE, verticalAlign: 'top' };

  return (
    <Rows isData gap={12}>
      {entries.map(({ name, text, reference, note }) => (
        <tr key={reference}>
          <td style={cell}>
            <Line
              type={TYPE.table}
              content={[textRun(name, { bold: true }), { type: 'break' }, ...text]}
              place={plain}
            />
          </td>
          <td align="right" width={136} style={cell}>
            <Line
              type={TYPE.small}
              content={[textRun(reference), { type: 'break' }, textRun(note)]}
              place={plain}
            />
          </td>
        </tr>
      ))}
    </Rows>
  );
}

function AdvertisementView({ piece, place }: Props<Advertisement>): ReactNode {
  const { label, headline, blocks, button } = piece;
  const logo = parseMediaPath(piece.logo);
  const inside = { ...inset(place, 42), knownExploited: [] };

  return (
    <Box
      gap={32}
      className="wd-sunken"
      style={{
        padding: '16px 20px 20px',
        border: HAIRLINE,
        borderRadius: 8,
        backgroundColor: COLOURS.sunken,
      }}
    >
      <Line type={TYPE.small} content={label} place={inside} />
      {logo && (
        <Line type={TYPE.small} gap={12}>
          <Logo src={absoluteHref(piece.logo, place.baseUrl)} {...logoSize(logo, 40, 200)} />
        </Line>
      )}
      {headline && (
        <Line type={TYPE.subhead} gap={10}>
          {headline}
        </Line>
      )}
      <Prose blocks={blocks} place={inside} type={TYPE.aside} gap={6} />
      {button && <Button {...button} rel="sponsored" place={place} />}
    </Box>
  );
}

/** A name always stands beside it, so it has no alt text. */
export function Logo(picture: { src: string; width: number; height: number }): ReactNode {
  // With any other priority, React would add a preload link for it.
  const style = { verticalAlign: 'middle', borderRadius: 4, ...BACKING };
  return <img alt="" {...picture} fetchPriority="low" style={style} />;
}

interface ButtonProps {
  label: string;
  href: string;
  rel?: string;
  place: Place;
}

export function Button({ label, href, rel, place }: ButtonProps): ReactNode {
  return (
    <Box
      snug
      gap={14}
      className="wd-button"
      style={{ padding: '11px 18px', borderRadius: 8, backgroundColor: place.accent }}
    >
      <a
        href={href}
        rel={rel}
        style={{ font: `bold 14px/20px ${SANS}`, color: '#fff', textDecoration: 'none' }}
      >
        {label}
      </a>
    </Box>
  );
}
