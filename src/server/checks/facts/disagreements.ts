import type { Disagreement } from '../../../contract/facts.ts';
import { distinctBy } from '../../../lib/lists.ts';
import { agrees } from './amounts.ts';
import type { Source } from './compare.ts';
import { type Figure, nounsOpening, sharedStems } from './facts.ts';
import { likeness, passageOf } from './nearest.ts';

/** Figures that two outlets give for the same thing, where neither has the other's anywhere. */
export function findDisagreements(sources: Source[]): Disagreement[] {
  const telling = sources.map((source) => ({ source, figures: figuresOf(source) }));
  const found: Disagreement[] = [];

  for (const [index, one] of telling.entries()) {
    for (const other of telling.slice(index + 1)) {
      if (one.source.name === other.source.name) continue;

      const theirs = onlyIn(other.figures, one.figures);
      for (const figure of onlyIn(one.figures, other.figures)) {
        const rival = theirs.find((candidate) => isRival(figure, candidate));
        if (rival) found.push({ sides: [sideOf(one.source, figure), sideOf(other.source, rival)] });
      }
    }
  }
  return distinctBy(found, ({ sides }) =>
    sides
      .map(({ value }) => value)
      .sort()
      .join(),
  );
}

function figuresOf({ facts }: Source): Figure[] {
  const isYear = ({ text }: Figure): boolean => /^(19|20)\d\d$/.test(text);
  return facts
    .filter((fact) => fact.kind === 'figure')
    .filter((figure) => !isYear(figure) && !figure.isShare);
}

function onlyIn(figures: Figure[], others: Figure[]): Figure[] {
  return figures.filter(
    (figure) =>
      (figure.value > 10 || !Number.isInteger(figure.value)) &&
      !others.some((other) => agrees(figure, other) || agrees(other, figure)),
  );
}

function isRival(one: Figure, other: Figure): boolean {
  const [ours, theirs] = [one.sentence.stems, other.sentence.stems];
  const isShort = Math.min(ours.size, theirs.size) <= 4;
  return likeness(one, other) === 5 && sharedStems(ours, theirs) >= (isShort ? 2 : 3);
}

function sideOf(source: Source, figure: Figure): Disagreement['sides'][number] {
  const { text, value, sentence } = figure;
  const counted = nounsOpening(sentence.text.slice(sentence.text.indexOf(text) + text.length));
  return { ...passageOf(source, sentence, figure), figure: text, value, counted };
}
