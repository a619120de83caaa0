import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes.ts';

export const TONES = {
  neutral: 'bg-sunken text-muted',
  outline: 'text-muted ring-1 ring-line ring-inset',
  accent: 'bg-accent-soft text-accent',
  success: 'bg-success-soft text-success',
  warning: 'bg-warning-soft text-warning',
  danger: 'bg-danger-soft text-danger',
};

export type Tone = keyof typeof TONES;

export function Badge({
  tone = 'neutral',
  className,
  ...rest
}: ComponentProps<'span'> & { tone?: Tone }): ReactNode {
  return (
    <span
      className={classes(
        'inline-flex shrink-0 items-center gap-1 whitespace-nowrap rounded px-1.5 py-0.5 font-medium text-xs [&>svg]:size-3',
        TONES[tone],
        className,
      )}
      {...rest}
    />
  );
}
