import { expect, test } from 'vitest';
import { numberedTitle } from '../../src/lib/issue-number.ts';

test.each([
  [7, 'Issue #7: Lost keys'],
  [7, 'Threat Notes #007'],
  [7, 'Lost keys (No. 7)'],
  [7, 'Edition 7 – Lost keys'],
  [7, '7: Lost keys'],
  [1024, 'Issue 1,024'],
])('number %i is not said again before "%s"', (issueNumber, title) => {
  expect(numberedTitle({ issueNumber, title })).toBe(title);
});

test.each(['Lost keys', '7 lost keys', 'Windows 7', 'Issue #70', 'Issue #8', 'Fixed in #7.1'])(
  'number 7 stands before "%s"',
  (title) => expect(numberedTitle({ issueNumber: 7, title })).toBe(`#7 ${title}`),
);
