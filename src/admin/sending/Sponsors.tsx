import { useStore } from '@nanostores/react';
import { ArrowLeft, Download, Printer } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { SponsorReport } from '../../contract/results.ts';
import { formatDay, utcDay } from '../../lib/dates.ts';
import { numberedTitle } from '../../lib/issue-number.ts';
import { slugify } from '../../lib/slug.ts';
import { counted } from '../../lib/text.ts';
import { Logo } from '../../ui/Logo.tsx';
import { useQuery } from '../api/index.ts';
import { Button, LoadError, Loading, Section } from '../components/index.ts';
import { saveFile } from '../components/save-file.ts';
import { setParameters } from '../navigation.ts';
import { $site } from '../site.ts';
import { FigureTable } from './FigureTable.tsx';
import { FIGURES, figuresOf, originOf, reportAsCsv, totalsOf } from './sponsor-figures.ts';

/** Each leads to `&sponsor=name`. */
export function SponsorList(): ReactNode {
  const { data, error, reload } = useQuery('GET /api/admin/sponsors');

  return (
    <Section title="Sponsors" description="A report covers all of a sponsor’s issues.">
      {error && (
        <LoadError title="The sponsors could not be loaded" error={error} onRetry={reload} />
      )}
      {data?.length === 0 && (
        <p className="text-muted">
          Publish an issue with a sponsor block, and their report is here.
        </p>
      )}
      <ul className="rows">
        {data?.map(({ name, issues }) => (
          <li key={name} className="flex items-center justify-between gap-3">
            <p className="min-w-0 wrap-anywhere">
              <span className="font-medium">{name}</span>{' '}
              <span className="text-muted">· {counted(issues.length, 'issue')}</span>
            </p>
            <Button
              size="small"
              aria-label={`Report for ${name}`}
              onClick={() => setParameters({ sponsor: name })}
            >
              Report
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function SponsorPage({ name }: { name: string }): ReactNode {
  const { data, error, reload } = useQuery('GET /api/admin/sponsors');
  const report = data?.find((sponsor) => sponsor.name === name);

  // It opens from the foot of a long tab.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  return (
    <div className="max-w-3xl space-y-8">
      <div className="flex flex-wrap gap-2">
        <Button
          variant="ghost"
          icon={ArrowLeft}
          className="mr-auto"
          onClick={() => setParameters({ sponsor: undefined })}
        >
          Analytics
        </Button>
        {report && (
          <>
            <Button icon={Printer} onClick={() => print()}>
              Print
            </Button>
            <Button icon={Download} onClick={() => download(report)}>
              Download CSV
            </Button>
          </>
        )}
      </div>
      {error && <LoadError title="The report could not be loaded" error={error} onRetry={reload} />}
      {!data && !error && <Loading>Loading the report...</Loading>}
      {data && !report && <p>No published issue has a sponsor of that name.</p>}
      {report && <Report report={report} />}
    </div>
  );
}

function download(report: SponsorReport): void {
  const name = `${slugify(report.name) || 'sponsor'}-report-${utcDay(new Date())}.csv`;
  saveFile(name, new Blob([reportAsCsv(report)], { type: 'text/csv' }));
}

/** Only the report is printed. In a margin the browser would print the portal's secret address. */
const PRINT = `@media print {
  @page { margin: 0 }
  body :not(:has(.printed), .printed, .printed *) { display: none !important }
  :has(.printed) { display: block !important; max-width: none !important; min-height: 0 !important; margin: 0 !important; padding: 0 !important }
  .printed { padding: 16mm; box-decoration-break: clone }
}`;

function Report({ report }: { report: SponsorReport }): ReactNode {
  const site = useStore($site);
  const { name, issues } = report;

  const rows = issues.map((issue) => ({
    key: issue.issueId,
    name: (
      <>
        <a href={issue.url} className="font-medium hover:underline">
          {numberedTitle(issue)}
        </a>
        <span className="block text-muted text-xs">
          {formatDay(issue.publicationDate, 'long')}
          {issue.source && ` · E-mail figures: ${originOf(issue)}`}
        </span>
      </>
    ),
    figures: figuresOf(issue),
  }));

  return (
    <article className="printed space-y-7">
      <style>{PRINT}</style>
      <header>
        <p className="flex items-center gap-2 font-semibold">
          <Logo src={site.logo} className="h-6" />
          {site.name}
        </p>
        <h2 className="mt-5 font-semibold text-2xl tracking-tight wrap-anywhere">
          Report for {name}
        </h2>
        <p className="mt-1 text-muted">
          {counted(issues.length, 'sponsored issue')}, as of {formatDay(utcDay(new Date()), 'long')}
        </p>
      </header>

      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must reach what scrolls */}
      <section aria-label="Figures" tabIndex={0} className="overflow-x-auto">
        <div className="min-w-150 print:min-w-0">
          <FigureTable
            headings={['Issue', ...FIGURES.map(([, heading]) => heading)]}
            rows={rows}
            totals={totalsOf(report)}
          />
        </div>
      </section>

      <section className="break-inside-avoid text-small">
        <h3 className="mb-2 font-semibold">What the figures count</h3>
        <dl className="grid gap-x-6 gap-y-1.5 sm:grid-cols-[auto_1fr]">
          {FIGURES.map(([field, heading, meaning]) => (
            <div key={field} className="contents">
              <dt className="font-medium">{heading}</dt>
              <dd className="text-muted">{meaning}</dd>
            </div>
          ))}
        </dl>
        <p className="mt-3 text-muted">
          A dash is a figure that is not known. A total adds the known ones, and counts a reader of
          two issues twice.
        </p>
      </section>
    </article>
  );
}
