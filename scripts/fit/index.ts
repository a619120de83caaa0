// `npm run fit -- FOLDER`: fits the weights to all labelled weeks, and writes them into the source.
import { writeFile } from 'node:fs/promises';
import { WEIGHTS } from '../../src/server/stories/rating/weights.ts';
import { readWeeks } from '../corpus/weeks.ts';
import { fitWeights } from './fit-weights.ts';

const FILE = new URL('../../src/server/stories/rating/weights.json', import.meta.url);

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Name the folder that holds headlines: npm run fit -- FOLDER');
  process.exit(2);
}

const weeks = await readWeeks(folder);
fitWeights(weeks);

const count = weeks.flatMap(({ headlines }) => headlines).length;
const note = `Log-odds, made by "npm run fit" from ${count} model-labelled headlines of the weeks of ${weeks.map(({ name }) => name).join(', ')}. See docs/judgement.md.`;
// One line a feature.
const json = JSON.stringify({ ...WEIGHTS, note }, null, 2).replace(/\[[^\]]+\]/g, (row) =>
  JSON.stringify(JSON.parse(row)).replaceAll(',', ', '),
);
await writeFile(FILE, `${json}\n`);
console.log(note);
