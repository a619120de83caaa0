import { headingsUnder, hostOf } from '../../markdown/build.ts';
import { paragraph, textRun } from '../../markdown/tree.ts';
import type { SponsorBlock } from '../block.ts';
import { type Kind, partOf } from '../kind.ts';

export const sponsor: Kind<SponsorBlock> = {
  noun: 'sponsor',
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
