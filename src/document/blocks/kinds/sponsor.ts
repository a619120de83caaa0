import * as z from 'zod';
import { text, webUrl } from '../../../lib/fields.ts';
import { headingsUnder, hostOf } from '../../markdown/build.ts';
import { paragraph, textRun } from '../../markdown/tree.ts';
import { orEmpty } from '../../story-block.ts';
import { idSchema, type Kind, partOf } from '../kind.ts';

export interface SponsorBlock {
  kind: 'sponsor';
  id: string;
  name: string;
  /** An http(s) address, or empty. */
  url: string;
  markdown: string;
}

export const sponsorSchema = z.object({
  kind: z.literal('sponsor'),
  id: idSchema,
  name: text(200).default(''),
  url: orEmpty(webUrl),
  markdown: text(50_000).default(''),
});

export const sponsor: Kind<SponsorBlock> = {
  noun: 'sponsor',
  blank: (id) => ({ kind: 'sponsor', id, name: '', url: '', markdown: '' }),
  plainFields: ['name'],
  markdownFields: ['markdown'],
  isEmpty: ({ name, url, markdown }) => !(name + url + markdown).trim(),
  addresses: ({ url }) => ({ url: [url] }),

  parts: (block, setting) => [partOf(block, setting, { body: setting.read(block.markdown) })],

  flat({ block, body, level }) {
    const name = sponsorName(block);
    const link = block.url ? { href: block.url, sponsored: true } : undefined;
    const label = paragraph(
      textRun(name ? 'Sponsored by ' : 'Sponsored', { bold: true }),
      textRun(name, { bold: true, link }),
    );
    // Quoted, so that readers see where the advertisement ends.
    return [{ type: 'quote', blocks: [label, ...headingsUnder(level, body)] }];
  },
};

export function sponsorName({ name, url }: SponsorBlock): string {
  return name.trim() || hostOf(url);
}
