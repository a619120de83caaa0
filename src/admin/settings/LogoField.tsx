import { ImageUp } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Logo } from '../../ui/Logo.tsx';
import { useAction } from '../api/index.ts';
import { Button, Field } from '../components/index.ts';
import { ACCEPTED_PICTURES, uploadPicture } from '../pictures/upload.ts';
import type { SettingsForm } from './use-settings-form.ts';

/** Every page loads the logo. This is enough for a phone's home screen and for share pictures. */
const LOGO_SIZE = { width: 400, height: 192 };

export function LogoField({ form }: { form: SettingsForm }): ReactNode {
  const logo = form.watch('logo');
  const chooser = useRef<HTMLInputElement>(null);

  const upload = useAction(async (file: File) => {
    form.change('logo', (await uploadPicture(file, { within: LOGO_SIZE })).url);
  }, 'The logo was not uploaded');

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
        <Button icon={ImageUp} pending={upload.pending} onClick={() => chooser.current?.click()}>
          {logo ? 'Replace logo' : 'Upload a logo'}
        </Button>
        {logo && (
          <Button variant="ghost" onClick={() => form.change('logo', '')}>
            Remove logo
          </Button>
        )}
        <input
          ref={chooser}
          id="logo-file"
          type="file"
          hidden
          accept={ACCEPTED_PICTURES}
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) upload.run(file);
            // So that the same file can be chosen again after a failure.
            target.value = '';
          }}
        />
      </div>
    </Field>
  );
}
