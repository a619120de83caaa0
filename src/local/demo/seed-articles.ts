import { parseMarkdown } from '../../document/markdown/parse.ts';
import { bodyOf } from '../../server/articles/article-body.ts';
import type { Page } from '../../server/articles/read-page.ts';
import { storePage } from '../../server/articles/store.ts';
import { saveLink } from '../../server/desk/inbox.ts';
import type { Services } from '../../server/platform/services.ts';
import { SAMPLE_ADVISORY, SAMPLE_ARTICLES, SAMPLE_LINKS } from './articles.ts';

const NO_PAGE = { code: 'PAGE_UNREACHABLE', message: 'This invented outlet has no page.' } as const;
const PAYWALL = {
  code: 'PAYWALL',
  message: 'The article is behind a paywall or a login.',
} as const;

/** Every report gets its article or its problem, so that the demo has nothing to fetch. */
export async function insertArticles(
  { db, now }: Services,
  reports: { id: number; title: string; link: string | null }[],
): Promise<void> {
  for (const { id, title, link } of reports) {
    const [, markdown = ''] =
      Object.entries(SAMPLE_ARTICLES).find(([start]) => title.startsWith(start)) ?? [];
    const page = {
      title,
      body: bodyOf(parseMarkdown(markdown)),
      problem: markdown ? null : NO_PAGE,
    };
    await storePage(db, { reportId: id, url: link ?? '' }, page, now());
  }
}

/** The pages that no feed had. */
export async function seedPages(services: Services): Promise<void> {
  const advisory = pageOf(SAMPLE_ADVISORY);
  await storePage(services.db, { reportId: null, url: advisory.url }, advisory, services.now());

  for (const link of SAMPLE_LINKS) await saveLink(services, link, async () => pageOf(link));
}

function pageOf({ url, siteName, title, markdown }: typeof SAMPLE_ADVISORY): Page {
  const body = bodyOf(parseMarkdown(markdown));
  const problem = markdown ? null : PAYWALL;
  return { url, siteName, title, description: '', publishedAt: null, body, problem };
}
