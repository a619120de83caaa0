import type { ReactNode } from 'react';
import { Logo } from '../../ui/Logo.tsx';
import { Field } from '../components/index.ts';
import { LogoButtons } from '../pictures/LogoButtons.tsx';
import type { SettingsForm } from './use-settings-form.ts';

/** Every page loads the logo. This is enough for a phone's home screen and for share pictures. */
const LOGO_SIZE = { width: 400, height: 192 };

export function LogoField({ form }: { form: SettingsForm }): ReactNode {
  const logo = form.watch('logo');

  return (
    <Field
      id="logo-file"
      label="Logo"
      hint="Also the favicon, and on share pictures. A square PNG that shows on light and dark works best."
    >
      <div className="flex flex-wrap items-center gap-2">
        <span className="mr-2 grid h-14 min-w-14 place-items-center rounded-lg border px-2">
          <Logo src={logo} className="h-10" />
        </span>
        <LogoButtons
          id="logo-file"
          logo={logo}
          within={LOGO_SIZE}
          onChange={(uploaded) => form.change('logo', uploaded)}
        />
      </div>
    </Field>
  );
}
