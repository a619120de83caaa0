import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { accentShades } from '../../src/document/accent.ts';
import { contrast, fromHsl, toHsl } from '../../src/lib/colour.ts';
import { SEEDED } from '../support/prose.ts';

const theme = readFileSync(new URL('../../src/styles/theme.css', import.meta.url), 'utf8');

const colours = fc
  .array(fc.integer({ min: 0, max: 255 }), { minLength: 3, maxLength: 3 })
  .map((bytes) => `#${Buffer.from(bytes).toString('hex')}`);

const EXTREMES = ['#000000', '#ffffff', '#ffff00', '#0000ff', '#00ffff', '#777777'];

test('contrast is measured as WCAG defines it', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#ffffff', '#767676')).toBeCloseTo(4.54);
  expect(contrast('#ff0000', '#ffffff')).toBeCloseTo(4);
});

test('a colour survives the way through hue, saturation and lightness', () => {
  return fc.assert(
    fc.property(colours, (colour) => fromHsl(toHsl(colour)) === colour),
    SEEDED,
  );
});

describe.each(['light', 'dark'] as const)('in the %s theme', (scheme) => {
  const token = (name) =>
    theme.match(new RegExp(`--${name}: light-dark\\((#\\w+), (#\\w+)\\)`))[
      scheme === 'light' ? 1 : 2
    ];

  test('any accent is readable wherever the style sheets put it', () => {
    const isReadable = fc.property(colours, (chosen) => {
      const { accent, soft } = accentShades(chosen, scheme);
      const pairs = [
        ...['page', 'surface', 'sunken', 'on-accent'].map((name) => [accent, token(name)]),
        ...[accent, token('ink'), token('muted')].map((text) => [text, soft]),
      ];
      for (const [a, b] of pairs) expect(contrast(a, b), `${a} on ${b}`).toBeGreaterThan(4.5);
    });

    return fc.assert(isReadable, { ...SEEDED, examples: EXTREMES.map((colour) => [colour]) });
  });

  test('an accent keeps its hue, and a readable one stays as it is', () => {
    const shade = accentShades('#ff7a00', scheme).accent;
    expect(toHsl(shade).hue).toBeCloseTo(toHsl('#ff7a00').hue, -0.5);

    const readable = scheme === 'light' ? '#0b5c5c' : '#ffd166';
    expect(accentShades(readable, scheme).accent).toBe(readable);
  });
});
