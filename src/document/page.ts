import { truncate } from '../lib/text.ts';
import { markdownToText } from './markdown/render.ts';

/** A page such as About, served at `/{slug}`. */
export interface PublishedPage {
  slug: string;
  title: string;
  markdown: string;
  inFooter: boolean;
  updatedAt: string;
}

/** For search engines and link previews. */
export function pageDescription({ title, markdown }: PublishedPage): string {
  return truncate(markdownToText(markdown), 160) || title;
}
