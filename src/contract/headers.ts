/** The header in which `GET /api/search` says whether there is a next page. */
export const HAS_MORE_HEADER = 'X-Has-More';

/** The header in which a list says how many entries match, on all of its pages. */
export const TOTAL_HEADER = 'X-Total-Count';
