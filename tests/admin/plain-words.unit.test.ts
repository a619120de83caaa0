import { expect, test } from 'vitest';
import { errorOf } from '../../src/admin/api/errors.ts';

const reasonOf = async (message, code = 'INVALID_INPUT') =>
  (await errorOf(Response.json({ message, code }, { status: 400 }))).reason;

test.each([
  ['words.1: must have at most 60 characters.', 'Word 2 must have at most 60 characters.'],
  [
    'stories.2.sourceUrl: must be a full http(s) address; readTime: must be a number.',
    'The source address of story 3 must be a full http(s) address. The read time must be a number.',
  ],
  ['itemIds: at least one item must stay.', 'At least one item must stay.'],
  ['to: must not be before the first day.', 'The end date must not be before the first day.'],
  ['topics: Invalid input: expected array, received null.', 'Check the topics.'],
  ['These are one story already.', 'These are one story already.'],
])('the portal shows “%s” without field names', async (message, shown) => {
  expect(await reasonOf(message)).toBe(shown);
});

test('a message of another kind stays as it is', async () => {
  const message = 'wire.example: the name was not found.';
  expect(await reasonOf(message, 'FEED_UNREACHABLE')).toBe(message);
});
