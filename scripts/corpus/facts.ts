// Model-written sentences on the events of the check data. `{a|b}` is true with a, and wrong with b.
import { findUnsourced, read } from '../../src/server/checks/facts/compare.ts';
import type { Event } from './events.ts';

const SENTENCES: Record<string, string[]> = {
  'fake-agent-skill': [
    'A bogus skill made its way onto {over 25,000|over 60,000} agents before its makers owned up.',
    'AIR claims some {26K|2.6K} installs, a number that nobody else has verified.',
    'The skill borrowed credibility from a repository with roughly {36,000|63,000} stars.',
    'That marketplace carried {156|165} skills when the pull request arrived.',
    'Trail of Bits had slipped past the same kind of scanner {3|seven} weeks before.',
  ],
  'actions-checkout': [
    'Since {18 June|8 June} the action declines to check out fork code in privileged workflows.',
    'The safer default arrives with {v7|v9} of the action.',
    'Older major versions get the same behaviour on {July 16|July 26}.',
    'A workflow that follows the floating {v4|v2} tag will pick the change up by itself.',
    'GitHub lists “{cache poisoning and granting unintended access|cache flooding and total loss of access}” among the risks.',
  ],
  'postcss-npm-rat': [
    'JFrog found {3|five} packages that lead to the same Windows trojan.',
    'The library that they imitate is fetched {127M|172M} times a week.',
    'The most popular of the fakes had been downloaded {615|6,150} times.',
    'One outlet puts the real parser at more than {150,000,000|15,000,000} weekly downloads.',
    'The analysis came out on {June 22|June 12}, with the packages still on npm.',
  ],
  'amazon-q': [
    'Opening a hostile repository was enough to trigger {CVE-2026-12957|CVE-2026-12975}.',
    'The flaw scores {8.5|9.5} on the CVSS scale.',
    'AWS wants everyone on language server {1.69.0|1.96.0}.',
    'JetBrains users need plugin {4.3|4.8} or newer, and Eclipse users 2.7.4.',
    'All {4|six} plugins shipped the vulnerable component, which Wiz reported on 20 April.',
  ],
  tinyrct: [
    'Unit 42 counts at least {10|thirty} victim organizations in the last quarter of 2025.',
    'Talos knows the same crew as {UAT-7237|UAT-7273}.',
    'Its operations go back to {2022|2019} at the latest.',
    'The researchers call the implant “{a bespoke, previously undocumented backdoor|a crude, widely documented backdoor}”.',
    'The cluster, {CL-STA-1062|CL-STA-1026}, goes after energy firms and ministries.',
  ],
  dirtyclone: [
    'The newest member of the family is {CVE-2026-43503|CVE-2026-45303}, which gives any local user root.',
    'It is rated {8.8|7.8}, and JFrog has published a walkthrough.',
    'Upstream fixed it in {7.1-rc5|7.1-rc3}, and stable kernels have followed.',
    'The exploit takes {7|nine} steps and leaves the file on disk untouched.',
    'Ubuntu has blocked the default route since {24.04|20.10}.',
  ],
  'pedit-cow': [
    'Every kernel from {5.18|5.8} onwards has the bug.',
    'Working code was public a day after the id was assigned on {16 June|6 June}.',
    'The author got root on RHEL 10 and Debian {13|14}.',
    'The first safe mainline build is {v7.1-rc7|v7.2-rc1}.',
    'Red Hat tracks it in bulletin {RHSB-2026-008|RHSB-2026-018}.',
  ],
  'scattered-spider-plea': [
    'The attack is thought to have cost the transport authority {£29m|£92m}.',
    'Nearly {30,000|40,000} staff had to reset their passwords.',
    'American prosecutors tie Jubair to {120|210} intrusions at 47 organisations.',
    'The pleas cut short a trial that was set to run for {6|ten} weeks.',
    'Flowers, who is {18|nineteen}, also admitted to targeting two American health providers.',
  ],
};

export interface FactScores {
  total: number;
  missedErrors: string[];
  falseWarnings: string[];
}

export function scoreFacts(events: Event[]): FactScores {
  const scores: FactScores = { total: 0, missedErrors: [], falseWarnings: [] };

  for (const { name, citing } of events) {
    const sources = citing.map(({ report, article }) => ({
      ...read(article.text),
      name: report.source,
      url: report.link,
    }));
    const warns = (sentence: string): boolean => findUnsourced(sentence, [], sources).length > 0;

    for (const pair of SENTENCES[name.replace(/^[\d-]+/, '')] ?? []) {
      const [right = '', wrong = ''] = ['$1', '$2'].map((side) =>
        pair.replace(/\{(.*)\|(.*)\}/, side),
      );
      scores.total++;
      if (warns(right)) scores.falseWarnings.push(right);
      if (!warns(wrong)) scores.missedErrors.push(wrong);
    }
  }
  return scores;
}
