// How many of a newsletter's readers a flaw or a poisoned package is likely to concern.
import type { Reading } from './reading.ts';

/** Makers and products that most large organisations run, or that guard their networks. */
const WIDELY_DEPLOYED = `Microsoft, Windows, SharePoint, Exchange, Outlook, Office, Azure, Entra,
  Active Directory, Apple, iOS, iPhone, macOS, Safari, WebKit, Google, Chrome, Chromium, Android,
  Samsung, Qualcomm, Firefox, Linux, Ubuntu, Red Hat, sudo, OpenSSH, OpenSSL, Apache, Tomcat, nginx,
  PHP, Java, Spring, React, Next.js, Node.js, Docker, Kubernetes, Git, GitHub, GitLab, Jenkins,
  TeamCity, Atlassian, Confluence, Jira, Oracle, SAP, Salesforce, ServiceNow, Adobe, Acrobat,
  ColdFusion, Magento, WordPress, Drupal, VMware, vCenter, ESXi, Citrix, NetScaler, Cisco, Juniper,
  Fortinet, Forti[A-Z]\\w+, Palo Alto, PAN-OS, Check Point, SonicWall, Sophos, WatchGuard, Zyxel, F5,
  BIG-IP, Ivanti, Progress, MOVEit, GoAnywhere, CrushFTP, SolarWinds, Veeam, Commvault, Splunk, Okta,
  BeyondTrust, ConnectWise, ScreenConnect, Kaseya, ManageEngine, PaperCut, Zimbra, Roundcube, cPanel,
  WinRAR, 7-Zip, Zoom, WhatsApp, PostgreSQL, MySQL, MongoDB, Redis, AWS`;

const WIDE_NAME = new RegExp(`\\b(${WIDELY_DEPLOYED.split(/,\s+/).join('|')})\\b`);
const WIDE_KIND =
  /\b(VPNs?|firewalls?|gateways?|routers?|(mail|web|print) servers?|browsers?|hypervisors?|kernel|file[- ]transfer|widely[- ](used|deployed))\b/i;
const SAID_TO_BE_WIDE =
  /\b(widely[- ](used|deployed)|(millions|hundreds of thousands) of (\w+ )?(sites|websites|servers|devices|users))\b/i;

/** An add-on runs on a small part of the sites that run its host. */
const NICHE =
  /\b(plug-?ins?|extensions?|add-?ons?|themes?|page builder|cameras?|wallets?|DeFi|smart contracts?|DVRs?|NVRs?|end-of-life|discontinued)\b/i;

const MANY_DOWNLOADS =
  /\b(\d[\d.]*\+? ?(m|million|billion)|millions of|\d{1,3}(,\d{3}){2})\+? (\w+ ){0,2}(downloads|installs|installations)\b/i;

const MUCH_USED =
  /\b(widely[- ](used|deployed)|(\d{2,3},\d{3}|(tens|hundreds) of thousands of)\+? (\w+ )?(customers|organi[sz]ations|companies|repositories|projects|sites|websites))\b/i;

export type Reach = 'wide' | 'niche' | 'unknown';

export function reachOf(reports: Reading[]): Reach {
  const mostSay = (pattern: RegExp): boolean =>
    reports.filter(({ title }) => pattern.test(title)).length >= reports.length / 3;

  if (mostSay(NICHE)) return 'niche';
  const isWide =
    mostSay(WIDE_NAME) ||
    mostSay(WIDE_KIND) ||
    reports.some(({ opening }) => SAID_TO_BE_WIDE.test(opening));
  return isWide ? 'wide' : 'unknown';
}

/** Of a tampered package or update. Every niche has its widely used ones, so there only downloads count. */
export function isMuchUsed(text: string, isNiche: boolean): boolean {
  return MANY_DOWNLOADS.test(text) || (!isNiche && MUCH_USED.test(text));
}
