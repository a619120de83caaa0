import { ArrowLeft, Rss } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SubjectMention, SubjectReference } from '../../contract/subjects.ts';
import { KIND_NAMES, subjectPath } from '../../lib/subjects.ts';
import { Mentions } from '../Finding.tsx';
import { EmptyNotice } from '../list-states.tsx';
import { SectionHeading } from '../SectionHeading.tsx';
import { leadingTake, TakeQuote } from '../TakeQuote.tsx';
import { AliasesCard, ExploitedCard, RelativesCard } from './subject-cards.tsx';

export function SubjectPage({ reference }: { reference: SubjectReference }): ReactNode {
  const { slug, name, kind, vendor, coverage, hasOlderNews } = reference;
  const take = leadingTake(coverage, name);
  const isNews = ({ contentType }: SubjectMention): boolean => contentType === 'news_item';

  return (
    <div className="wrap pt-8">
      <a href="/subject" className="text-link mb-5 flex w-fit items-center gap-1.5 text-sm">
        <ArrowLeft className="size-4" />
        All subjects covered
      </a>
      <SectionHeading
        level={1}
        title={name}
        subtitle={
          KIND_NAMES[kind] +
          (vendor ? `${kind === 'vendor' ? ', part' : ''} of ${vendor.name}` : '')
        }
      >
        <p className="flex gap-2">
          <button type="button" className="button noscript:hidden" data-watch={name} disabled>
            Watch
          </button>
          <a
            href={`${subjectPath(slug)}/feed.xml`}
            type="application/rss+xml"
            className="button button-quiet"
          >
            <Rss />
            RSS
          </a>
        </p>
      </SectionHeading>

      {take && (
        <div className="mb-8">
          <TakeQuote take={take} />
        </div>
      )}

      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="space-y-4 empty:hidden lg:order-last">
          <AliasesCard reference={reference} />
          <ExploitedCard reference={reference} />
          <RelativesCard reference={reference} />
        </div>

        <div className="space-y-10">
          <Timeline heading="In our issues" mentions={coverage.filter((one) => !isNews(one))} />
          <Timeline heading="In the news" mentions={coverage.filter(isNews)} />
          {hasOlderNews && (
            <a href={`/news?subject=${encodeURIComponent(slug)}`} className="button button-quiet">
              All news on this subject
            </a>
          )}
          {coverage.length === 0 && (
            <EmptyNotice>
              No issue or news item here mentions {name}. Watch it, or follow its feed, to see the
              first.
            </EmptyNotice>
          )}
        </div>
      </div>
    </div>
  );
}

function Timeline({
  heading,
  mentions,
}: {
  heading: string;
  mentions: SubjectMention[];
}): ReactNode {
  if (mentions.length === 0) return null;

  return (
    <section className="space-y-3">
      <h2 className="headline text-2xl">{heading}</h2>
      <Mentions mentions={mentions} />
    </section>
  );
}
