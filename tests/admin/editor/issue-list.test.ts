import { expect, test } from 'vitest';
import { filterIssues } from '../../../src/admin/editor/drafts/filter.ts';
import { suggestedDate } from '../../../src/admin/editor/publishing/dates.ts';

const issue = (issueNumber, status, publicationDate, views, title = 'Week') => ({
  ...{ id: issueNumber, issueNumber, title, summary: '', status, publicationDate, views },
  published: status === 'published',
});
const ISSUES = [
  issue(12, 'published', '2025-06-09', 40, 'Résumé of the edge'),
  issue(120, 'published', '2026-06-08', 10),
  issue(121, 'draft', '2026-01-05', 0),
  issue(122, 'scheduled', '2026-06-22', 0),
];

test.each([
  [{}, [122, 121, 120, 12]],
  [{ order: 'oldest' }, [12, 121, 120, 122]],
  [{ order: 'views' }, [12, 120, 122, 121]],
  [{ state: 'draft' }, [121]],
  [{ date: '2026-06' }, [122, 120]],
  [{ date: '2026', state: 'published' }, [120]],
  [{ q: ' EDGE resume ' }, [12]],
  [{ q: '#12' }, [12]],
])('the list of issues with %j', (filter, numbers) => {
  const found = filterIssues(ISSUES, { q: '', state: 'all', date: '', order: 'newest', ...filter });
  expect(found.map(({ issueNumber }) => issueNumber)).toEqual(numbers);
});

test('an issue is dated the day on which it goes out, unless its date was chosen', () => {
  const draft = { createdAt: '2026-06-01T12:00', scheduledFor: null, firstPublishedAt: null };
  const dateOf = (fields, date) => suggestedDate({ ...draft, ...fields }, date, '2026-06-05');

  expect(dateOf({}, '2026-06-01')).toBe('2026-06-05');
  expect(dateOf({ scheduledFor: '2026-06-08T08:00' }, '2026-06-08')).toBe('2026-06-05');
  expect(dateOf({}, '2025-01-01')).toBe('2025-01-01');
  expect(dateOf({ firstPublishedAt: '2026-06-01T13:00' }, '2026-06-01')).toBe('2026-06-01');
});
