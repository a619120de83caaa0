import type { OutletKey } from './sample.ts';

type Report = [outlet: OutletKey, hoursAgo: number, title: string, text: string];

/** Feed items. Some tell one story, which the real grouping has to find. */
// biome-ignore format: a row for each report
export const SAMPLE_REPORTS: Report[] = [
  ['post', 1, 'Second Quillgate VPN zero-day actively exploited in attacks', 'Quillgate says that attackers are exploiting CVE-2099-10533, an authentication bypass in its VPN gateways, together with the earlier CVE-2099-10417. Release 9.4.3 fixes both.'],
  ['notes', 2, 'Quillgate patches exploited VPN zero-day CVE-2099-10533', 'The authentication bypass affects every supported Quillgate gateway. There is no workaround.'],
  ['wire', 3, 'Attackers chain new Quillgate VPN zero-day with older flaw', 'Responders have seen CVE-2099-10533 used against Quillgate gateways at two dozen organisations.'],
  ['ledger', 4, 'Parcelwick data breach exposes 5.1 million delivery addresses', 'The courier says that names, addresses and door codes were stolen from a reporting database that a supplier had copied for testing.'],
  ['post', 6, 'Courier Parcelwick confirms data breach of 5.1 million customers', 'Parcelwick is writing to customers whose delivery addresses and door codes were stolen.'],
  ['wire', 7, 'Gloamstealer malware now poses as a video-call update', 'Victims are invited to a job interview and told that their camera driver is out of date. The stealer takes browser sessions and developer tokens.'],
  ['notes', 9, 'Fennwick Database fixes critical remote code execution flaw', 'CVE-2099-51208 (CVSS 9.8) lets an unauthenticated client run code through the replication port. Versions 12 to 15 are affected.'],
  ['post', 12, 'Aldermark proposes five years of updates for connected devices', 'Under the draft law, makers would have to print the end of security support on the box. The consultation runs for twelve weeks.'],
  ['ledger', 15, 'Tin Orchard ransomware attack halts Marrowby Foods plants', 'Three bakeries have stopped production, and the company is taking supermarkets’ orders by telephone.'],
  ['wire', 17, 'Marrowby Foods plants shut after Tin Orchard ransomware attack', 'The ransomware gang has listed Marrowby Foods on its leak site and claims 300 GB of files.'],
  ['notes', 20, 'Tessaly Cloud adds a switch that blocks all public buckets', 'The security setting covers a whole organisation and overrides each project’s own. A dry run lists what it would break.'],
  ['post', 23, 'Smart-doorbell maker Chimewell fined over staff access to video', 'The privacy regulator found that any support agent could watch any customer’s recordings, and that nobody logged it.'],
  ['wire', 27, 'Paper Heron espionage group hides commands in shared spreadsheets', 'The APT group’s new backdoor reads tasks from cell comments, so its traffic goes only to a service that the victim already uses.'],
  ['notes', 31, 'Proof of concept published for Inkmarsh print server flaw', 'CVE-2099-60774 gives a local user full privileges. A patch has been available since last month.'],
  ['ledger', 35, 'Hollowmere Library catalogue leaked borrowing histories', 'A search index was left open for three weeks. The library has cut the time it keeps such records to thirty days.'],
  ['wire', 40, 'Thirty malicious packages imitate the Wrenkit test framework', 'Each name is one keystroke from the real one. The packages wait for a CI environment before they fetch their malware.'],
  ['post', 46, 'Police arrest four over the Lanternfish phishing service', 'The service rented login pages to 2,000 customers. Its operators kept a copy of every password for themselves.'],
  ['notes', 52, 'Corvane will not patch flaw in retired routers', 'CVE-2099-30288 is used by the SlateMoth botnet. The maker offers owners a discount on a newer model instead.'],
  ['ledger', 58, 'Study: most breach letters don’t say what was taken', 'Of 1,200 notices, fewer than a third named both the data and the cause. The shortest letters were the most informative.'],
  ['post', 66, 'Kestrelmail turns off password-only login for old mail clients', 'Scanners and ticket systems are the usual casualties. Administrators can list the accounts that still depend on it.'],
];

/** Stands in for CISA's catalogue, so that the demo shows known-exploited marks without a network. */
export const SAMPLE_EXPLOITED = [
  {
    cveId: 'CVE-2099-10533',
    vendor: 'Quillgate',
    product: 'VPN Gateway',
    flaw: 'Authentication Bypass',
    daysAgo: 0,
    ransomwareUse: false,
  },
  {
    cveId: 'CVE-2099-10417',
    vendor: 'Quillgate',
    product: 'VPN Gateway',
    flaw: 'Command Injection',
    daysAgo: 12,
    ransomwareUse: false,
  },
  {
    cveId: 'CVE-2099-20931',
    vendor: 'Vellumhold',
    product: 'Transfer',
    flaw: 'Missing Authentication',
    daysAgo: 33,
    ransomwareUse: true,
  },
];
