import type { CSSProperties } from 'react';
import { accentShades } from '../accent.ts';

// The colours and faces of styles/theme.css. Mail programs know neither variables nor `light-dark()`.

export const COLOURS = {
  page: '#ffffff',
  sunken: '#f5f5f2',
  line: '#e2e2dc',
  ink: '#16191e',
  muted: '#565c66',
};

/** Ink on its own background, light and then dark. */
export const TONES = {
  danger: ['#b3201b', '#fdecea', '#ff9c94', '#3a1b1a'],
  warning: ['#964305', '#fef0e1', '#fbb36b', '#37250f'],
  success: ['#17663a', '#e6f4ea', '#7fd6a0', '#14291d'],
} as const;

export type Tone = keyof typeof TONES;

const SERIF = 'Charter,Cambria,Georgia,serif';
export const SANS = '-apple-system,Segoe UI,Arial,sans-serif';
export const MONO = 'Menlo,Consolas,monospace';

/** In pixels, since Outlook misreads a line height in any other unit. */
function face(font: string, color = COLOURS.ink): CSSProperties {
  return { font, color };
}

export const TYPE = {
  title: face(`bold 32px/36px ${SERIF}`),
  summary: face(`17px/26px ${SANS}`, COLOURS.muted),
  headline: face(`bold 23px/28px ${SERIF}`),
  subhead: face(`bold 18px/24px ${SANS}`),
  body: face(`18px/28px ${SERIF}`),
  brief: face(`17px/25px ${SERIF}`),
  aside: face(`15px/23px ${SANS}`),
  table: face(`14px/20px ${SANS}`),
  small: face(`13px/20px ${SANS}`, COLOURS.muted),
  eyebrow: {
    ...face(`bold 11px/18px ${SANS}`, COLOURS.muted),
    letterSpacing: 1,
    textTransform: 'uppercase',
  },
} satisfies Record<string, CSSProperties>;

export const HAIRLINE = `1px solid ${COLOURS.line}`;

/**
 * All else is inline, so nothing is lost where this is dropped. Gmail and Outlook ignore it and
 * darken the light colours themselves. No two braces touch, which a service would take for a tag.
 */
export function darkStyles(accent: string): string {
  const { accent: link, soft } = accentShades(accent, 'dark');
  const rules = {
    '.wd': 'background-color:#0f1216',
    '.wd p,.wd li,.wd td,.wd th,.wd h1,.wd h2,.wd h3,.wd h4,.wd h5,.wd h6,.wd pre': 'color:#e8eaed',
    '.wd td,.wd th': 'border-color:#2b313b',
    '.wd a,.wd .wd-accent': `color:${link}`,
    '.wd .wd-ink': 'color:#e8eaed',
    '.wd .wd-muted': 'color:#a3abb7',
    '.wd .wd-rule': 'border-color:#e8eaed',
    '.wd .wd-bar': `border-color:${link}`,
    '.wd .wd-soft': `background-color:${soft}`,
    '.wd .wd-sunken,.wd code': 'background-color:#1f242c',
    '.wd .wd-button,.wd .wd-button a': `background-color:${link};color:#0b1426`,
    ...Object.fromEntries(
      Object.entries(TONES).map(([tone, [, , ink, behind]]) => [
        `.wd .wd-${tone}`,
        `color:${ink};background-color:${behind}`,
      ]),
    ),
  };

  const css = Object.entries(rules).map(
    ([selector, rule]) => `${selector}{${`${rule};`.replaceAll(';', ' !important;')}}`,
  );
  return `@media (prefers-color-scheme:dark){\n${css.join('\n')}\n}`;
}
