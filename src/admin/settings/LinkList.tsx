import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_LINKS } from '../../contract/site-settings.ts';
import type { SiteLink } from '../../document/site.ts';
import type { FieldErrors } from '../components/form.ts';
import { Button, Field, IconButton, Input } from '../components/index.ts';
import { edit } from './edits.ts';

interface Props {
  name: keyof typeof MAX_LINKS;
  place: string;
  links: SiteLink[];
  errors: FieldErrors;
}

export function LinkList({ name, place, links, errors }: Props): ReactNode {
  const change = (changed: SiteLink[]): void => edit({ [name]: changed });

  function row(link: SiteLink, index: number): ReactNode {
    const title = `${place} link ${index + 1}`;
    const others = links.toSpliced(index, 1);

    const field = (part: keyof SiteLink, label: string, placeholder: string): ReactNode => (
      <Field
        label={<span className="sr-only">{`${title}: ${label}`}</span>}
        error={errors[`${name}.${index}.${part}`]}
        className="flex-1 basis-36"
      >
        <Input
          name={`${name}.${index}.${part}`}
          value={link[part]}
          placeholder={placeholder}
          onChange={({ target }) => change(links.with(index, { ...link, [part]: target.value }))}
        />
      </Field>
    );

    return (
      <li key={index} className="flex items-start gap-1">
        <div className="flex min-w-0 flex-1 flex-wrap gap-x-2">
          {field('label', 'label', 'Label')}
          {field('url', 'address', '/about or https://…')}
        </div>
        <div className="mt-1.5 flex">
          <IconButton
            icon={ArrowUp}
            label={`Move ${title.toLowerCase()} up`}
            disabled={index === 0}
            onClick={() => change(others.toSpliced(index - 1, 0, link))}
          />
          <IconButton
            icon={Trash2}
            label={`Remove ${title.toLowerCase()}`}
            onClick={() => change(others)}
          />
        </div>
      </li>
    );
  }

  return (
    <fieldset className="min-w-0">
      <legend className="font-medium">
        {place} links <span className="font-normal text-muted">(up to {MAX_LINKS[name]})</span>
      </legend>
      <ul className="max-sm:space-y-2">{links.map(row)}</ul>
      <Button
        size="small"
        icon={Plus}
        className="mt-2"
        disabled={links.length >= MAX_LINKS[name]}
        onClick={() => change([...links, { label: '', url: '' }])}
      >
        Add a {place.toLowerCase()} link
      </Button>
    </fieldset>
  );
}
