import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { watchedIn } from '../../../src/islands/news/matching.ts';

const item = (title: string, fields = {}) => ({
  ...{ id: 1, title, summary: '', source: 'Wire', severity: 'low', category: 'Security' },
  ...{ createdAt: '', cves: [], otherOutlets: [], subjects: [], ...fields },
});

describe('the watchlist', () => {
  it.each([
    ['Go', 'A flaw in Go’s parser', true],
    ['Go', 'Google patches Django', false],
    ['BIG-IP', 'F5 Big IP is exploited', true],
    ['big ip', 'BIG\u2011IP again', true],
    ['Node.js', 'NodeJS 24 is out', true],
    ['Log4j', 'Log4j2 lingers', true],
    ['F5', 'The F50 router', false],
    ['.NET', 'ASP.NET fix', true],
    ['.NET', 'A safety net', false],
    ['C++', 'Memory safety in C++', true],
    ['Societe Generale', 'Société Générale is fined', true],
    ['FortiGate', 'Thousands of FortiGates exposed', true],
    ['routers', 'One router, many flaws', true],
    ['proxy', 'Residential proxies seized', true],
    ['switches', 'A Cisco switch', true],
    ['VPN', 'VPNs under attack', true],
    ['Windows', 'The patch window closes', false],
    ['Go', 'It goes on', false],
    ['Progress', 'Gaps remain despite progress', false],
    ['progress', 'Gaps Remain Despite Progress', false],
    ['Progress', 'Progress is slow', false],
    ['progress', 'Attackers exploit a flaw in Progress software', true],
    ['Exchange', 'New Exchange Flaw Exploited', true],
    ['Box', 'Boxed in', false],
    ['Ransomware', 'More ransomware', true],
    ['微软', '据称微软修复了漏洞', true],
  ])('finds %j in %j: %s', (product, title, expected) => {
    expect(watchedIn(item(title), [product])).toEqual(expected ? [product] : []);
  });

  it('finds any name in a title that spells it out', async () => {
    await fc.assert(
      fc.property(fc.string({ minLength: 1 }), (name) => {
        expect(watchedIn(item(`On ${name} today`), [name])).toEqual([name]);
      }),
      { seed: 1 },
    );
  });
});

it('looks in the headlines of the other outlets', () => {
  const otherOutlets = [{ name: 'Post', url: '', headline: 'Quillgate under attack' }];

  expect(watchedIn(item('VPN flaw', { otherOutlets }), ['quillgate', 'Post'])).toEqual([
    'quillgate',
  ]);
});

it('knows aliases, the vendors of products and the names of countries', () => {
  const subjects = [
    { slug: 'scattered-spider', name: 'Scattered Spider', aliases: ['Octo Tempest'] },
    { slug: 'fortinet', name: 'Fortinet', aliases: [] },
  ];
  const story = item('North Korean gang and UNC3944 hit FortiGates', { subjects });
  const watched = ['octo tempest', 'Fortinet', 'DPRK'];

  expect(watchedIn(story, [...watched, 'Octo', 'South Korea'])).toEqual(watched);
});

it('knows a product after its vendor’s name', () => {
  const subjects = ['Chrome', 'Google'].map((name) => ({ name, aliases: [] }));
  expect(
    watchedIn(item('Chrome 140 is out', { subjects }), ['Google Chrome', 'Google Cloud']),
  ).toEqual(['Google Chrome']);
});
