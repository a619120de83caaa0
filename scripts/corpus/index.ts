// `npm run corpus -- FOLDER [--daily | --hourly | --sealed]`:
// scores the parser and the judgement, and fails below their floors.
import { existsSync } from 'node:fs';
import { CONFORMANCE_FLOOR, scoreConformance } from './conformance.ts';
import { readEvents, scorePrimarySources } from './events.ts';
import { EXTRACTION_FLOOR, scoreExtraction } from './extraction.ts';
import { scoreFacts } from './facts.ts';
import { scoreWeeks, TARGETS } from './judgement.ts';
import { sum } from './scores.ts';
import { byDay, byHour, type Headline, readWeeks } from './weeks.ts';

const [folder, flag] = process.argv.slice(2);
if (!folder || !existsSync(folder)) {
  console.error(
    'Name the folder that holds feeds/conformance and headlines: npm run corpus -- FOLDER',
  );
  process.exit(2);
}

const { passed, total, failures } = await scoreConformance(folder);
console.log(`Conformance: ${passed} of ${total} cases`);
for (const failure of failures) console.log(`  ${failure}`);
requireAtLeast('The share of conformance cases', passed / total, CONFORMANCE_FLOOR);

const extraction = await scoreExtraction(folder);
console.log('');
for (const [label, { f1, precision, recall }] of Object.entries(extraction)) {
  const [a, b, c] = [f1, precision, recall].map((value) => value.toFixed(3));
  console.log(`Extraction, ${label}: F1 ${a} (precision ${b}, recall ${c})`);
}
requireAtLeast('The F1 of extraction', extraction['our markdown'].f1, EXTRACTION_FLOOR);

const events = await readEvents(folder);
const sources = scorePrimarySources(events);
console.log(`Primary source: ${sources.right} of ${sources.total} right, ${sources.wrong} wrong`);
requireAtLeast('The share of right primary sources', sources.right / sources.total, 7 / 8);

const facts = scoreFacts(events);
const [found, doubted] = [facts.total - facts.missedErrors.length, facts.falseWarnings.length];
console.log(`Facts: ${found} of ${facts.total} errors found, ${doubted} of as many truths doubted`);
requireAtLeast('The share of errors found', found / facts.total, 0.9);
requireAtLeast('The share of truths that pass', 1 - doubted / facts.total, 0.95);

const open = await readWeeks(folder);
const weeks = flag === '--sealed' ? await readWeeks(folder, 'sealed') : open;
const deliveries = {
  whole: (headlines: Headline[]) => [headlines],
  ...(flag === '--daily' && { daily: byDay }),
  ...(flag === '--hourly' && { hourly: byHour }),
};

for (const [delivery, scores] of Object.entries(await scoreWeeks(weeks, open, deliveries))) {
  console.log(
    `\n${rowOf(`Fetched ${delivery}`, [...weeks.map(({ name }) => name), 'mean', 'goal'])}`,
  );

  for (const { key, label, goal, floor, ceiling } of TARGETS) {
    const values = scores.map((week) => week[key]);
    const mean = sum(values) / values.length;
    console.log(rowOf(label, [...values, mean].map((value) => value.toFixed(3)).concat(`${goal}`)));

    // A floor under the sealed week would make it one more week to tune to.
    if (flag === '--sealed') continue;
    requireAtLeast(`${label}, fetched ${delivery},`, mean, floor);
    if (ceiling !== undefined && mean > ceiling)
      fail(`${label}, fetched ${delivery}, is above ${ceiling}.`);
  }
}

function rowOf(label: string, cells: string[]): string {
  return label.padEnd(24) + cells.map((cell) => cell.padStart(12)).join('');
}

function requireAtLeast(what: string, score: number, floor: number): void {
  if (!(score >= floor)) fail(`${what} is ${score.toFixed(3)}, below its floor of ${floor}.`);
}

function fail(message: string): void {
  console.error(`FAILED: ${message}`);
  process.exitCode = 1;
}
