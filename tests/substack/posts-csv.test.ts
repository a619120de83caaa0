import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ExportError } from '../../src/substack/export-error.ts';
import { readPostsCsv } from '../../src/substack/posts-csv.ts';

const TABLE = [
  ['post_id', 'post_date', 'is_published', 'type', 'audience', 'title', 'subtitle'],
  [
    '11.keys',
    '2024-03-18T07:30:00.000Z',
    'true',
    'newsletter',
    'everyone',
    'Keys; "locks", café',
    '',
  ],
  ['12.next', '', 'false', 'newsletter', 'only_paid', 'R&D', 'It&#x2019;s\nsoon'],
];

const POSTS = [
  {
    ...{ id: '11', slug: 'keys', title: 'Keys; "locks", café', subtitle: '' },
    ...{ date: '2024-03-18T07:30:00.000Z', published: true },
    ...{ type: 'newsletter', audience: 'everyone' },
  },
  {
    ...{ id: '12', slug: 'next', title: 'R&D', subtitle: 'It’s soon' },
    ...{ date: null, published: false, type: 'newsletter', audience: 'only_paid' },
  },
];

function csv(table = TABLE, delimiter = ',') {
  const quoted = (cell: string) =>
    /[",;\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return `${table.map((row) => row.map(quoted).join(delimiter)).join('\n')}\n`;
}

const read = (file: string | Buffer) => readPostsCsv(Buffer.from(file));

function datesOf(...dates: string[]) {
  const rows = dates.map((date, index) => TABLE[1].with(0, `${index + 1}.a`).with(1, date));
  return read(csv([TABLE[0], ...rows])).map((post) => post.date);
}

describe('posts.csv', () => {
  it.each<[string, string | Buffer]>([
    ['as Substack wrote it', csv()],
    ['with a byte-order mark', `\ufeff${csv()}`],
    ['in UTF-16', Buffer.from(`\ufeff${csv(TABLE, '\t')}`, 'utf16le')],
    ['with semicolons', csv(TABLE, ';')],
    ['with a sep= line', `sep=;\n${csv(TABLE, ';')}`],
    ['with CRLF', csv().replaceAll('\n', '\r\n')],
    [
      'with other column names',
      csv(
        TABLE.with(
          0,
          TABLE[0].map((n) => n.replace('_', ' ').toUpperCase()),
        ),
      ),
    ],
    [
      'with other letter case',
      csv().replace('true,newsletter,everyone', 'TRUE,Newsletter,EVERYONE'),
    ],
    ['with German truth values', csv().replace('true', 'WAHR').replace('false', 'FALSCH')],
    ['with empty rows', csv([[], TABLE[0], ['', '', ''], TABLE[1], [], TABLE[2], ['', '']])],
    ['with a title row', `My "posts, 2024;;\n\n${csv(TABLE, ';')}`],
    ['with a remark below', `${csv()}Total,2\n`],
    ['with columns in another order', csv(TABLE.map((row) => row.toReversed()))],
    ['with a repeated row', csv([...TABLE, TABLE[1]])],
  ])('reads the same %s', (_, file) => {
    expect(read(file)).toEqual(POSTS);
  });

  it.each([
    '2024-03-18 19:30',
    '2024-03-18 19:30:00.000Z',
    '2024/3/18 7:30 PM',
    '2024-03-19T00:30:00+05:00',
    '3/18/2024 19:30:00',
    '18/03/24 19:30',
    '18.03.2024 19:30',
    '18-Mar-24 19:30',
    'March 18, 2024 at 7:30 pm',
    'Mon, 18 Mar 2024 19:30:00 GMT',
    '45369.8125',
  ])('reads the date %s', (date) => {
    expect(datesOf(date)).toEqual(['2024-03-18T19:30:00.000Z']);
  });

  it('lets one date tell how to read the others', () => {
    expect(datesOf('03/04/2024', '13/04/2024')[0]).toMatch('2024-04-03');
    expect(datesOf('03/04/2024', '04/13/2024')[0]).toMatch('2024-03-04');
  });

  it.each<[() => unknown, RegExp]>([
    [() => datesOf('01/01/2024', '03/04/2024'), /line 3: the date "03\/04\/2024" is ambiguous/],
    [() => datesOf('13/04/2024', '04/13/2024'), /mixes dates/],
    [() => datesOf('2024-02-30'), /line 2: "2024-02-30" is not a date/],
    [() => datesOf('########'), /is not a date/],
    [() => datesOf(''), /line 2: .*has no post_date/],
    [() => read(csv().replace('true', 'maybe')), /line 2: is_published is "maybe"/],
    [() => read(csv().replace('audience', 'who')), /no column audience/],
    [() => read(csv().replace('subtitle', 'Title')), /column title twice/],
    [() => read(csv().replace('11.keys', 'keys')), /line 2: post_id is "keys"/],
    [() => read(csv().replace('R&D', 'R, D')), /has 8 cells, but the header has 7/],
    [() => read(csv().slice(0, -4)), /line 3: a quotation mark is never closed/],
    [() => read(csv([...TABLE, TABLE[1].with(5, 'Other')])), /post 11 is listed twice/],
    [() => read(Buffer.from(csv(), 'latin1')), /not in UTF-8/],
    [() => read(''), /no header row/],
  ])('names the cause where it would have to guess (%#)', (reading, message) => {
    expect(reading).toThrow(message);
  });

  it('answers any damage with posts or with a message for the editor', async () => {
    const damage = fc.tuple(fc.nat(csv().length), fc.nat(5), fc.string({ unit: 'binary-ascii' }));
    await fc.assert(
      fc.property(damage, ([at, removed, inserted]) => {
        try {
          read(csv().slice(0, at) + inserted + csv().slice(at + removed));
        } catch (error) {
          expect(error).toBeInstanceOf(ExportError);
        }
      }),
      { seed: 7, numRuns: 300 },
    );
  });
});
