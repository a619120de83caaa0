import { Pencil, RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { EmailResults, IssueResults } from '../../contract/results.ts';
import { sum } from '../../lib/lists.ts';
import { api, reasonOf, refresh, useAction, useQuery } from '../api/index.ts';
import { Button, confirm, LoadError, Loading, Notice, Time } from '../components/index.ts';
import { FiguresDialog } from './FiguresDialog.tsx';
import { FigureTable } from './FigureTable.tsx';
import { formatFigure, shareOfRecipients } from './figures.ts';

/** How an issue did, on the web and as an e-mail. */
export function ResultsPanel({ issueId }: { issueId: number }): ReactNode {
  const params = { id: issueId };
  const { data, error, reload } = useQuery('GET /api/admin/newsletters/:id/results', { params });
  const service = useQuery('GET /api/admin/newsletters/:id/mail-draft', { params }).data?.service;
  const [isTyping, setTyping] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  function readAgain(): void {
    reload();
    refresh('/api/admin/sponsors');
  }

  const change = useAction(async (method: 'POST' | 'DELETE') => {
    setRefusal(undefined);
    const losesTyped = data?.email && !data.email.service;
    if (losesTyped && !(await confirm(LOSE_TYPED))) return;

    await api(`${method} /api/admin/newsletters/:id/results`, { params }).then(
      readAgain,
      (failure) => setRefusal(reasonOf(failure)),
    );
  }, 'The figures were not changed');

  if (error)
    return <LoadError title="The results could not be loaded" error={error} onRetry={reload} />;
  if (!data) return <Loading>Loading the results...</Loading>;

  const { web, email } = data;
  return (
    <div className="@container space-y-5">
      <div className="grid gap-x-8 gap-y-5 @lg:grid-cols-2">
        <Totals
          title="E-mail"
          figures={[
            ['Recipients', email?.recipients],
            ['Opens', email?.opens, email && shareOfRecipients(email.opens, email.recipients)],
            ['Clicks', email?.clicks, email && shareOfRecipients(email.clicks, email.recipients)],
          ]}
        />
        <Totals
          title="Web"
          figures={[
            ['Views', web.views],
            ['Clicks', web.clicks],
            ['Subscribe', web.subscribePresses, 'presses'],
          ]}
        />
      </div>

      <div className="space-y-2">
        <div className="flex flex-wrap gap-2">
          {service && (
            <Button icon={RefreshCw} pending={change.pending} onClick={() => change.run('POST')}>
              Read from {service}
            </Button>
          )}
          <Button icon={Pencil} onClick={() => setTyping(true)}>
            Type in figures
          </Button>
          {email && (
            <Button variant="ghost" onClick={() => change.run('DELETE')}>
              Clear
            </Button>
          )}
        </div>
        <p className="text-muted text-xs">
          {email ? (
            <Origin email={email} />
          ) : (
            'Once the e-mail has gone out, bring its figures here.'
          )}
        </p>
        {refusal && <Notice tone="danger">{refusal}</Notice>}
      </div>

      <ClicksByPart results={data} />
      {isTyping && (
        <FiguresDialog
          issueId={issueId}
          results={data}
          onSaved={readAgain}
          onClose={() => setTyping(false)}
        />
      )}
    </div>
  );
}

const LOSE_TYPED = {
  title: 'Give up the typed figures?',
  description: 'The figures that were typed in for this e-mail are not kept.',
  confirmLabel: 'Go on',
};

type Total = [name: string, figure: number | null | undefined, note?: string | null];

function Totals({ title, figures }: { title: string; figures: Total[] }): ReactNode {
  return (
    <section aria-label={title}>
      <p className="mb-2 border-b pb-1.5 font-medium">{title}</p>
      <dl className="grid grid-cols-3 gap-3">
        {figures.map(([name, figure, note]) => (
          <div key={name}>
            <dt className="text-muted text-xs">{name}</dt>
            <dd className="font-semibold text-xl tabular-nums tracking-tight">
              {formatFigure(figure)}
            </dd>
            {note && <dd className="text-muted text-xs">{note}</dd>}
          </div>
        ))}
      </dl>
    </section>
  );
}

function Origin({ email }: { email: EmailResults }): ReactNode {
  return (
    <>
      {email.service ? `Read from ${email.service}` : 'Typed in'} <Time value={email.takenAt} />.
      Mail programs and scanners also open and click by themselves.
      {(!email.hasEveryLink || email.opens === null) && ' A dash is a figure that is not known.'}
    </>
  );
}

function ClicksByPart({ results: { parts, email } }: { results: IssueResults }): ReactNode {
  const others = email?.links.filter(({ anchor }) => anchor === null) ?? [];
  const rows = parts
    .map(({ anchor, kind, title, emailClicks, webClicks }) => ({
      key: anchor,
      name: kind === 'sponsor' ? `Sponsor: ${title}` : title,
      figures: [emailClicks, webClicks],
      total: (emailClicks ?? 0) + webClicks,
    }))
    .sort((one, other) => other.total - one.total);
  const clicked = rows.filter(({ total }) => total > 0);
  if (clicked.length + others.length === 0) return null;

  const otherClicks = sum(others.map(({ clicks }) => clicks));
  const rest = { key: '#', name: 'Other links, such as Read online', figures: [otherClicks, null] };
  return (
    <FigureTable
      headings={['Clicks by story', 'E-mail', 'Web']}
      rows={others.length > 0 ? [...clicked, rest] : clicked}
    />
  );
}
