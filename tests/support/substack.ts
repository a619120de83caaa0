import { strToU8, zipSync } from 'fflate';

const CSV_HEADER =
  'post_id,post_date,is_published,email_sent_at,inbox_sent_at,type,audience,title,subtitle,podcast_url';

export const SUBSCRIBER = 'reader@subscriber.example';

export interface MadeUpPost {
  postId: string;
  title?: string;
  subtitle?: string;
  date?: string;
  published?: boolean;
  type?: string;
  audience?: string;
  /** Null leaves the file out. */
  html?: string | null;
}

/** The files of an export as Substack lays it out, subscriber lists included. */
export function exportOf(posts: MadeUpPost[]): Record<string, string> {
  const files: Record<string, string> = {
    'email_list.notes.csv': `email,active_subscription\n${SUBSCRIBER},false\n`,
  };
  const rows = [CSV_HEADER];

  for (const { postId, published = true, html = '<p>Patch the gateway.</p>', ...post } of posts) {
    const { title = 'A quiet week', subtitle = 'Little happened.' } = post;
    const { type = 'newsletter', audience = 'everyone' } = post;
    const date = post.date ?? (published ? '2024-03-18T07:30:00.000Z' : '');
    const texts = [title, subtitle].map((text) => `"${text.replaceAll('"', '""')}"`);

    rows.push([postId, date, published, date, date, type, audience, ...texts, ''].join(','));
    if (html !== null) files[`posts/${postId}.html`] = html;
    files[`posts/${postId.split('.')[0]}.opens.csv`] = `email\n${SUBSCRIBER}\n`;
  }
  return { ...files, 'posts.csv': `${rows.join('\n')}\n` };
}

export function zipOf(files: Record<string, string>): Uint8Array {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  return zipSync(Object.fromEntries(entries));
}

/** The `data-attrs` attribute in which Substack describes an embed. */
export function dataAttrs(values: object): string {
  return `data-attrs="${JSON.stringify(values).replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
}
