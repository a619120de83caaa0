import { repairMarkdown } from '../../src/document/markdown/repair.ts';
import { issueHtml } from '../../src/document/to-html.ts';
import { KB } from '../../src/lib/bytes.ts';
import { median, millisecondsOf } from './measure.ts';
import { sampleIssue } from './sample-issue.ts';

const SIZES = [75 * KB, 300 * KB];

type Maker = (length: number) => string;

const fill = (piece: string, length: number): string => piece.repeat(length / piece.length);

const TO_RENDER: Record<string, Maker> = {
  'Prose (the baseline)': (length) =>
    fill('A **short** [paragraph](https://a.example).\n\n', length),
  'A long header over many rows': (length) =>
    `|${fill('x', length / 2)}|\n|-|\n${fill('|y|\n', length / 2)}`,
  'A wide header over short rows': (length) =>
    `${fill('|h', 400)}\n${fill('|-', 400)}\n${fill('y\n', length)}`,
  'A long reference link': (length) =>
    `${fill('[r] ', length / 2)}\n\n[r]: https://a.example/${fill('x', length / 2)}`,
  'Wrappers within wrappers': (length) =>
    `[r](${fill('https://google.com/url?q=', length)}https://a.example/)`,
};

const TO_REPAIR: Record<string, Maker> = {
  'Repair of pasted paragraphs': (length) => fill('<p>Text.</p>', length),
  'Repair of unclosed <pre': (length) => fill('<pre ', length),
  'Repair of unclosed conditions': (length) => fill('<!--[if x]>', length),
  'Repair of unmatched tags': (length) => fill('<b>', length / 2) + fill('</i>', length / 2),
  'Repair of tags within tags': (length) => fill('<o:', length * 0.6) + fill('p>', length * 0.4),
  'Repair of nested tags': (length) => `${fill('<b> ', length / 2)}x${fill('</b>', length / 2)}`,
};

/** Four times the text should take about four times as long. */
export async function run(): Promise<void> {
  const times: number[] = [];
  for (let number = 1; number <= 100; number++) {
    const issue = sampleIssue(number);
    times.push(await millisecondsOf(() => issueHtml(issue)));
  }
  console.log(`An issue of twelve stories as HTML: ${median(times).toFixed(1)} ms`);

  await report(TO_RENDER, (markdown) =>
    issueHtml(
      { title: '', corrections: [], blocks: [{ kind: 'text', id: 'a', markdown }] },
      { target: 'basic' },
    ),
  );
  await report(TO_REPAIR, repairMarkdown);
}

async function report(
  inputs: Record<string, Maker>,
  work: (text: string) => string,
): Promise<void> {
  for (const [name, make] of Object.entries(inputs)) {
    const figures: string[] = [];
    for (const text of SIZES.map(make)) {
      let output = '';
      const time = await millisecondsOf(() => {
        output = work(text);
      });
      const [from, to] = [text, output].map(({ length }) => Math.round(length / KB));
      figures.push(`${from} KB → ${to} KB in ${Math.round(time)} ms`);
    }
    console.log(`${name}: ${figures.join('; ')}`);
  }
}
