import { truncate } from '../lib/text.ts';
import { markdownToText } from './markdown/render.ts';

/** A page such as About, served at `/{slug}`. */
export interface PublishedPage {
  slug: string;
  /** The addresses at which it was public before. They redirect. */
  formerSlugs: string[];
  title: string;
  markdown: string;
  inFooter: boolean;
  updatedAt: string;
}

/** For search engines and link previews. */
export function pageDescription({ title, markdown }: PublishedPage): string {
  return truncate(markdownToText(markdown), 160) || title;
}
