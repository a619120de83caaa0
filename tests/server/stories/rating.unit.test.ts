import { expect, test } from 'vitest';
import { evidenceIn, readEvidence } from '../../../src/server/stories/rating/evidence.ts';
import { rate } from '../../../src/server/stories/rating/rate.ts';

const publishedAt = new Date('2025-07-21T08:00:00Z');
const CVE = 'CVE-2025-4411';

function judge(items, { listedOn, epss, editedSeverity = null } = {}) {
  const witnesses = items.map((item) => ({
    content: '',
    source: 'Wire',
    priority: 5,
    publishedAt,
    ...item,
  }));
  const { evidence, category } = evidenceIn(witnesses);
  const facts = {
    listedOn: new Map(listedOn && [[CVE, listedOn]]),
    epss: new Map(epss && [[CVE, epss]]),
  };
  const story = { evidence, cves: [CVE], outletCount: items.length, publishedAt, editedSeverity };

  const { severity, reasons, importance } = rate(story, facts);
  return { verdict: `${severity}: ${reasons[0].replace(/ \(“.*/, '')}`, category, importance };
}

// biome-ignore format: a row for each case
test.each([
  ['Corvane router flaw actively exploited', '', 'critical: reported as exploited'],
  ['Tin Orchard exploits Corvane router bug', '', 'critical: reported as exploited'],
  ['Corvane router flaw', 'There is no patch and it is being exploited in the wild.', 'critical: reported as exploited'],
  ['Corvane router flaw', 'It was not known at first, but attackers are exploiting it.', 'critical: reported as exploited'],
  ['Corvane fixes a router flaw', 'It has a CVSS score of 9.8.', 'high: CVSS 9.8'],
  ['Corvane fixes a router flaw', 'Rated CVSS v3.1 base score: 7.5.', 'medium: CVSS 7.5'],
  ['Corvane fixes a router flaw', 'The vector is CVSS:3.1/AV:N/AC:L.', 'medium: a flaw'],
  ['Corvane fixes a router flaw', 'CVSS 9.8. There is no evidence of exploitation.', 'high: CVSS 9.8 with no known exploitation'],
  ['Corvane fixes a router flaw', 'There is no evidence of active exploitation in the wild.', 'medium: a flaw'],
  ['Corvane fixes a router flaw', 'It isn’t aware of any attacks in the wild.', 'medium: a flaw'],
  ['Corvane fixes a router flaw', 'Exploitation in the wild has not been observed.', 'medium: a flaw'],
  ['Corvane fixes a router flaw', 'The bug could be exploited in phishing attacks.', 'medium: a flaw'],
  ['Corvane fixes a router flaw', 'An attacker exploiting this bug could read files.', 'medium: a flaw'],
  ['Corvane fixes a router flaw', 'Patch it before hackers exploit it.', 'medium: a flaw'],
  ['Researcher publishes exploit for Corvane flaw', '', 'medium: a flaw'],
  ['Corvane patches critical router vulnerability', '', 'high: a flaw called critical'],
  ['Aldermark names the members of its critical infrastructure commission', '', 'low: no evidence found'],
  ['Critical infrastructure vulnerabilities counted', '', 'medium: a flaw'],
  ['Parcelwick breach hits 5.1 million customers', '', 'high: a breach that affects millions'],
  ['$3 million stolen in Parcelwick breach', '', 'medium: a breach'],
  ['Parcelwick denies data breach', '', 'medium: a breach'],
  ['Webinar: stop actively exploited zero-day flaws', '', 'low: reads like an advertisement'],
  ['Beat critical zero-day attacks', 'Ransomware is everywhere. Book a demo today.', 'low: reads like an advertisement'],
  ['Vigilo launches platform that stops critical zero-day attacks', '', 'low: reads like an advertisement'],
  ['State-sponsored hackers exploit Corvane router flaw', 'They are sponsored by Aldermark.', 'critical: reported as exploited'],
  ['Corvane announces critical flaw in its platform', '', 'high: a flaw called critical'],
  ['Ransomware gang launches leak platform', '', 'medium: malware or a campaign'],
  ['Stop exploited zero-day flaws with Vigilo', '', 'low: may not be security news'],
  ['Stop phishing with Vigilo', '', 'low: reads like an advertisement'],
  ['Vigilo: the only platform that blocks actively exploited flaws', '', 'low: reads like an advertisement'],
  ['How Vigilo protects you from actively exploited zero-days', '', 'low: reads like an advertisement'],
  ['Stop using Corvane routers with actively exploited flaw', '', 'critical: reported as exploited'],
  ['Hackers exploit flaw in Galleria plugin', '', 'high: reported as exploited, in a niche product'],
  ['Corvane patches flaw exploited to spy on envoys', '', 'high: exploited against chosen targets'],
  ['PoC released for Corvane flaw', 'An older bug was exploited in attacks.', 'high: exploitation is mentioned'],
  ['CISA orders agencies to disconnect Corvane appliances', 'It follows active exploitation of two flaws.', 'critical: reported as exploited'],
  ['Hackers exploit 10-year-old Corvane router flaw', '', 'critical: reported as exploited'],
  ['State-backed hackers exploit Corvane VPN flaw', 'Mass exploitation of the bug began last week.', 'critical: reported as exploited'],
  ['Tunnel Leak: what you need to know', 'The gateway flaw CVE-2025-4411 is actively exploited. Learn how you can protect your systems.', 'critical: reported as exploited'],
  ['Hackers exploit 28 zero-days at Pwn2Own', '', 'medium: a flaw'],
  ['The most exploited flaws of the year', '', 'medium: a flaw'],
  ['Compromised build action leaks secrets from 23,000 repositories', 'It is a supply chain attack.', 'high: a supply-chain attack on something widely used'],
  ['Gloamstealer malware evades analysis', 'Its makers were behind a supply chain attack in May.', 'medium: malware or a campaign'],
  ['Compromised leftish package spreads stealer', 'It has 4 million weekly downloads.', 'critical: a supply-chain attack on something widely used'],
  ['Compromised leftish package spreads stealer', 'It has 900 weekly downloads.', 'high: a supply-chain attack'],
  ['Nine malicious npm packages spread stealer', 'It is a supply chain attack.', 'medium: malware or a campaign'],
  ['Man sentenced to prison for selling a zero-day', '', 'low: no evidence found'],
  ['Weekly recap: exploited flaws and more', '', 'low: reads like a round-up'],
])('%s. %s', (title, content, verdict) => {
  expect(judge([{ title, content }]).verdict).toBe(verdict);
});

const aboutAFlaw = (content) => judge([{ title: 'Corvane fixes a router flaw', content }]).verdict;

test.each([
  'There is no sign that Corvane Inc. routers in the U.S. are being exploited.',
  'Exploited in the wild: No',
  'Reports of active exploitation were false.',
  'There is little evidence of in-the-wild exploitation.',
  'Corvane cannot confirm active exploitation.',
  'Active exploitation of the flaw at customer sites has so far not been observed.',
  'It is unclear whether the flaw is being exploited.',
  'Mass exploitation is expected within days.',
  'Update now to prevent active exploitation.',
  'Exploiting the flaw requires a login.',
  'Attackers exploiting this flaw could read files.',
  'The flaw is exploited by sending a long packet.',
  'Critical infrastructure is under attack.',
  'New malware was spotted in the wild.',
  'Speed is critical to fixing bugs in mission-critical router flaws.',
  'It is unlikely to be exploited in the wild.',
  'Corvane found nothing to suggest that it has been exploited in the wild.',
  'Evidence of active exploitation is lacking.',
  'Exploitation in the wild: not detected.',
  'Corvane stopped short of saying that the flaw was exploited.',
  'There are 80 fixes, zero actively exploited.',
  'The gateway blocks actively exploited vulnerabilities.',
  'No CVE is being exploited.',
  'It has not been scored with CVSS 4.0 yet.',
])('%s raises no severity', (content) => {
  expect(aboutAFlaw(content)).toBe('medium: a flaw');
});

test.each([
  'Corvane warns of exploited gateway vulnerability.',
  'It was exploited by a ransomware gang.',
  'Corvane is aware of limited exploitation.',
  'The issue may have been actively exploited.',
  'A bug that needs no privileges is being exploited.',
  'Hackers abuse the Corvane bug.',
  'A botnet was observed attempting to exploit it.',
  'A never-before-seen zero-day used in attacks on banks.',
  'Corvane will not patch actively exploited router flaw',
  'Corvane won’t fix zero-day exploited in attacks',
  'No CVE yet for zero-day exploited in the wild',
  'Thousands of servers not protected from actively exploited bug',
  'Corvane issues fix against actively exploited flaw',
  'Secure your servers against ongoing exploitation.',
  'A patch to block actively exploited zero-day',
  'Gateway 4.0 actively exploited',
  'CISA added it to its KEV catalog.',
])('%s reports exploitation', (content) => {
  expect(aboutAFlaw(content)).toBe('critical: reported as exploited');
});

test.each([
  ['It is rated 9.8 out of 10 on the CVSS scale.', '9.8'],
  ['The CVSS score for CVE-2025-4411 is 9,1.', '9.1'],
  ['It has a CVSS 3.1 score of 10.', '10.0'],
  ['CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H (9.8)', '9.8'],
  ['It has a severity score of 9.6.', '9.6'],
])('%s', (content, score) => {
  expect(aboutAFlaw(content)).toBe(`high: CVSS ${score}`);
});

test.each([
  'Try Vigilo free for a month.',
  'Download our guide.',
  'Get started for free today.',
  'Contact us to learn about pricing.',
  'Sponsored by Vigilo',
  'Learn how Vigilo can help you.',
])('%s makes an advertisement', (pitch) => {
  expect(aboutAFlaw(`Flaws are actively exploited. ${pitch}`)).toBe(
    'low: reads like an advertisement',
  );
});

test('the catalogues outweigh what the report knew', () => {
  const report = [{ title: 'Corvane fixes a router flaw', content: 'No exploitation is known.' }];

  expect(judge(report, { listedOn: '2025-07-20' }).verdict).toBe(
    'critical: in CISA KEV since July 20',
  );
  expect(judge(report, { listedOn: '2022-03-03' }).verdict).toBe(
    'high: in CISA KEV since March 3, 2022',
  );
  expect(judge(report, { epss: 0.946 }).verdict).toBe('high: EPSS 94%');
  expect(judge(report, { epss: 0.02 }).verdict).toBe('medium: a flaw');
});

test('a phrase that one of many outlets uses in passing rates nothing', () => {
  const aside = { title: 'Tessaly releases a model', content: 'It may one day find zero-days.' };
  const others = Array(3).fill({ title: 'Tessaly releases a model' });

  expect(judge([aside, ...others])).toMatchObject({
    verdict: 'low: no evidence found',
    category: 'Security',
  });
});

test('many outlets raise a flaw, and nothing that does no harm', () => {
  const outlets = (count, title) =>
    Array.from({ length: count }, (_, index) => ({ title, source: `Outlet ${index}` }));

  expect(judge(outlets(2, 'Corvane fixes a flaw')).verdict).toBe('medium: a flaw');
  expect(judge(outlets(12, 'Corvane fixes a flaw')).verdict).toBe('high: 12 outlets report it');
  expect(judge(outlets(12, 'Tessaly adds a region')).verdict).toBe('low: no evidence found');
});

test('a sales pitch is weighed against the rest, and decides nothing alone', () => {
  const genreOf = (title, content) =>
    evidenceIn([{ title, content, source: 'Wire', priority: 5, publishedAt }]).evidence.genre;

  expect(genreOf('Shadow admins', 'Old accounts pile up. Learn how to find them.')).toBe('promo');
  expect(
    genreOf(
      'Spies deploy new Gloam backdoor in phishing campaign',
      'Researchers have discovered malware that a threat actor used to steal mail. Learn how it works.',
    ),
  ).toBe('report');
});

test('outlets, exploitation, priority and the editor’s severity each raise the importance', () => {
  const report = { title: 'Corvane fixes a router flaw' };
  const plain = judge([report]).importance;
  const longListed = judge([report], { listedOn: '2022-03-03' }).importance;

  expect(judge([report, report]).importance).toBeGreaterThan(plain);
  expect(judge([{ ...report, priority: 9 }]).importance).toBeGreaterThan(plain);
  expect(judge([report], { editedSeverity: 'high' }).importance).toBeGreaterThan(plain);
  expect(judge([report], { listedOn: '2025-07-20' }).importance).toBeGreaterThan(longListed);
});

test.each([
  ['Parcelwick data breach exposes door codes', 'Data Breach'],
  ['Corvane patches router flaw', 'Vulnerability'],
  ['Gloamstealer poses as a camera driver', 'Malware'],
  ['Doorbell maker sold location data', 'Privacy'],
  ['Parliament passes labelling law', 'Policy'],
  ['Tessaly Cloud adds a dry run', 'Security'],
])('%s is %s', (title, category) => {
  expect(judge([{ title }]).category).toBe(category);
});

test.each([
  ['advertisement', 'promo', 'reads like an advertisement'],
  ['round-up', 'roundup', 'reads like a round-up'],
  ['report', 'report', 'reads like a report'],
])('the first release’s genre %s is read as %s', (stored, genre, genreReason) => {
  expect(readEvidence({ genre: stored, findings: [], priority: 5 })).toMatchObject({
    genre,
    genreReason,
  });
});

// biome-ignore format: a row for each case
test.each([
  ['Vigilo raises $40 million', '', 'business', 'reads like business news (“raises $'],
  ['Shadow admins', 'Old accounts pile up. Vigilo explains how to find them.', 'promo', 'reads like an advertisement (“Vigilo explains how”'],
  ['Flaws patched by Corvane, Inkmarsh, Fennwick', '', 'roundup', 'reads like a round-up (“Corvane, Inkmarsh, Fennwick”)'],
  ['Podcast: a life in forensics', '', 'opinion', 'reads like an opinion or a guide (“Podcast”)'],
  ['Tessaly raises the price of its game subscription', 'Subscribers of the streaming service will pay more for music and games from March.', 'offtopic', 'does not seem to be about security'],
  ['Angreifer legen Stadtwerke lahm', 'Nach einem Einbruch sind seit Montag mehrere Dienste einer Stadt nicht erreichbar, teilte sie mit.', 'report', 'reads like a report'],
])('the genre of “%s”', (title, content, genre, genreReason) => {
  const { evidence } = evidenceIn([{ title, content, source: 'Wire', priority: 5, publishedAt }]);
  expect(evidence).toMatchObject({ genre, genreReason: expect.stringContaining(genreReason) });
});

// biome-ignore format: a row for each case
test.each([
  ['Gemeente Aldermark getroffen door datalek', 'De gegevens van duizenden inwoners zijn gestolen. Het is niet bekend of er is betaald.', 'report'],
  ['Nowa luka w routerach Corvane', 'Producent wydał poprawkę. Jest to poważny błąd, który można wykorzystać zdalnie, bez logowania.', 'report'],
  ['Lücke in Vigilo for Servers geschlossen', 'Angreifer können Schadcode ausführen. Admins sollten die Aktualisierungen zügig installieren.', 'report'],
  ['Sponsored search results push fake installer', '', 'report'],
  ['Phishing campaign uses fake webinar', '', 'report'],
  ['Best Mart confirms breach at one of its vendors', '', 'report'],
  ['Hackers could turn smart heaters into weapons against the grid', '', 'report'],
  ['Regulator settles ransomware inquiry with clinic for $250,000', '', 'report'],
  ['keyring v2.1.0', 'Introduces a new feature that helps your team, now available on every platform.', 'report'],
  ['Police roundup nets 300 scammers', '', 'report'],
  ['Webinar: how ransomware gangs get in', '', 'promo'],
  ['The 7 best password managers', '', 'promo'],
  ['Get this course bundle for $39', '', 'promo'],
  ['The evolving role of the modern CISO', '', 'opinion'],
])('“%s” %s is a %s', (title, content, genre) => {
  const { evidence } = evidenceIn([{ title, content, source: 'Wire', priority: 5, publishedAt }]);
  expect(evidence.genre).toBe(genre);
});

test('an old catalogue entry or a high EPSS that a report names in passing raises nothing', () => {
  const campaign = [{ title: 'Gloamstealer malware spreads through fake invoices' }];

  expect(judge(campaign, { listedOn: '2022-03-03', epss: 0.97 }).verdict).toMatch(/^medium/);
  expect(judge(campaign, { listedOn: '2025-07-20' }).verdict).toMatch(/^critical/);
});

test('nor does a new entry that an article on another flaw recalls further down', () => {
  const content = `It is CVE-2025-5522. ${'And so on. '.repeat(60)}It follows ${CVE}.`;
  const report = [{ title: 'Corvane fixes a router flaw', content }];

  expect(judge(report, { listedOn: '2025-07-20' }).verdict).toBe('medium: a flaw');
});

test('a score that the first release stored as critical is read as high', () => {
  const findings = [{ kind: 'cvss', severity: 'critical', reason: 'CVSS 9.8' }];

  expect(readEvidence({ genre: 'report', findings, priority: 5 }).findings[0].severity).toBe(
    'high',
  );
});
