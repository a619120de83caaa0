/** What an issue said about a story: the editor's comment, or else its opening sentences. */
export interface Take {
  /** The story, within its issue. */
  url: string;
  /** 0 for an issue without a number. */
  issueNumber: number;
  title: string;
  text: string;
}
