/** What every format is adapted to. Text is plain, and empty where the feed has none. */
export interface ParsedFeed {
  title: string;
  items: ParsedItem[];
}

export interface ParsedItem {
  guid: string | null;
  title: string;
  /** Absolute, and http(s). */
  link: string | null;
  /** The article's own address, where `link` is a click counter or a post about it. */
  originalLink: string | null;
  /** Its categories and authors. */
  labels: string[];
  /** When it was published, or else updated. */
  date: Date | null;
  /** One line for each paragraph. */
  summary: string;
  /** One line for each paragraph. */
  content: string;
  /** The content, or else the summary, as it was written: HTML, markdown or plain text. */
  markup?: string;
}
