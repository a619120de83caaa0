import { ArrowUpRight, Eye, EyeOff, Merge, Pencil } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Place } from '../../contract/subjects.ts';
import { KIND_NAMES, subjectPath } from '../../lib/subjects.ts';
import { Highlighted } from '../../ui/Finding.tsx';
import { api, refresh, useAction, useQuery } from '../api/index.ts';
import { Button, LoadError, Loading, Notice, Section, toast } from '../components/index.ts';
import { showChanged } from './changes.ts';
import { MergeDialog } from './MergeDialog.tsx';
import { SubjectDialog } from './SubjectDialog.tsx';

const ROW = 'flex items-start justify-between gap-3 py-3';

export function SubjectPanel({ slug }: { slug: string }): ReactNode {
  const {
    data: subject,
    error,
    reload,
  } = useQuery('GET /api/admin/subjects/:slug', { params: { slug } });
  const [dialog, setDialog] = useState<'edit' | 'merge'>();
  const mentions = useRef<HTMLHeadingElement>(null);

  const judge = useAction(async (place: Place, wrong: boolean) => {
    await api('PUT /api/admin/subjects/:slug/mentions', {
      params: { slug },
      body: { place, wrong },
    });
    toast({ title: wrong ? 'Mention removed' : 'Mention restored' });
    refresh('/api/subjects', '/api/admin/subjects');
    // The row that was pressed is about to go.
    mentions.current?.focus({ preventScroll: true });
  }, 'Failed to change the mention');

  const hide = useAction(async (hidden: boolean) => {
    const changed = await api('PUT /api/admin/subjects/:slug', {
      params: { slug },
      body: { hidden },
    });
    showChanged(hidden ? 'Subject hidden' : 'Subject shown again', changed);
  }, 'Failed to change the subject');

  const separate = useAction(async (merged: string) => {
    const changed = await api('DELETE /api/admin/subjects/:slug/merge', {
      params: { slug: merged },
    });
    showChanged('Merge undone', changed);
  }, 'Failed to undo the merge');

  if (error && !subject)
    return <LoadError title="Failed to load the subject" error={error} onRetry={reload} />;
  if (!subject) return <Loading>Loading the subject...</Loading>;

  const { name, kind, vendor, aliases, coverage, wrongMentions, hidden, merged } = subject;
  // The second click of a double click would fall on the next row.
  const press = (place: Place, wrong: boolean) => (event: { detail: number }) =>
    event.detail < 2 && judge.run(place, wrong);

  return (
    <Section
      title={name}
      description={KIND_NAMES[kind] + (vendor ? ` of ${vendor.name}` : '')}
      actions={
        <>
          <Button icon={Pencil} onClick={() => setDialog('edit')}>
            Edit
          </Button>
          <Button icon={Merge} onClick={() => setDialog('merge')}>
            Merge
          </Button>
          <Button
            icon={hidden ? Eye : EyeOff}
            pending={hide.pending}
            onClick={() => hide.run(!hidden)}
          >
            {hidden ? 'Show' : 'Hide'}
          </Button>
          {!hidden && (
            <Button asChild icon={ArrowUpRight}>
              <a href={subjectPath(subject.slug)} target="_blank" rel="noreferrer">
                View page
              </a>
            </Button>
          )}
        </>
      }
    >
      {hidden && (
        <div className="mb-5">
          <Notice>It is hidden: it has no page, and no issue or news item links to it.</Notice>
        </div>
      )}
      {aliases.length > 0 && (
        <p className="mb-5 text-muted wrap-anywhere">Also called {aliases.join(', ')}.</p>
      )}

      {merged.length > 0 && (
        <ul aria-label="Merged into it" className="rows mb-5">
          {merged.map((other) => (
            <li key={other.slug} className={ROW}>
              <p className="min-w-0 wrap-anywhere">{other.name} was merged into it.</p>
              <Button
                size="small"
                aria-label={`Undo merge: ${other.name}`}
                onClick={() => separate.run(other.slug)}
              >
                Undo
              </Button>
            </li>
          ))}
        </ul>
      )}

      <h4 ref={mentions} tabIndex={-1} className="font-semibold outline-none">
        Latest mentions
      </h4>
      {coverage.length === 0 && !hidden && (
        <p className="mt-1 text-muted">
          None. If texts call it something else, add that as an alias.
        </p>
      )}
      <ul className="divide-y divide-line">
        {coverage.map(({ place, title, passage, issueNumber, source }) => (
          <li key={JSON.stringify(place)} className={ROW}>
            <div className="min-w-0 wrap-anywhere">
              <p className="font-medium">{title}</p>
              <p className="text-muted">
                {source ?? (issueNumber ? `Issue #${issueNumber}` : 'Issue')} ·{' '}
                <Highlighted segments={passage} />
              </p>
            </div>
            <Button
              size="small"
              aria-label={`Remove mention: ${title}`}
              onClick={press(place, true)}
            >
              Remove
            </Button>
          </li>
        ))}
      </ul>

      {wrongMentions.length > 0 && <h4 className="mt-5 font-semibold">Removed mentions</h4>}
      <ul className="divide-y divide-line">
        {wrongMentions.map(({ place, title }) => (
          <li key={JSON.stringify(place)} className={ROW}>
            <p className="min-w-0 text-muted wrap-anywhere">{title}</p>
            <Button
              size="small"
              aria-label={`Restore mention: ${title}`}
              onClick={press(place, false)}
            >
              Restore
            </Button>
          </li>
        ))}
      </ul>

      {dialog === 'edit' && (
        <SubjectDialog subject={subject} onClose={() => setDialog(undefined)} />
      )}
      {dialog === 'merge' && <MergeDialog subject={subject} onClose={() => setDialog(undefined)} />}
    </Section>
  );
}
