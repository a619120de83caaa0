import * as z from 'zod';
import { pictureAddress, text, webUrl } from '../../../lib/fields.ts';
import { hostOf, isWebUrl } from '../../../lib/urls.ts';
import { headingsUnder } from '../../markdown/build.ts';
import { type Inline, paragraph, textRun } from '../../markdown/tree.ts';
import { orEmpty } from '../../story-block.ts';
import { dotted, idSchema, type Kind, partOf } from '../kind.ts';

export interface SponsorBlock {
  kind: 'sponsor';
  id: string;
  name: string;
  /** An http(s) address, or empty. It is never cleaned: its parameters are how they measure us. */
  url: string;
  markdown: string;
  /** Plain text. */
  headline?: string;
  /** A `/media/…` address. */
  logo?: string;
  /** The label of a button that leads to `url`. */
  button?: string;
}

export const sponsorSchema = z.object({
  kind: z.literal('sponsor'),
  id: idSchema,
  name: text(200).default(''),
  url: orEmpty(webUrl),
  markdown: text(50_000).default(''),
  headline: text(500).optional(),
  logo: pictureAddress.optional(),
  button: text(200).optional(),
});

export const sponsor: Kind<SponsorBlock> = {
  noun: 'sponsor',
  isSponsored: true,
  nameOf: sponsorName,
  blank: (id) => ({
    kind: 'sponsor',
    id,
    name: '',
    url: '',
    markdown: '',
    headline: '',
    logo: '',
    button: '',
  }),
  plainFields: ['name', 'headline', 'button'],
  markdownFields: ['markdown'],
  describe: ({ name, url, logo, headline, markdown, button }) => [
    `Sponsor: ${dotted(name, url, logo)}`,
    headline ? `Headline: ${headline}` : '',
    markdown,
    button ? `Button: ${button}` : '',
  ],
  isEmpty: ({ name, url, markdown, headline = '', logo = '' }) =>
    !(name + url + markdown + headline + logo).trim(),
  addresses: ({ url }) => ({ url: [url] }),

  parts: (block, setting) => [partOf(block, setting, { body: setting.read(block.markdown) })],

  flat({ block, body, level }) {
    const headline = block.headline?.trim();
    const button = sponsorButton(block);
    const blocks = [
      paragraph(...labelOf(block).map((run) => ({ ...run, bold: true }))),
      ...(headline ? [paragraph(textRun(headline, { bold: true }))] : []),
      ...headingsUnder(level, body),
      ...(button ? [paragraph(linkTo(block, button.label))] : []),
    ];
    // Quoted, so that readers see where the advertisement ends.
    return [{ type: 'quote', blocks }];
  },

  email: ({ block, body, level }) => [
    {
      type: 'advertisement',
      label: labelOf(block),
      logo: block.logo ?? '',
      headline: block.headline?.trim() ?? '',
      blocks: headingsUnder(level, body),
      button: sponsorButton(block),
    },
  ],
};

export function sponsorName({ name, url }: SponsorBlock): string {
  return name.trim() || hostOf(url);
}

/** A button needs both a label and an address. */
export function sponsorButton(block: SponsorBlock): { label: string; href: string } | undefined {
  const label = block.button?.trim();
  return label && isWebUrl(block.url) ? { label, href: block.url } : undefined;
}

function labelOf(block: SponsorBlock): Inline[] {
  const name = sponsorName(block);
  return [textRun(name ? 'Sponsored by ' : 'Sponsored'), linkTo(block, name)];
}

function linkTo({ url }: SponsorBlock, label: string): Inline {
  return textRun(label, { link: url ? { href: url, sponsored: true } : undefined });
}
