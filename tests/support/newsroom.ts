import { afterEach, beforeEach } from 'vitest';
import { after, DAY } from '../../src/lib/dates.ts';
import { serveOnLoopback } from './loopback.ts';
import { type Report, startOutlets } from './outlets.ts';
import { useServer } from './server.ts';

export const daysAgo = (days: number) => after(new Date(), -days * DAY);

/** Three outlets on one exploited flaw. */
export const VPN: Report[] = [
  {
    outlet: 'Wire',
    title: 'Quillgate VPN zero-day exploited in attacks',
    text: 'Quillgate says attackers are exploiting CVE-2031-10533, an authentication bypass in its VPN gateways.',
  },
  {
    outlet: 'Post',
    title: 'Quillgate patches actively exploited VPN gateway flaw',
    text: 'The authentication bypass, CVE-2031-10533, affects every supported Quillgate gateway.',
  },
  {
    outlet: 'Ledger',
    title: 'Hackers exploit Quillgate VPN gateways',
    text: 'An authentication bypass flaw in Quillgate gateways is under active attack.',
  },
];

/** Two outlets on one breach. */
export const BREACH: Report[] = [
  {
    outlet: 'Wire',
    title: 'Parcelwick data breach exposes door codes',
    text: 'The courier Parcelwick says that addresses and door codes were stolen from a supplier.',
  },
  {
    outlet: 'Post',
    title: 'Courier Parcelwick confirms breach',
    text: 'Parcelwick is writing to customers whose addresses and door codes were stolen.',
  },
];

export const LAW: Report = {
  outlet: 'Ledger',
  title: 'Aldermark parliament debates labelling law',
  text: 'Makers of connected toys would have to print the end of support on the box.',
};

export function kevCatalogue(entries: Record<string, string>) {
  const vulnerabilities = Object.entries(entries).map(([cveID, dateAdded]) => ({
    cveID,
    dateAdded,
    dueDate: dateAdded,
    vendorProject: 'Inkmarsh',
    product: 'Print Server',
    vulnerabilityName: 'Inkmarsh Print Server Path Traversal',
    shortDescription: 'A path traversal lets anyone read files.',
    requiredAction: 'Apply the update.',
    knownRansomwareCampaignUse: 'Unknown',
  }));
  return { catalogVersion: '1', count: vulnerabilities.length, vulnerabilities };
}

/** The server with outlets to fetch from. Only Wire has the priority that makes news by itself. */
export function useNewsroom() {
  const server = useServer();
  const { admin, visitor } = server;
  let outlets: Awaited<ReturnType<typeof startOutlets>>;

  beforeEach(async () => {
    outlets = await startOutlets(admin, { Wire: 9 });
  });
  afterEach(() => outlets?.stop());

  const items = async () => (await admin.get('/api/admin/rss-items?limit=1000')).body;
  const itemOf = async ({ title }: Report) => (await items()).find((item) => item.title === title);

  return {
    server,
    deliver: (...reports: Report[]) => outlets.deliver(reports),
    items,
    itemOf,
    groupOf: async (report: Report) => (await itemOf(report)).groupId,
    news: async (query = '') => (await visitor.get(`/api/news${query}`)).body,
    desk: async (query = '') => (await admin.get(`/api/admin/desk${query}`)).body,
    /** Syncs with a CISA that answers `answer`, as JSON unless it is a string. */
    async syncKev(answer: unknown, status = 200) {
      const body = typeof answer === 'string' ? answer : JSON.stringify(answer);
      const cisa = await serveOnLoopback((_, response) => response.writeHead(status).end(body));
      server.configure({ KEV_URL: cisa.url });

      const { body: outcome } = await admin.post('/api/admin/vulnerabilities/sync');
      await cisa.stop();
      return outcome.kev;
    },
  };
}
