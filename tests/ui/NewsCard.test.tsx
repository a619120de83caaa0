import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { NewsCard } from '../../src/ui/NewsCard.tsx';

function render(fields: object) {
  const item = {
    ...{ id: 1, title: 'Title', summary: '', source: 'Wire', severity: 'low', category: 'Policy' },
    ...{ createdAt: new Date().toISOString(), cves: [], otherOutlets: [], subjects: [], ...fields },
  };
  return renderToStaticMarkup(<NewsCard item={item} level={2} watched={[]} />);
}

it('says "Unknown time" without a date, and never speaks of the future', () => {
  expect(render({ createdAt: null })).toContain('Unknown time');
  expect(render({ createdAt: 'soon' })).toContain('Unknown time');
  expect(render({ createdAt: '2199-01-01T00:00:00Z' })).toContain('less than a minute ago');
});

it('has a Read link only for a safe address', () => {
  expect(render({ sourceUrl: 'https://wire.example/a' })).toContain(
    'href="https://wire.example/a"',
  );
  expect(render({ sourceUrl: 'javascript:alert(1)' })).not.toContain('href');
  expect(render({})).not.toContain('href');
});

it.each([
  ['critical', 'danger'],
  ['breaking', 'danger'],
  ['high', 'warning'],
  ['enterprise', 'warning'],
  ['medium', 'success'],
  ['constructor', 'success'],
])('shows %s as a word in the %s colour', (severity, tone) => {
  expect(render({ severity })).toContain(`text-${tone}">${severity}<`);
});

it('tells medium from low by an outline', () => {
  expect(render({ severity: 'medium' })).toContain('outline ');
  expect(render({ severity: 'low' })).not.toContain('outline ');
});

it('folds a long list of CVEs away, but never the exploited one', () => {
  const cves = [1, 2, 3, 4, 5].map((n) => ({ id: `CVE-2099-000${n}`, knownExploited: n === 5 }));
  const [inSight, folded] = render({ cves }).split('<details>');

  expect(inSight).toMatch(/href="\/cve\/CVE-2099-0005".*?Known exploited/);
  expect(folded).toContain('2 more');
});

it('links to a brief that only repeats the headline, without saying it twice', () => {
  const take = { url: '/newsletter/one#b', issueNumber: 1, title: 'Title', text: 'Title. (Wire)' };

  expect(render({ take })).toContain('href="/newsletter/one#b"');
  expect(render({ take })).not.toContain('<blockquote');
  expect(render({ take: { ...take, text: 'Title. Patch it. (Wire)' } })).toContain('<blockquote');
});
