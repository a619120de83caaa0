import type { ReactNode } from 'react';
import type { StoryReport } from '../../../contract/desk.ts';
import { hasSource } from '../../../contract/made-from.ts';
import type { Lead } from '../../../contract/reading.ts';
import type { BriefBlock, StoryBlock } from '../../../document/blocks/block.ts';
import { withLeadSource, withLink } from '../../../document/lead-source.ts';
import { isWebUrl, safeUrl } from '../../../lib/urls.ts';
import { ExternalLink } from '../../../ui/ExternalLink.tsx';
import { Badge } from '../../components/index.ts';
import { changeBlock } from '../state/blocks.ts';
import { editor } from '../this-tab.ts';

type Report = Pick<StoryReport, 'excerpt' | 'link' | 'source'>;

/** What the block itself knows of its reports. */
export function ownReports(block: StoryBlock | BriefBlock): Report[] {
  if (block.kind === 'brief') return [];

  const { source, sourceUrl, excerpt, otherOutlets } = block;
  return [
    ...(isWebUrl(sourceUrl) || excerpt ? [{ excerpt, link: sourceUrl, source }] : []),
    ...otherOutlets.map(({ name, url }) => ({ excerpt: '', link: url, source: name })),
  ];
}

export function makeLead(block: StoryBlock | BriefBlock, lead: Lead): void {
  changeBlock(editor.$workingCopy.get(), block.id, () =>
    block.kind === 'story'
      ? withLeadSource(block, lead, lead.publishedDate)
      : withLink(block, lead),
  );
}

/** For a story that the desk doesn't have. */
export function ReportList({ block }: { block: StoryBlock | BriefBlock }): ReactNode {
  return (
    <ul aria-label="Reports" className="divide-y empty:hidden">
      {ownReports(block).map((report, index) => (
        <li key={index} className="space-y-1 py-3 wrap-anywhere first:pt-0 last:pb-0">
          <p className="font-medium text-xs">{report.source}</p>
          <ExternalLink
            href={safeUrl(report.link)}
            className="block font-medium text-accent hover:underline"
          >
            Read the article
          </ExternalLink>
          <p className="text-[0.8125rem] text-muted">{report.excerpt}</p>
          {hasSource(block, report.link ?? '') ? (
            <Badge tone="accent">Lead source</Badge>
          ) : (
            report.link && (
              <button
                type="button"
                className="link text-[0.8125rem] leading-6"
                onClick={() => makeLead(block, { name: report.source, url: report.link ?? '' })}
              >
                Make lead source
              </button>
            )
          )}
        </li>
      ))}
    </ul>
  );
}
