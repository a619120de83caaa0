import { after, DAY } from '../../lib/dates.ts';
import type { Services } from '../../server/platform/services.ts';
import { readRecord } from '../../server/vulnerabilities/records/read-record.ts';
import { storeReadings } from '../../server/vulnerabilities/records/store.ts';

const SAMPLE_RECORDS = [
  {
    cveId: 'CVE-2099-10533',
    daysAgo: 1,
    vendor: 'Quillgate',
    product: 'VPN Gateway',
    flaw: 'lets anyone who can reach its login page open an administrator’s session',
    weakness: 'CWE-288 Authentication Bypass Using an Alternate Path or Channel',
    ranges: { '9.3.0': '9.3.8', '9.4.0': '9.4.3' },
    exploitation: 'active',
  },
  {
    cveId: 'CVE-2099-51208',
    daysAgo: 2,
    vendor: 'Fennwick',
    product: 'Database',
    flaw: 'runs code that an unauthenticated client sends to its replication port',
    weakness: 'CWE-502 Deserialization of Untrusted Data',
    ranges: { '12.0': '15.7' },
    exploitation: 'none',
  },
];

const CVSS = { baseScore: 9.8, vectorString: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H' };

/** Invented records in the official format, read as downloaded ones are. */
export async function seedRecords({ db, now }: Services): Promise<void> {
  const rows = SAMPLE_RECORDS.map(({ cveId }) => ({ cveId, firstSeenAt: now(), dueAt: now() }));
  await db
    .insertInto('cveRecords')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();

  const readings = SAMPLE_RECORDS.map((sample) => ({
    cveId: sample.cveId,
    firstSeenAt: now(),
    ...readRecord(sample.cveId, officialForm(sample, after(now(), -sample.daysAgo * DAY))),
  }));
  await storeReadings(db, readings, now());
}

function officialForm(sample: (typeof SAMPLE_RECORDS)[number], published: Date): unknown {
  const { cveId, vendor, product, flaw, weakness, ranges, exploitation } = sample;
  const timestamp = published.toISOString();
  const versions = Object.entries(ranges).map(([version, lessThan]) => ({
    version,
    lessThan,
    status: 'affected',
  }));
  const options = [
    { Exploitation: exploitation },
    { Automatable: 'yes' },
    { 'Technical Impact': 'total' },
  ];

  const cna = {
    providerMetadata: { shortName: vendor },
    descriptions: [
      { lang: 'en', value: `An invented record for the demo. ${vendor} ${product} ${flaw}.` },
    ],
    affected: [{ vendor, product, versions, defaultStatus: 'unaffected' }],
    metrics: [{ cvssV3_1: CVSS }, { other: { type: 'ssvc', content: { timestamp, options } } }],
    problemTypes: [{ descriptions: [{ description: weakness }] }],
    references: [
      { url: `https://${vendor}.example/advisories/${cveId}`, tags: ['vendor-advisory'] },
    ],
  };
  return {
    cveMetadata: { cveId, state: 'PUBLISHED', datePublished: timestamp },
    containers: { cna },
  };
}
