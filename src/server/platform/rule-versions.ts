/**
 * Raise a number when those rules change. Whatever was derived by the old ones is then made anew
 * by the scheduled work.
 */
const VERSIONS = {
  rating: 5,

  mentions: 1,

  passages: 2,

  subjects: 2,

  search: 2,
};

/** What a story's row says when its rating, mentions and search rows are current. */
export const STORY_RULES = stampOf('rating', 'mentions', 'subjects', 'search');

/** The same for an issue's passages, mentions and search rows. */
export const ISSUE_RULES = stampOf('passages', 'mentions', 'subjects', 'search');

function stampOf(...rules: (keyof typeof VERSIONS)[]): string {
  return rules.map((name) => `${name} ${VERSIONS[name]}`).join(', ');
}
