import { ExternalLink, MailPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { MailDraft } from '../../contract/mail.ts';
import { api, reasonOf, useAction, useQuery } from '../api/index.ts';
import { Button, LoadError, Notice, Time, toast } from '../components/index.ts';
import { finishSaving } from '../editor/commands.ts';
import type { SavedIssue } from './SendingPanel.tsx';

/** Shows nothing where no mail service is set up. */
export function MailDraftButton({ issueId, version }: SavedIssue): ReactNode {
  const params = { id: issueId };
  const {
    data: state,
    error,
    reload,
  } = useQuery('GET /api/admin/newsletters/:id/mail-draft', { params });
  const [refusal, setRefusal] = useState<string>();

  const save = useAction(async () => {
    setRefusal(undefined);
    if (!(await finishSaving({ sharesAddress: true }))) return;

    try {
      const { service, created } = await api('POST /api/admin/newsletters/:id/mail-draft', {
        params,
      });
      const title = `Draft ${created ? 'created' : 'updated'} at ${service}`;
      toast({ title, description: 'Nothing was sent. Send it from there.' });
    } catch (failure) {
      setRefusal(reasonOf(failure));
    }
    reload();
  }, 'The draft was not saved');

  if (error) return <LoadError title="The mail draft is unknown" error={error} onRetry={reload} />;
  if (!state?.service) return null;

  const { service, draft } = state;
  return (
    <div className="space-y-2 border-t pt-4">
      <p className="font-medium">{service}</p>
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" icon={MailPlus} pending={save.pending} onClick={() => save.run()}>
          {draft ? 'Update' : 'Create'} draft at {service}
        </Button>
        {draft && (
          <Button asChild variant="ghost" icon={ExternalLink}>
            <a href={draft.url} target="_blank" rel="noreferrer">
              Open it
            </a>
          </Button>
        )}
      </div>
      <p className="text-muted text-xs">
        {draft ? (
          <Standing draft={draft} version={version} />
        ) : (
          `Nothing is sent: you do that at ${service}.`
        )}
      </p>
      {refusal && <Notice tone="danger">{refusal}</Notice>}
    </div>
  );
}

function Standing({ draft, version }: { draft: MailDraft; version: number }): ReactNode {
  if (draft.status !== 'draft') {
    return `Last seen there as “${draft.status.replaceAll('_', ' ')}”. Only a draft is updated.`;
  }

  return (
    <>
      {draft.version !== version && (
        <span className="font-medium text-warning">The issue has changed since. </span>
      )}
      {draft.savedAt && (
        <>
          Saved there <Time value={draft.savedAt} />.{' '}
        </>
      )}
      An update replaces its subject and body.
    </>
  );
}
