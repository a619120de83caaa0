import { atom } from 'nanostores';
import type { SiteRecord } from '../../contract/site-settings.ts';
import type { SiteSettings } from '../../document/site.ts';

export type SettingName = keyof SiteSettings;
export type Edits = Partial<SiteSettings>;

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
export const $edits = atom<Edits>({});

export function edit(changes: Edits): void {
  $edits.set({ ...$edits.get(), ...changes });
}

/** Only what differs is sent, so that the other settings go on following the environment. */
export function updateOf(edits: Edits, saved: SiteRecord): Partial<Record<SettingName, unknown>> {
  const update = entriesOf(edits)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(saved[name]))
    .map(([name, value]) => [name, isEmptied(name, value) ? null : value]);
  return Object.fromEntries(update);
}

/** The site as it would be after a save. */
export function siteAfter(edits: Edits, saved: SiteRecord): SiteSettings {
  const values = entriesOf(edits).map(([name, value]) => [
    name,
    isEmptied(name, value) ? saved.defaults[name] : value,
  ]);
  return { ...saved, ...Object.fromEntries(values) };
}

export function isOptional(name: SettingName): boolean {
  return OPTIONAL.includes(name);
}

function isEmptied(name: SettingName, value: unknown): boolean {
  return typeof value === 'string' && !value.trim() && !isOptional(name);
}

function entriesOf(edits: Edits): [SettingName, unknown][] {
  return Object.entries(edits) as [SettingName, unknown][];
}

addEventListener('beforeunload', (event) => {
  if (Object.keys($edits.get()).length > 0) event.preventDefault();
});
