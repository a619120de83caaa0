/** Derived from passages and news. A very long text is cut into pieces, each a row. */
export interface SearchTables {
  searchPassages: {
    passageId: number;
    piece: number;
    newsletterId: number;
    /** False for the issue's own title, summary and opening. */
    isStory: boolean;
    publishedAt: Date;
    /** A tsvector. */
    terms: string;
    /** Null where the piece is the whole passage. */
    pieceText: string | null;
  };
  searchNews: {
    newsId: number;
    piece: number;
    publishedAt: Date;
    terms: string;
  };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends SearchTables {}
}
