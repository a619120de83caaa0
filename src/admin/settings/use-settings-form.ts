import { useEffect, useState } from 'react';
import * as z from 'zod';
import {
  type SiteRecord,
  type SiteUpdate,
  siteUpdateSchema,
} from '../../contract/site-settings.ts';
import type { SiteSettings } from '../../document/site.ts';
import { api, refresh } from '../api/index.ts';
import { type Form, useForm } from '../components/form.ts';
import { toast } from '../components/index.ts';

export type SettingName = keyof SiteSettings;
export type SettingsForm = Form<SiteSettings, SiteUpdate>;

const NAMES = siteUpdateSchema.keyof().options;

/** These may be left empty. Any other text goes back to its default when it is emptied. */
const OPTIONAL: SettingName[] = [
  'tagline',
  'description',
  'logo',
  'subscribeFormUrl',
  'subscribeFormList',
  'networkUrl',
  'mastodonUrl',
  'blueskyUrl',
  'bannerNote',
];

/** What has been typed and not saved. It outlasts a visit to another tab, and a session's end. */
let unsaved: { base: SiteSettings; typed: SiteSettings } | undefined;

addEventListener('beforeunload', (event) => unsaved && event.preventDefault());

export function useSettingsForm(saved: SiteRecord): {
  form: SettingsForm;
  isChanged: boolean;
  discard(): void;
} {
  const [base, setBase] = useState<SiteSettings>(unsaved?.base ?? saved);

  // Only what differs is judged and sent, so that the other settings go on following the environment.
  const schema = z
    .custom<SiteSettings>()
    .transform(
      (typed): z.input<typeof siteUpdateSchema> =>
        Object.fromEntries(
          differences(typed, base).map((name) => [
            name,
            isEmptied(typed, name) ? null : typed[name],
          ]),
        ),
    )
    .pipe(siteUpdateSchema);

  const form: SettingsForm = useForm(schema, save, {
    initial: unsaved?.typed ?? saved,
    failure: 'The settings were not saved',
  });
  const typed = form.watch();
  const isChanged = differences(typed, base).length > 0;

  function startFrom(site: SiteSettings): void {
    setBase(site);
    form.reset(site);
  }

  async function save(update: SiteUpdate): Promise<void> {
    const sent = structuredClone(form.getValues());
    const basedOn = { headerLinks: base.headerLinks, footerLinks: base.footerLinks };
    const site = await api('PUT /api/admin/site', { body: { ...update, basedOn } });

    // What was typed during the save is still to be saved.
    const now = structuredClone(form.getValues());
    startFrom(site);
    unsaved = undefined;
    for (const name of differences(now, sent)) form.change(name, now[name]);

    refresh('/api/admin/site', '/api/admin/newsletters');
    toast({ title: 'Settings saved', description: 'The site is being rebuilt with them.' });
  }

  useEffect(() => {
    unsaved = isChanged ? { base, typed } : undefined;
  });

  // A form without edits follows what others have saved.
  useEffect(() => {
    if (!isChanged) startFrom(saved);
  }, [saved]);

  return { form, isChanged, discard: () => startFrom(saved) };
}

/** The site as it would be after a save. */
export function siteAfter(typed: SiteSettings, defaults: SiteSettings): SiteSettings {
  const emptied = NAMES.filter((name) => isEmptied(typed, name));
  return { ...typed, ...Object.fromEntries(emptied.map((name) => [name, defaults[name]])) };
}

export function isOptional(name: SettingName): boolean {
  return OPTIONAL.includes(name);
}

function differences(one: SiteSettings, other: SiteSettings): SettingName[] {
  return NAMES.filter((name) => JSON.stringify(one[name]) !== JSON.stringify(other[name]));
}

function isEmptied(typed: SiteSettings, name: SettingName): boolean {
  const value = typed[name];
  return typeof value === 'string' && !value.trim() && !isOptional(name);
}
