import type { SubjectKind } from '../../lib/subjects.ts';
import type { Json } from '../platform/db/columns.ts';
import type { Name } from './directory.ts';

export interface SubjectTables {
  /** Those that were learnt or edited. A row replaces the shipped subject with its slug. */
  subjects: {
    slug: string;
    kind: SubjectKind;
    vendor: string | null;
    names: Json<[Name, ...Name[]]>;
    mergedInto: string | null;
    hidden: boolean;
  };
  /** Derived, like the search rows. Hidden news and drafts have none. */
  newsSubjects: {
    newsId: number;
    subject: string;
    /** As the text has it. For a vendor, that may be one of its products. */
    written: string;
    publishedAt: Date;
  };
  passageSubjects: { passageId: number; subject: string; written: string };
  /** What the editor removed: from a news item, or from the part of an issue at `anchor`. */
  wrongMentions: {
    subject: string;
    newsId: number | null;
    newsletterId: number | null;
    anchor: string | null;
  };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends SubjectTables {}
}
