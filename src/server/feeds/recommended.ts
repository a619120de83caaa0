import { FEED_CATEGORIES, type FeedCategory, type RecommendedFeed } from '../../contract/feeds.ts';

const BY_CATEGORY: Record<FeedCategory, Record<string, string>> = {
  cybersecurity: {
    BleepingComputer: 'https://www.bleepingcomputer.com/feed/',
    'Krebs on Security': 'https://krebsonsecurity.com/feed/',
    'The Hacker News': 'https://feeds.feedburner.com/TheHackersNews',
    'The Record': 'https://therecord.media/feed',
    SecurityWeek: 'https://www.securityweek.com/feed/',
    'Dark Reading': 'https://www.darkreading.com/rss.xml',
    CyberScoop: 'https://cyberscoop.com/feed/',
    'Help Net Security': 'https://www.helpnetsecurity.com/feed/',
    'Schneier on Security': 'https://www.schneier.com/feed/atom/',
    'Cisco Talos': 'https://blog.talosintelligence.com/rss/',
    'Unit 42': 'https://unit42.paloaltonetworks.com/feed/',
    Securelist: 'https://securelist.com/feed/',
    'Microsoft Security Blog': 'https://www.microsoft.com/en-us/security/blog/feed/',
  },
  'incident-response': {
    'CISA Advisories': 'https://www.cisa.gov/cybersecurity-advisories/all.xml',
    'UK National Cyber Security Centre':
      'https://www.ncsc.gov.uk/api/1/services/v1/all-rss-feed.xml',
    'SANS Internet Storm Center': 'https://isc.sans.edu/rssfeed_full.xml',
    'The DFIR Report': 'https://thedfirreport.com/feed/',
  },
  'cloud-security': {
    'AWS Security Blog': 'https://aws.amazon.com/blogs/security/feed/',
    'Wiz Blog': 'https://www.wiz.io/feed/rss.xml',
  },
  'data-privacy': {
    'DataBreaches.net': 'https://databreaches.net/feed/',
    'EFF Deeplinks': 'https://www.eff.org/rss/updates.xml',
    'Troy Hunt': 'https://www.troyhunt.com/rss/',
  },
  'ai-ml': {
    'Embrace The Red': 'https://embracethered.com/blog/index.xml',
  },
  technology: {
    'Ars Technica Security': 'https://arstechnica.com/security/feed/',
    'The Register Security': 'https://www.theregister.com/security/headlines.atom',
  },
};

export const RECOMMENDED_FEEDS: RecommendedFeed[] = FEED_CATEGORIES.flatMap((category) =>
  Object.entries(BY_CATEGORY[category]).map(([name, url]) => ({ name, url, category })),
);
