import type { ReactNode } from 'react';
import type { StoryReport } from '../../../contract/desk.ts';
import { hasSource } from '../../../contract/desk-row.ts';
import type { BriefBlock, StoryBlock } from '../../../document/blocks/block.ts';
import { withLeadSource, withLink } from '../../../document/lead-source.ts';
import { isWebUrl, safeUrl } from '../../../lib/urls.ts';
import { ExternalLink } from '../../../ui/ExternalLink.tsx';
import { Badge, Time } from '../../components/index.ts';
import { changeBlock } from '../state/blocks.ts';
import { editor } from '../this-tab.ts';

type Report = Pick<StoryReport, 'title' | 'excerpt' | 'link' | 'source'> & { publishedAt?: string };

/** What the block itself knows of its reports. */
export function ownReports(block: StoryBlock | BriefBlock): Report[] {
  if (block.kind === 'brief') return [];

  const { source, sourceUrl, excerpt, otherOutlets } = block;
  return [
    ...(isWebUrl(sourceUrl) || excerpt ? [{ title: '', excerpt, link: sourceUrl, source }] : []),
    ...otherOutlets.map(({ name, url }) => ({ title: '', excerpt: '', link: url, source: name })),
  ];
}

export function ReportList({
  block,
  reports,
}: {
  block: StoryBlock | BriefBlock;
  reports: Report[];
}): ReactNode {
  function makeLead({ source: name, link, publishedAt }: Report): void {
    const lead = { name, url: link ?? '' };
    changeBlock(editor.$workingCopy.get(), block.id, () =>
      block.kind === 'story'
        ? withLeadSource(block, lead, publishedAt?.slice(0, 10))
        : withLink(block, lead),
    );
  }

  return (
    <ul aria-label="Reports" className="divide-y empty:hidden">
      {reports.map((report, index) => (
        <li key={index} className="space-y-1 py-3 wrap-anywhere first:pt-0 last:pb-0">
          <p className="text-muted text-xs">
            <span className="font-medium text-ink">{report.source}</span>{' '}
            {report.publishedAt && <Time value={report.publishedAt} as="date" />}
          </p>
          <ExternalLink
            href={safeUrl(report.link)}
            className="block font-medium text-accent hover:underline"
          >
            {report.title || 'Read the article'}
          </ExternalLink>
          <p className="text-[0.8125rem] text-muted">{report.excerpt}</p>
          {hasSource(block, report.link ?? '') ? (
            <Badge tone="accent">Lead source</Badge>
          ) : (
            report.link && (
              <button
                type="button"
                className="link text-[0.8125rem] leading-6"
                onClick={() => makeLead(report)}
              >
                Make this the lead source
              </button>
            )
          )}
        </li>
      ))}
    </ul>
  );
}
