import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nameKey } from '../../../src/lib/subjects.ts';
import { Directory, rightfulOwner } from '../../../src/server/subjects/directory.ts';
import { addListings } from '../../../src/server/subjects/listings.ts';
import { NAMES } from '../../../src/server/subjects/names.generated.ts';
import { readNames, writeNames } from '../../../src/server/subjects/names-file.ts';
import { recognise } from '../../../src/server/subjects/recognise.ts';

const shipped = new Directory(readNames(NAMES));
const slugsIn = (text: string, directory = shipped) =>
  recognise(directory, text)
    .map(({ subject }) => subject.slug)
    .sort()
    .join(' ');

it.each([
  ['Octo Tempest phoned the help desk', 'scattered-spider'],
  ['APT-29, also called Midnight Blizzard', 'apt29'],
  ['Thousands of FortiGates are exposed', 'fortigate fortinet'],
  ['A lockbit affiliate and Cl0p’s leak site', 'clop lockbit'],
  ['Play ransomware hits a port', 'play'],
  ['The ransomware gang Royal is back', 'royal'],
  ['Microsoft fixes a flaw in Exchange today', 'microsoft microsoft-exchange'],
  ['Cisco IOS has a flaw', 'cisco cisco-ios'],
  ['Cisco released an app for iOS', 'apple cisco ios'],
  ['Notepad++ updates were hijacked', 'notepad-plus-plus'],
  ['Progress patches a file server', 'progress'],
  ['F5 warns of a flaw', 'f5'],
  ['Report: Intel Patches Its Drivers', 'intel'],
  ['Royal Ransomware Rebrands As BlackSuit', 'blacksuit royal'],
  ['Turla’s tools, also tracked as Snake', 'turla'],
  ['Oracle Fixes A Padding Oracle', 'oracle'],
  ['APT44, or Seashell Blizzard, wipes a grid', 'sandworm'],
  ['Mint Sandstorm, or Charming Kitten, phishes', 'apt35'],
  ['Gamaredon, also called Shuckworm', 'gamaredon'],
  ['APT43 is Kimsuky', 'kimsuky'],
  ['Hackers Get In via N-central Flaw', 'n-able n-able-n-central'],
  ['A heap overflow in vCenter', 'broadcom vcenter vmware'],

  ['Play it safe: the Royal Mail will Lead the Summit on Snake oil', ''],
  ['Hackers Play With Lead Generation Tools At Security Summit', ''],
  ['Apps on Google Play spread malware', 'google google-play'],
  ['Progress is slow, and Threat Intel teams exchange notes in Notepad', ''],
  ['Global Ransomware Attacks Rise', ''],
  ['Russian ransomware gang jailed', ''],
  ['Police name a North Korean ransomware crew', ''],
  ['Nevada ransomware attack closes state offices', ''],
  ['Christmas Ransomware Attacks Rise', ''],
  ['White House Summit Ransomware Pledge Signed', ''],
  ['The Summit group of hospitals was hacked', ''],
  ['Threat Intel Warns Of New Campaign', ''],
  ['US Intel warns of attacks', ''],
  ['Slow Progress Confirmed In Patch Rates', ''],
  ['Padding Oracle Attack Opens New Windows Of Opportunity', ''],
  ['Stock Exchange Online Trading Halted', ''],
  ['The Stock Exchange closed its windows', ''],
  ['See https://example.com/Microsoft or Fortinet.example.com', ''],
  ['The red is fading, APT2900 says', ''],
])('in %j recognises %j', (text, expected) => {
  expect(slugsIn(text)).toBe(expected);
});

it('gives an alias of two actors to neither', () => {
  const directory = new Directory(
    readNames(
      'one|actor||APT901@misp|Zorblax Panda@misp\ntwo|actor||APT902@misp|Zorblax Panda@attack',
    ),
  );

  expect(slugsIn('Zorblax Panda hackers return', directory)).toBe('');
  expect(slugsIn('Zorblax Panda, or APT902', directory)).toBe('two');
});

it.each([
  ['APT28', 'APT29'],
  ['Lazarus Group', 'Andariel'],
  ['Lazarus Group', 'APT38'],
  ['APT30', 'Naikon'],
  ['Saint Bear', 'Cadet Blizzard'],
  ['FIN7', 'Carbanak'],
  ['Bahamut', 'WindShift'],
  ['APT35', 'APT42'],
])('keeps %s apart from %s', (...names) => {
  const slugs = names.map((name) => rightfulOwner(shipped.named(nameKey(name))).subject.slug);
  expect(slugs[0]).not.toBe(slugs[1]);
});

it('leads from every shipped name to one subject, but for those that are truly ambiguous', () => {
  const ambiguous = shipped.living
    .flatMap(({ names }) => names.map(({ text }) => text))
    .filter((name) => !rightfulOwner(shipped.named(nameKey(name))));

  expect([...new Set(ambiguous.map(nameKey))].sort().join(' ')).toBe(
    'circletyphoon cryptprojectxxx crypvault emailsecurity friedex g0013 goldenchickens grizzlysteppe iencrypt imperialkitten operationtroy planavy purge smokesandstorm springcloud trojanencoder6491 uac0056',
  );
});

it('reports only what stands in the text, where it stands', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom(' ', '\n', '-', 'Cisco', 'APT', '29', 'Play', 'ransomware', 'FortiGates'),
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join('');
      for (const { written, start } of recognise(shipped, text)) {
        expect(text.slice(start, start + written.length)).toBe(written);
      }
    }),
    { seed: 1 },
  );
});

it('reads the shipped file whole', () => {
  expect(writeNames(shipped.all)).toBe(NAMES);
});

describe('a listing in KEV or a CVE record', () => {
  it.each([
    ['Inkmarsh, Inc.', 'Inkmarsh PrintHive Server', ['Inkmarsh', 'PrintHive']],
    [
      'Inkmarsh',
      'QuillOS and Secure Print (SPX)',
      ['Inkmarsh', 'QuillOS', 'Inkmarsh Secure Print'],
    ],
    ['Fortinet ', 'FortiOS and FortiNovel', ['FortiNovel']],
    ['Google', 'Chromium V8', []],
    ['Apple', 'Multiple Products', []],
    ['n/a', 'n/a', []],
    ['Cisco', 'A1, B2, C3, D4, E5, F6', []],
    ['<b>', 'x'.repeat(100_000), []],
  ])('of %j adds what is new', (vendor, product, expected) => {
    const directory = new Directory(shipped.all);
    const added = addListings(directory, [{ vendor, product }], 'cve');

    expect(added.map(({ names }) => names[0].text)).toEqual(expected);
    expect(addListings(directory, [{ vendor, product }], 'cve')).toEqual([]);
  });
});
