import { useStore } from '@nanostores/react';
import { type ReactNode, useState } from 'react';
import { type SiteRecord, siteUpdateSchema } from '../../contract/site-settings.ts';
import { api, refresh, useAction, useQuery } from '../api/index.ts';
import type { FieldErrors } from '../components/form.ts';
import { Button, LoadError, Loading, PageHeader, toast } from '../components/index.ts';
import { $edits, siteAfter, updateOf } from './edits.ts';
import { SettingsFields } from './SettingsFields.tsx';
import { SitePreview } from './SitePreview.tsx';

export function SettingsTab(): ReactNode {
  const { data, error, reload } = useQuery('GET /api/admin/site');

  return (
    <>
      <PageHeader title="Settings" description="How your newsletter presents itself to readers." />
      {error && (
        <LoadError title="The settings could not be loaded" error={error} onRetry={reload} />
      )}
      {data ? <SettingsForm loaded={data} /> : !error && <Loading>Loading settings...</Loading>}
    </>
  );
}

function SettingsForm({ loaded }: { loaded: SiteRecord }): ReactNode {
  const edits = useStore($edits);
  const [showsErrors, setShowsErrors] = useState(false);

  // A save's answer stands in until the settings have been read again.
  const [answered, setAnswered] = useState<{ after: SiteRecord; site: SiteRecord }>();
  const saved = answered?.after === loaded ? answered.site : loaded;

  const update = updateOf(edits, saved);
  const isChanged = Object.keys(update).length > 0;
  const parsed = siteUpdateSchema.safeParse(update);

  const errors: FieldErrors = {};
  for (const { path, message } of parsed.error?.issues ?? []) {
    errors[path.join('.')] ??= `This ${message}.`;
  }

  const save = useAction(async (form: HTMLFormElement) => {
    setShowsErrors(!parsed.success);
    if (!parsed.success)
      return [...form.querySelectorAll('input')].find(({ name }) => errors[name])?.focus();

    const site = await api('PUT /api/admin/site', { body: parsed.data });
    setAnswered({ after: loaded, site });
    // What was typed during the save is still to be saved.
    if ($edits.get() === edits) $edits.set({});
    refresh('/api/admin/site', '/api/admin/newsletters');
    toast({ title: 'Settings saved', description: 'The site is being rebuilt with them.' });
  }, 'The settings were not saved');

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (isChanged) save.run(event.currentTarget);
      }}
    >
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <SettingsFields
          values={{ ...saved, ...edits }}
          defaults={saved.defaults}
          errors={showsErrors ? errors : {}}
        />
        <SitePreview site={siteAfter(edits, saved)} className="lg:sticky lg:top-4" />
      </div>

      <div className="sticky bottom-bar z-10 mt-4 flex items-center gap-2 border-t bg-page py-3">
        <Button type="submit" variant="primary" pending={save.pending} disabled={!isChanged}>
          Save settings
        </Button>
        {isChanged && <Button onClick={() => $edits.set({})}>Discard</Button>}
        <p role="status" className="ml-1 text-muted">
          {isChanged ? 'Unsaved changes' : 'Everything is saved'}
        </p>
      </div>
    </form>
  );
}
