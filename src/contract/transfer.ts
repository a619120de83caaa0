/** The answer of `GET /api/admin/export/markdown?after`. */
export interface MarkdownPage {
  files: { path: string; text: string }[];
  /** The `after` that gives the next page, or null on the last. */
  next: number | null;
  total: number;
}
