import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { numberIssues } from '../../src/substack/issue-numbers.ts';

const numbers = (...titles: string[]) =>
  numberIssues(titles.map((title) => ({ title, published: true })));

it.each([
  'Issue #42: Keys',
  'issue 42 brings keys',
  'Threat Notes #42',
  'Threat Notes, Issue 42 – Keys',
  '#042 Keys',
  '[Notes] No. 42',
  'The #1 threat (Issue #42)',
  '🔐 Edition 42',
])('takes the number from "%s"', (title) => {
  expect(numbers(title)).toEqual([42]);
});

it.each([
  'Top 10 breaches of 2023',
  'Vendors issue 60 patches',
  'Phishing is still the #2 threat',
  'Passwords remain #2 cause of breaches',
  'CVE-2024-3400 explained',
  'What PR #4821 broke',
  '404: patch not found',
  'The trouble with Windows 11',
  'Newsletter 2024-03-18',
])('finds none in "%s"', (title) => {
  expect(numbers(title)).toEqual([1]);
});

it('trusts a bare number where most titles have one, unless it is a day', () => {
  expect(numbers('Notes 17', 'Notes 18: Keys', 'Notes 20')).toEqual([17, 18, 20]);
  expect(numbers('17: Keys', '18 – Locks', '20. Doors')).toEqual([17, 18, 20]);
  expect(numbers('Week of March 4', 'Week of March 11', 'Week of March 18')).toEqual([1, 2, 3]);
});

it.each(['Issue #2 brings keys', 'Our newsletter No. 2 is here', 'Threat Notes #2', '#2 Keys'])(
  'takes the low number of "%s" for no rank',
  (title) => {
    expect(numbers(title)).toEqual([2]);
  },
);

it('takes a year for a number only where the issues have come that far', () => {
  expect(numbers('#12', '#13', 'Holiday Edition 2024', 'Back to work')).toEqual([12, 13, 0, 0]);
  expect(numbers('Edition 2023', 'Edition 2024', 'Special')).toEqual([2023, 2024, 0]);
});

it('gives no number to the other posts of a numbered archive', () => {
  expect(numbers('A', 'B', '#7', 'C', '#9', 'D')).toEqual([0, 0, 7, 0, 9, 0]);
  expect(numbers('Welcome', '#1')).toEqual([0, 1]);
});

it('counts the posts of an archive without numbers, but not its drafts', () => {
  expect(numbers('A', 'B', 'C', 'D', 'Already #5!', 'F')).toEqual([1, 2, 3, 4, 5, 6]);

  const drafts = ['Idea', 'Issue #9'].map((title) => ({ title, published: false }));
  expect(numberIssues([{ title: 'A', published: true }, ...drafts])).toEqual([1, 0, 9]);
});

it('keeps every stated number and gives no other issue the same', async () => {
  const stated = fc.array(fc.option(fc.integer({ min: 1, max: 12 })), { maxLength: 15 });
  await fc.assert(
    fc.property(stated, (own) => {
      const given = numbers(...own.map((number) => (number ? `Issue #${number}` : 'Special')));
      given.forEach((number, index) => {
        if (own[index]) expect(number).toBe(own[index]);
        else if (number) expect(given.filter((other) => other === number)).toHaveLength(1);
      });
    }),
    { seed: 7 },
  );
});
