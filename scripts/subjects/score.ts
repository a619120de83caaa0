// Scores the recogniser against labels.tsv. Its arguments are the weeks of headlines, as JSON lines.
import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { Directory, type Subject } from '../../src/server/subjects/directory.ts';
import { subjectCalled } from '../../src/server/subjects/look-up.ts';
import { NAMES } from '../../src/server/subjects/names.generated.ts';
import { readNames } from '../../src/server/subjects/names-file.ts';
import { recognise } from '../../src/server/subjects/recognise.ts';

const LABELLED_LENGTH = 380;

const headlineSchema = z.object({ id: z.string(), title: z.string(), summary: z.string() });

const linesOf = (path: string | URL): string[] => readFileSync(path, 'utf8').trim().split('\n');

const directory = new Directory(readNames(NAMES));
const headlines = process.argv
  .slice(2)
  .flatMap(linesOf)
  .map((line) => headlineSchema.parse(JSON.parse(line)));
const texts = new Map(headlines.map(({ id, title, summary }) => [id, `${title}\n${summary}`]));

const labels = linesOf(new URL('labels.tsv', import.meta.url))
  .filter((line) => !line.startsWith('#'))
  .map((line) => {
    const [verdict, id = '', name = ''] = line.split('\t');
    const text = texts.get(id);
    if (!text) throw new Error(`None of the files has the headline ${id}.`);

    const subject = subjectCalled(directory, name);
    return {
      verdict,
      subject,
      isFound: isIn(verdict === 'named' ? text.slice(0, LABELLED_LENGTH) : text, subject),
    };
  });

const recognised = labels.filter(({ verdict, isFound }) => verdict !== 'named' && isFound);
const named = labels.filter(({ verdict }) => verdict === 'named');
const found = named.filter(({ isFound }) => isFound);

report(
  'Precision',
  recognised.filter(({ verdict }) => verdict === 'right'),
  recognised,
);
report(
  'Recall of listed subjects',
  found,
  named.filter(({ subject }) => subject),
);
report('Recall of all that is named', found, named);

function isIn(text: string, subject: Subject | undefined): boolean {
  return recognise(directory, text).some((mention) => mention.subject === subject);
}

function report(name: string, part: unknown[], whole: unknown[]): void {
  console.log(
    `${name}: ${(part.length / whole.length).toFixed(3)} (${part.length} of ${whole.length})`,
  );
}
