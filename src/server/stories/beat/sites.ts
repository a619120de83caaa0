// What kind of site a link leads to.
import { getDomainWithoutSuffix } from 'tldts';

const names = (list: string): Set<string> => new Set(list.split(/\s+/));

const PRESS = names(`thehackernews bleepingcomputer securityweek darkreading therecord theregister
  krebsonsecurity cybersecuritynews gbhackers cyberpress helpnetsecurity securityaffairs cyberscoop
  infosecurity-magazine scworld csoonline hackread cybernews databreaches bankinfosecurity zdnet
  cybersecuritydive threatpost arstechnica wired techcrunch theverge 404media reuters bloomberg
  nytimes washingtonpost wsj ft bbc theguardian cnn cnbc apnews politico forbes axios heise`);

const REFERENCES = names(`wikipedia wiktionary mitre cve cvedetails virustotal shodan any npmjs pypi
  man7 stackoverflow rfc-editor ietf mozillazine owasp malpedia fraunhofer youtube youtu facebook
  instagram whatsapp t twitter x linkedin reddit bit amzn`);

const REFERENCE_PAGE =
  /^(nvd\.nist\.gov|(docs?|developer|learn|man|wiki|play|apps|news|chromewebstore|marketplace)\.(?!.*(advisor|bulletin|release)))|\/(docs?|documentation|tracker|manual|wiki|glossary|what-is[\w-]*|tags?|category|topics?|products?|pricing|solutions|demo|webinars?|author)(\/|$)|known-exploited-vulnerabilities-catalog|\.(png|jpe?g|gif|webp|svg|zip|exe)$/i;

/** The name in a host: `jfrog` in `research.jfrog.com`. */
export function ownerOf(host: string): string {
  return getDomainWithoutSuffix(host, { allowPrivateDomains: true }) ?? host;
}

export function isPress({ hostname }: URL): boolean {
  return PRESS.has(ownerOf(hostname));
}

/** Home pages, manuals, catalogues, tools and profiles: what an article explains itself with. */
export function isReference({ hostname, pathname, search }: URL): boolean {
  const isHome = /^\/([a-z]{2}(-[a-z]{2})?\/?)?$/i.test(pathname) && !search;
  return isHome || REFERENCES.has(ownerOf(hostname)) || REFERENCE_PAGE.test(hostname + pathname);
}
