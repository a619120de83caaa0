import type { ReactNode } from 'react';
import { siteUpdateSchema } from '../../contract/site-settings.ts';
import { accentShades } from '../../document/accent.ts';
import { DEFAULT_SITE } from '../../document/site.ts';
import { Field, Input } from '../components/index.ts';
import type { SettingsForm } from './use-settings-form.ts';

const SUGGESTED = {
  Blue: DEFAULT_SITE.accent,
  Teal: '#0b6b6b',
  Green: '#1d6b2f',
  Rust: '#a8400c',
  Crimson: '#b0173f',
  Violet: '#6434c9',
  Graphite: '#3a414d',
};

/** What is typed may not be a colour yet. */
export function usableAccent(typed: string): string {
  return siteUpdateSchema.shape.accent.safeParse(typed).data ?? DEFAULT_SITE.accent;
}

export function AccentField({ form }: { form: SettingsForm }): ReactNode {
  const colour = usableAccent(form.watch('accent'));
  const onLight = accentShades(colour, 'light').accent;
  const onDark = accentShades(colour, 'dark').accent;
  const hint = `To stay readable, it shows as ${onLight} in the light theme and ${onDark} in the dark.`;

  return (
    <Field
      label="Accent colour"
      hint={hint}
      {...form.field('accent', { setValueAs: (typed: string) => typed.trim() })}
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <div className="flex w-40 gap-2">
          <input
            type="color"
            aria-label="Pick any colour"
            className="control h-auto w-11 shrink-0 cursor-pointer p-1"
            value={colour}
            onChange={({ target }) => form.change('accent', target.value)}
          />
          <Input className="font-mono" spellCheck={false} />
        </div>
        <div className="flex gap-2">
          {Object.entries(SUGGESTED).map(([name, suggested]) => (
            <button
              key={name}
              type="button"
              title={name}
              aria-label={name}
              aria-pressed={suggested === colour}
              style={{ background: suggested }}
              className="size-6 rounded-full border border-line-strong/45 ring-ink ring-offset-2 ring-offset-page aria-pressed:ring-2"
              onClick={() => form.change('accent', suggested)}
            />
          ))}
        </div>
      </div>
    </Field>
  );
}
