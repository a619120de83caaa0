import { ArrowLeft, ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RecordReference } from '../../contract/cve-record.ts';
import type { CveReference } from '../../contract/reference.ts';
import { foldWhitespace, truncate } from '../../lib/text.ts';
import { safeUrl } from '../../lib/urls.ts';
import { ExternalLink } from '../ExternalLink.tsx';
import { Mentions } from '../Finding.tsx';
import { EmptyNotice } from '../list-states.tsx';
import { SectionHeading } from '../SectionHeading.tsx';
import { SubjectLinks } from '../subject/SubjectLinks.tsx';
import { leadingTake, TakeQuote } from '../TakeQuote.tsx';
import { CisaEntry, SsvcDecision, Weaknesses } from './assessment-sections.tsx';
import { CveNotice } from './CveNotice.tsx';
import { More, WEB_ADDRESS } from './parts.tsx';
import { RecordState } from './RecordState.tsx';
import { Remedies, Versions } from './record-sections.tsx';
import { CvssCard, EpssCard, KevCard } from './status-cards.tsx';
import { Timeline } from './Timeline.tsx';

const OPENING_LENGTH = 600;
const GENERAL_GUIDANCE = /^https?:\/\/(?:nvd\.nist|www\.cisa)\.gov\//;

export function CvePage({ reference }: { reference: CveReference }): ReactNode {
  const { id, kev, record, recordStatus, coverage } = reference;
  const take = leadingTake(coverage, id);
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
      <SectionHeading level={1} title={id} subtitle={kev?.name || record?.title}>
        <p className="flex gap-2">
          {Object.entries(records).map(([name, url]) => (
            <ExternalLink key={name} href={url} className="button button-quiet">
              {name}
              <ArrowUpRight />
            </ExternalLink>
          ))}
        </p>
      </SectionHeading>

      <Advice reference={reference} />
      {take && (
        <div className="mb-5">
          <TakeQuote take={take} />
        </div>
      )}
      <RecordState reference={reference} />
      <div className="mb-5 grid gap-3 md:grid-cols-3">
        <KevCard reference={reference} />
        <CvssCard reference={reference} />
        <EpssCard reference={reference} />
      </div>
      {record && <Description text={record.description} />}
      <SubjectLinks subjects={reference.subjects} />

      {record && <Versions record={record} isOutdated={recordStatus?.isOutdated ?? false} />}
      {record && <Remedies record={record} />}
      {kev && <CisaEntry kev={kev} checkedAt={reference.kevCheckedAt} />}
      {record?.ssvc && <SsvcDecision ssvc={record.ssvc} />}
      {record && <Weaknesses weaknesses={record.weaknesses} />}
      <Timeline reference={reference} />

      <h2 className="headline mt-10 mb-4 text-2xl">Coverage</h2>
      <div className="space-y-3">
        <Mentions mentions={coverage} />
      </div>
      {coverage.length === 0 && (
        <EmptyNotice>
          No issue or news item here mentions {id}. That says nothing about how serious it is.
        </EmptyNotice>
      )}
      {record && <CveNotice />}
    </div>
  );
}

function Advice({ reference }: { reference: CveReference }): ReactNode {
  const advisory = advisoryOf(reference);

  return (
    <section
      aria-label="What to do"
      className="mb-5 max-w-3xl text-lg leading-relaxed wrap-anywhere"
    >
      {reference.kev && <strong className="text-danger">Attackers are using this flaw. </strong>}
      {reference.advice}{' '}
      {advisory && (
        <ExternalLink
          href={advisory.url}
          className="text-base whitespace-nowrap text-accent underline"
        >
          {advisory.label}
        </ExternalLink>
      )}
    </section>
  );
}

/** Many records tag none of their links. CISA's notes begin with where the vendor says what to do. */
function advisoryOf({ kev, record }: CveReference): { url: string; label: string } | undefined {
  const urlOf = (wanted: RecordReference['kind']): string | undefined =>
    record?.references.find(({ kind }) => kind === wanted)?.url;
  const noted = kev?.notes.match(WEB_ADDRESS)?.find((url) => !GENERAL_GUIDANCE.test(url));

  const [label, url] =
    Object.entries({
      'Read the advisory': urlOf('advisory'),
      'Open the vendor’s page': urlOf('vendor'),
      'Open the page that CISA names': safeUrl(noted),
      'Open the record’s first link': urlOf('other'),
    }).find(([, url]) => url) ?? [];
  return label && url ? { url, label } : undefined;
}

/** A kernel's description is a whole commit message, which would push the versions out of sight. */
function Description({ text }: { text: string }): ReactNode {
  const opening = truncate(text, OPENING_LENGTH);

  return (
    <div className="mb-4 max-w-3xl leading-relaxed whitespace-pre-line wrap-anywhere">
      <p>{foldWhitespace(opening)}</p>
      {opening !== text && (
        <More label="The whole description">
          <p className="text-sm">{text}</p>
        </More>
      )}
    </div>
  );
}
