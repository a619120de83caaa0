import { contrast, fromHsl, toHsl } from '../lib/colour.ts';

export type Scheme = 'light' | 'dark';

/** Of the theme's plain backgrounds, the one on which the accent is hardest to read. */
const SUNKEN = { light: '#f1f1ed', dark: '#1f242c' };

/** WCAG asks for 4.5. Buttons fade a little on hover, and thin light text needs more on a dark page. */
const WANTED_CONTRAST = { light: 5.2, dark: 6 };

const TINT = {
  light: { saturation: 0.82, lightness: 0.955 },
  dark: { saturation: 0.45, lightness: 0.15 },
};

export interface AccentShades {
  /** For links and buttons. */
  accent: string;
  /** A background for both the accent and plain text. */
  soft: string;
}

/** Keeps the hue, and moves the lightness no further than it takes to be readable. */
export function accentShades(chosen: string, scheme: Scheme): AccentShades {
  const colour = toHsl(chosen);
  const tint = TINT[scheme];
  const soft = fromHsl({
    ...colour,
    saturation: Math.min(colour.saturation, tint.saturation),
    lightness: tint.lightness,
  });

  const isReadable = (shade: string): boolean =>
    [SUNKEN[scheme], soft].every((behind) => contrast(shade, behind) >= WANTED_CONTRAST[scheme]);

  let accent = chosen;
  while (!isReadable(accent)) {
    colour.lightness += scheme === 'light' ? -0.005 : 0.005;
    accent = fromHsl(colour);
  }
  return { accent, soft };
}

/** The custom properties that styles/theme.css leaves to the page. */
export function accentProperties(chosen: string): Record<`--${string}`, string> {
  const light = accentShades(chosen, 'light');
  const dark = accentShades(chosen, 'dark');

  return {
    '--accent': `light-dark(${light.accent},${dark.accent})`,
    '--accent-soft': `light-dark(${light.soft},${dark.soft})`,
  };
}
