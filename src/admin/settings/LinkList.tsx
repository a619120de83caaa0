import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { MAX_LINKS } from '../../contract/site-settings.ts';
import type { SiteLink } from '../../document/site.ts';
import { Button, Field, IconButton, Input } from '../components/index.ts';
import type { SettingsForm } from './use-settings-form.ts';

interface Props {
  name: keyof typeof MAX_LINKS;
  place: string;
  form: SettingsForm;
}

export function LinkList({ name, place, form }: Props): ReactNode {
  const { fields: links, append, move, remove } = useFieldArray({ control: form.control, name });

  function row({ id }: { id: string }, index: number): ReactNode {
    const title = `${place} link ${index + 1}`;

    const field = (part: keyof SiteLink, label: string, placeholder: string): ReactNode => (
      <Field
        label={<span className="sr-only">{`${title}: ${label}`}</span>}
        {...form.field(`${name}.${index}.${part}`)}
        className="flex-1 basis-36"
      >
        <Input placeholder={placeholder} />
      </Field>
    );

    return (
      <li key={id} className="flex items-start gap-1">
        <div className="flex min-w-0 flex-1 flex-wrap gap-x-2">
          {field('label', 'label', 'Label')}
          {field('url', 'address', '/about or https://…')}
        </div>
        <div className="mt-1.5 flex">
          <IconButton
            icon={ArrowUp}
            label={`Move ${title.toLowerCase()} up`}
            disabled={index === 0}
            onClick={() => move(index, index - 1)}
          />
          <IconButton
            icon={Trash2}
            label={`Remove ${title.toLowerCase()}`}
            onClick={() => remove(index)}
          />
        </div>
      </li>
    );
  }

  return (
    <fieldset className="min-w-0">
      <legend className="font-medium text-small">
        {place} links <span className="font-normal text-muted">(up to {MAX_LINKS[name]})</span>
      </legend>
      <ul className="max-sm:space-y-2">{links.map(row)}</ul>
      <Button
        size="small"
        icon={Plus}
        className="mt-2"
        disabled={links.length >= MAX_LINKS[name]}
        onClick={() => append({ label: '', url: '' })}
      >
        Add a {place.toLowerCase()} link
      </Button>
    </fieldset>
  );
}
