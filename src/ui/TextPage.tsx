import type { ReactNode } from 'react';
import { renderMarkdown } from '../document/markdown/render.ts';
import { type PublishedPage, pageDescription } from '../document/page.ts';
import { formatDay } from '../lib/dates.ts';
import { LEGAL_SLUGS } from '../lib/site-paths.ts';
import type { PageMeta } from './page-head.tsx';
import { SectionHeading } from './SectionHeading.tsx';

interface Props {
  title: string;
  subtitle?: string;
  children: ReactNode;
}

export function TextPage({ title, subtitle, children }: Props): ReactNode {
  return (
    <article className="wrap max-w-[43rem] pt-12">
      <SectionHeading level={1} title={title} subtitle={subtitle} />
      {children}
    </article>
  );
}

/** A page that the editor wrote. */
export function OwnPage({ page }: { page: PublishedPage }): ReactNode {
  const updated = `Last updated: ${formatDay(page.updatedAt.slice(0, 10), 'long')}`;
  const html = renderMarkdown(page.markdown, { underHeading: 1 });

  return (
    <TextPage title={page.title} subtitle={LEGAL_SLUGS.includes(page.slug) ? updated : undefined}>
      <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />
    </TextPage>
  );
}

export function ownPageMeta(page: PublishedPage): PageMeta {
  return { title: page.title, description: pageDescription(page), path: `/${page.slug}` };
}
