import { ImageUp } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useAction } from '../api/index.ts';
import { Button } from '../components/index.ts';
import { awaitBeforeLeaving } from '../rich-text/pictures/waiting.ts';
import { ACCEPTED_PICTURES, uploadPicture } from './upload.ts';

interface Props {
  logo: string;
  onChange(logo: string): void;
  /** A larger picture is scaled down to this. */
  within: { width: number; height: number };
  /** Of the file's input, where a label names it. */
  id?: string;
  /** For the inside of a block. */
  isQuiet?: boolean;
}

export function LogoButtons({ logo, onChange, within, id, isQuiet }: Props): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const look = isQuiet ? ({ size: 'small', variant: 'ghost' } as const) : {};

  const upload = useAction(
    (file: File) =>
      awaitBeforeLeaving(uploadPicture(file, { within }).then(({ url }) => onChange(url))),
    'The logo was not uploaded',
  );

  return (
    <>
      <Button
        {...look}
        icon={ImageUp}
        pending={upload.pending}
        onClick={() => chooser.current?.click()}
      >
        {logo ? 'Replace logo' : 'Upload a logo'}
      </Button>
      {logo && (
        <Button {...look} variant="ghost" onClick={() => onChange('')}>
          Remove logo
        </Button>
      )}
      <input
        ref={chooser}
        id={id}
        type="file"
        hidden
        aria-label={id ? undefined : 'Logo file'}
        accept={ACCEPTED_PICTURES}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) upload.run(file);
          // So that the same file can be chosen again after a failure.
          target.value = '';
        }}
      />
    </>
  );
}
