export type CheckCode =
  | 'MALFORMED_CVE'
  | 'UNDERRATED_EXPLOITED_CVE'
  | 'NOT_REWRITTEN'
  | 'DEAD_LINK'
  | 'UNCHECKED_LINK'
  | 'REPEATED_LINK'
  | 'TRACKING_PARAMETERS'
  | 'LIVE_LINK_TO_DEFANGED_HOST'
  | 'PLACEHOLDER_LEFT'
  | 'EMPTY_STORY'
  | 'REPEATED_ISSUE_NUMBER'
  | 'EMAIL_NEAR_CLIPPING';

/** Where in the editor something stands. */
export interface Place {
  /** A field of the story, if there is a `storyId`, and otherwise of the issue. */
  field: string;
  storyId?: string;
  /** The words to select there. */
  text?: string;
}

/** A row of `GET /api/admin/newsletters/{id}/checks`. It warns, and never blocks. */
export interface Check {
  code: CheckCode;
  message: string;
  place: Place;
}
