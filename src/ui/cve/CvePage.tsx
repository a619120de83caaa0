import { ArrowLeft, ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CveReference } from '../../contract/reference.ts';
import { ExternalLink } from '../ExternalLink.tsx';
import { Finding } from '../Finding.tsx';
import { EmptyNotice } from '../list-states.tsx';
import { SectionHeading } from '../SectionHeading.tsx';
import { SeverityBadge } from '../SeverityBadge.tsx';
import { EpssCard, KevCard } from './status-cards.tsx';

export function CvePage({ reference }: { reference: CveReference }): ReactNode {
  const { id, kev, coverage } = reference;
  const records = {
    'CVE record': `https://www.cve.org/CVERecord?id=${id}`,
    NVD: `https://nvd.nist.gov/vuln/detail/${id}`,
  };

  return (
    <div className="wrap max-w-4xl pt-8">
      <a href="/cve" className="text-link mb-5 flex w-fit items-center gap-1.5 text-sm">
        <ArrowLeft className="size-4" />
        All CVEs covered
      </a>
      <SectionHeading level={1} title={id} subtitle={kev?.name}>
        <p className="flex gap-2">
          {Object.entries(records).map(([name, url]) => (
            <ExternalLink key={name} href={url} className="button button-quiet">
              {name}
              <ArrowUpRight />
            </ExternalLink>
          ))}
        </p>
      </SectionHeading>

      <div className="grid items-start gap-4 md:grid-cols-[2fr_1fr]">
        <KevCard reference={reference} />
        <EpssCard reference={reference} />
      </div>

      <h2 className="headline mt-12 mb-4 text-2xl">Coverage</h2>
      <div className="space-y-3">
        {[...coverage.entries()].map(([position, mention]) => (
          <Finding
            key={position}
            found={mention}
            level={3}
            title={mention.title}
            badges={mention.severity && <SeverityBadge severity={mention.severity} />}
          />
        ))}
      </div>
      {coverage.length === 0 && (
        <EmptyNotice>
          No issue or news item here mentions {id}. That says nothing about how serious it is.
        </EmptyNotice>
      )}
    </div>
  );
}
