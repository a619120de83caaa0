import { ImageUp } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useAction } from '../../../api/index.ts';
import { Button } from '../../../components/index.ts';
import { ACCEPTED_PICTURES, uploadPicture } from '../../../pictures/upload.ts';

/** Readers see it at most 200 pixels wide. */
const LOGO_ROOM = { width: 600, height: 600 };

export function SponsorLogo({
  logo,
  onChange,
}: {
  logo: string;
  onChange(logo: string): void;
}): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const upload = useAction(async (file: File) => {
    onChange((await uploadPicture(file, { within: LOGO_ROOM })).url);
  }, 'The logo was not uploaded');

  return (
    <div className="flex basis-full flex-wrap items-center gap-2">
      {logo && (
        <img src={logo} alt="The sponsor’s logo" className="max-h-10 max-w-50 rounded bg-white" />
      )}
      <Button
        size="small"
        variant="ghost"
        icon={ImageUp}
        pending={upload.pending}
        onClick={() => chooser.current?.click()}
      >
        {logo ? 'Replace logo' : 'Add a logo'}
      </Button>
      {logo && (
        <Button size="small" variant="ghost" onClick={() => onChange('')}>
          Remove logo
        </Button>
      )}
      <input
        ref={chooser}
        type="file"
        hidden
        aria-label="Logo file"
        accept={ACCEPTED_PICTURES}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) upload.run(file);
          target.value = '';
        }}
      />
    </div>
  );
}
