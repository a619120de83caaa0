import type { Category } from '../../../lib/rating.ts';

/** In a tie the earlier category wins. */
const KEYWORDS: [Category, RegExp][] = [
  [
    'Data Breach',
    /\b(breach(es|ed)?|data (leak|theft)s?|leak(s|ed)|stolen (data|records)|(data|records) (was |were )?(stolen|exposed)|(steals?|stole|exposes?|exposed) (\S+ ){0,3}(data|records))\b/gi,
  ],
  [
    'Vulnerability',
    /\b(vulnerabilit(y|ies)|flaws?|bugs?|cve-\d+-\d+|(zero[- ]|0-?)days?|patch(es|ed)?|exploit(s|ed|ation)?|rce|code execution|privilege escalation|security updates?)\b/gi,
  ],
  [
    'Malware',
    /\b(malware|ransomware|trojan(s|ized)?|backdoor(s|ed)?|botnets?|spyware|\w*stealers?|worms?|wipers?|rootkits?|loaders?|rats?|implants?|supply[- ]chain (attack|hack|compromise)|malicious (\S+ )?(packages?|extensions?|apps?))\b/gi,
  ],
  [
    'Privacy',
    /\b(privacy|surveillance|gdpr|data (protection|brokers?)|facial recognition|location (data|tracking)|age verification|consent|trackers?)\b/gi,
  ],
  [
    'Policy',
    /\b(laws?|legislation|bill|regulat(ions?|ors?)|senat(e|ors?)|congress|parliament|lawmakers|white house|executive order|memo(randum)?|directive|sanction(s|ed)?|court|lawsuit|fine[sd]|sentenced|indicted|arrest(s|ed)?|pleads guilty)\b/gi,
  ],
];

const TITLE_WEIGHT = 3;

export interface CategoryChoice {
  category: Category;
  categoryReason: string;
}

/** The category whose words the reports use most, where headlines count three times. */
export function chooseCategory(reports: { title: string; opening: string }[]): CategoryChoice {
  let best: CategoryChoice = { category: 'Security', categoryReason: 'no other category fits' };
  // A word that only some of the texts use in passing decides nothing.
  let bestScore = reports.length - 1;

  for (const [category, keywords] of KEYWORDS) {
    const inTitles = reports.flatMap(({ title }) => title.match(keywords) ?? []);
    const inTexts = reports.flatMap(({ opening }) => opening.match(keywords)?.slice(0, 2) ?? []);
    const score = TITLE_WEIGHT * inTitles.length + inTexts.length;

    if (score > bestScore) {
      bestScore = score;
      best = { category, categoryReason: `mentions “${inTitles[0] ?? inTexts[0]}”` };
    }
  }
  return best;
}
