import { readFile } from 'node:fs/promises';
import { type IssueBlock, newBlock } from '../../document/blocks/block.ts';
import { after, DAY, utcDay } from '../../lib/dates.ts';
import { storePicture } from '../../server/media/store-picture.ts';
import type { Services } from '../../server/platform/services.ts';
import { type OutletKey, reportUrl } from './sample.ts';

/** A lead, the words that link to the report, and the rest. */
type Brief = [lead: string, outlet: OutletKey, linked: string, rest: string];

const BREACHES: Brief[] = [
  [
    'Oxbarrow Logistics',
    'ledger',
    'lost 40,000 delivery records',
    'to a storage bucket that a contractor made public “for an afternoon” in March.',
  ],
  [
    'Hollowmere University',
    'post',
    'cancelled a week of exams',
    'after ransomware reached its timetabling system. Research data was not touched.',
  ],
  [
    'Ledgerwren',
    'ledger',
    'has begun to write to 840,000 people',
    'whose payslips were read. The letter offers credit monitoring, and no apology.',
  ],
  [
    'Nimblecart',
    'wire',
    'reset every seller’s password',
    'when a list of 9,000 working logins went on sale for less than a pair of shoes.',
  ],
];

const SOFTWARE: Brief[] = [
  [
    'Tabwhistle’s',
    'wire',
    'new owner has bought two more extensions',
    'with 700,000 users between them. Neither has changed yet.',
  ],
  [
    'Vellumhold',
    'notes',
    'ends support for Transfer 6',
    'in June. A third of the servers that face the internet still run it.',
  ],
  [
    'The Larkspindle registry',
    'notes',
    'will expire publishing tokens',
    'after seven days, and turn install scripts off by default next year.',
  ],
];

const POLICY: Brief[] = [
  [
    'Aldermark’s police',
    'post',
    'arrested two Tin Orchard affiliates',
    'who had paid for their servers with a supermarket loyalty card.',
  ],
  [
    'Drizzlewick',
    'ledger',
    'will appeal against its fine',
    'on the ground that people who want a forecast have agreed to be somewhere.',
  ],
  [
    'Three insurers',
    'wire',
    'now ask for a timed restore',
    'before they renew a ransomware policy. A backup report no longer counts.',
  ],
];

const COMMENTS = [
  'Ask your vendor whether its integrity check runs from read-only media. If the answer takes more than a sentence, it doesn’t.',
  'Blaming the agent would have been cheaper, and would have fixed nothing. More reviews should read like this one.',
];

function essay(chartUrl: string): string {
  return `We report patching as a race, and count it won when the update is in. This week shows what that leaves out. Most owners of a Quillgate gateway patched within five days, which is quick. By then the median victim had been hosting someone else for a month.[^sample]

![Bar chart of gateways first entered in each week: 4, 9, 21, 38 and 52 in the five weeks before the advisory, 117 in its week, and 12 in the week after.](${chartUrl} "Half of the 253 known intrusions came before there was a patch to install.")

A patch answers one question: can anyone else get in this way? It is silent on who already has. For a device at the edge, the two need different work:

| If it faced the internet | Patch | Reinstall | Replace its secrets |
| --- | --- | --- | --- |
| Never | This month | No | No |
| Only after the patch | Done | No | No |
| For even a day before it | Today | From clean media | All of them[^secrets] |

[^sample]: From the 253 cases that [four response firms pooled](${reportUrl('post', 'Quillgate cases pooled')}). Those who call a response firm are not a fair sample.

[^secrets]: That includes the directory account that the gateway used to look people up.`;
}

/** The newest sample's five stories, among an essay, sections, briefs, a sponsor and a KEV table. */
export async function inSections(
  services: Services,
  stories: object[],
  date: Date,
): Promise<object[]> {
  const chart = await storePicture(services, await readFile(new URL('chart.png', import.meta.url)));
  const [gateway, hospital, plugin, cloud, rule] = stories.map((story, index) => ({
    ...story,
    kind: 'story',
    note: COMMENTS[index] ?? '',
  }));

  return [
    newBlock('text', { markdown: essay(chart.url) }),
    section('Under attack'),
    gateway,
    newBlock('kev', { from: utcDay(after(date, -60 * DAY)), to: utcDay(date) }),
    newBlock('sponsor', {
      name: 'Coldharbour Restore (fictional)',
      url: 'https://coldharbour.example/drill',
      headline: 'When did you last restore something that mattered?',
      markdown:
        'We rebuild one of your systems from its backups every month, and send you [the stopwatch](https://coldharbour.example/sample).',
      button: 'Book a first drill',
    }),
    section('Breaches'),
    hospital,
    ...BREACHES.map(briefOf),
    section('Software and cloud'),
    plugin,
    cloud,
    ...SOFTWARE.map(briefOf),
    section('Law and policy'),
    { ...rule, showRating: false },
    ...POLICY.map(briefOf),
  ].flatMap((block) => block ?? []);
}

function section(title: string): IssueBlock {
  return newBlock('heading', { title });
}

function briefOf([lead, outlet, linked, rest]: Brief): IssueBlock {
  return newBlock('brief', {
    markdown: `**${lead}** [${linked}](${reportUrl(outlet, linked)}) ${rest}`,
  });
}
