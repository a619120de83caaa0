import type { ReactNode } from 'react';
import type { SiteRecord } from '../../contract/site-settings.ts';
import { useQuery } from '../api/index.ts';
import { Button, LoadError, Loading, PageHeader } from '../components/index.ts';
import { SettingsFields } from './SettingsFields.tsx';
import { SitePreview } from './SitePreview.tsx';
import { siteAfter, useSettingsForm } from './use-settings-form.ts';

export function SettingsTab(): ReactNode {
  const { data, error, reload } = useQuery('GET /api/admin/site');

  return (
    <>
      <PageHeader title="Settings" description="How your newsletter presents itself to readers." />
      {error && (
        <LoadError title="The settings could not be loaded" error={error} onRetry={reload} />
      )}
      {data ? <SettingsForm saved={data} /> : !error && <Loading>Loading settings...</Loading>}
    </>
  );
}

function SettingsForm({ saved }: { saved: SiteRecord }): ReactNode {
  const { form, isChanged, discard } = useSettingsForm(saved);

  return (
    <form {...form.attributes}>
      <div className="grid items-start gap-10 xl:grid-cols-2">
        <SettingsFields form={form} defaults={saved.defaults} />
        <SitePreview
          site={siteAfter(form.watch(), saved.defaults)}
          className="xl:sticky xl:top-6"
        />
      </div>

      <div className="sticky bottom-bar z-10 mt-10 flex items-center gap-2 border-t bg-page py-3">
        <Button type="submit" variant="primary" pending={form.pending} disabled={!isChanged}>
          Save settings
        </Button>
        {isChanged && <Button onClick={discard}>Discard</Button>}
        <p role="status" className="ml-1 text-muted">
          {isChanged ? 'Unsaved changes' : 'Everything is saved'}
        </p>
      </div>
    </form>
  );
}
