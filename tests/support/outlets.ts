import { escapeUTF8 } from 'entities/escape';
import { serveOnLoopback } from './loopback.ts';

export interface Report {
  outlet: string;
  title: string;
  text?: string;
  /** The whole article. */
  html?: string;
  link?: string;
  date?: Date | string;
}

interface Admin {
  post(path: string, body?: unknown): Promise<{ status: number; text: string }>;
}

/** The address that a report has unless it names one. */
export function linkOf({ outlet, title, link }: Report): string {
  const slug = (text: string) => text.toLowerCase().replace(/\W+/g, '-');
  return link ?? `https://${slug(outlet)}.example/${slug(title)}`;
}

/** News outlets on loopback, each with a feed, whose reports go through the real fetch path. */
export async function startOutlets(admin: Admin, priorities: Record<string, number> = {}) {
  const feeds = new Map<string, Map<string, Report>>();

  const server = await serveOnLoopback((request, response) => {
    const reports = feeds.get(decodeURIComponent(request.url?.slice(1) ?? ''))?.values() ?? [];
    const items = [...reports].map(toItem).join('');
    response.end(`<rss version="2.0"><channel><title>Feed</title>${items}</channel></rss>`);
  });

  async function post(path: string, body?: object): Promise<void> {
    const { status, text } = await admin.post(path, body);
    if (status >= 300) throw new Error(`${path} answered ${status}: ${text}`);
  }

  /** Adds reports to their outlets' feeds, or replaces those with the same link. */
  async function publish(reports: Report[]): Promise<void> {
    for (const report of reports) {
      const { outlet } = report;
      if (!feeds.has(outlet)) {
        feeds.set(outlet, new Map());
        await post('/api/admin/rss-feeds', {
          name: outlet,
          url: `${server.url}/${encodeURIComponent(outlet)}`,
          category: 'cybersecurity',
          priority: priorities[outlet] ?? 5,
        });
      }
      feeds.get(outlet)?.set(linkOf(report), { date: new Date(), ...report });
    }
  }

  return {
    stop: server.stop,
    /** Publishes the reports and presses Fetch Now. */
    async deliver(reports: Report[]): Promise<void> {
      await publish(reports);
      await post('/api/admin/rss-feeds/fetch');
    },
  };
}

function toItem(report: Report): string {
  const elements = {
    title: report.title,
    link: linkOf(report),
    description: report.text ?? '',
    ...(report.html && { 'content:encoded': report.html }),
    pubDate: new Date(report.date ?? 0).toUTCString(),
  };
  const xml = Object.entries(elements).map(([tag, text]) => `<${tag}>${escapeUTF8(text)}</${tag}>`);
  return `<item>${xml.join('')}</item>`;
}
