// Colours are written `#rrggbb`.

export interface Hsl {
  /** In degrees. */
  hue: number;
  /** From 0 to 1, like `lightness`. */
  saturation: number;
  lightness: number;
}

/** WCAG's contrast ratio, from 1 to 21. */
export function contrast(a: string, b: string): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function toHsl(colour: string): Hsl {
  const [red, green, blue] = channels(colour);
  const max = Math.max(red, green, blue);
  const chroma = max - Math.min(red, green, blue);
  const lightness = max - chroma / 2;
  if (chroma === 0) return { hue: 0, saturation: 0, lightness };

  let sixths = 4 + (red - green) / chroma;
  if (max === red) sixths = 6 + (green - blue) / chroma;
  else if (max === green) sixths = 2 + (blue - red) / chroma;

  const saturation = chroma / (1 - Math.abs(2 * lightness - 1));
  return { hue: (sixths * 60) % 360, saturation, lightness };
}

export function fromHsl({ hue, saturation, lightness }: Hsl): string {
  const reach = saturation * Math.min(lightness, 1 - lightness);

  const digits = [0, 8, 4].map((offset) => {
    const twelfths = (offset + hue / 30) % 12;
    const value = lightness - reach * Math.max(-1, Math.min(twelfths - 3, 9 - twelfths, 1));
    return Math.round(value * 255)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${digits.join('')}`;
}

function luminance(colour: string): number {
  const linear = (value: number): number =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;

  const [red, green, blue] = channels(colour);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

function channels(colour: string): [red: number, green: number, blue: number] {
  const at = (index: number): number => Number.parseInt(colour.slice(index, index + 2), 16) / 255;
  return [at(1), at(3), at(5)];
}
