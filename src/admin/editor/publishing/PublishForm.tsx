import { useStore } from '@nanostores/react';
import { Clock, Globe, ListChecks, Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { IssueRecord } from '../../../contract/issues.ts';
import { formatDay } from '../../../lib/dates.ts';
import { calendarDate } from '../../../lib/fields.ts';
import { useQuery } from '../../api/index.ts';
import { Button, Choice, Field, Input } from '../../components/index.ts';
import { PreviewLinkButton } from '../../preview-link/PreviewLinkButton.tsx';
import { SendingPanel } from '../../sending/SendingPanel.tsx';
import { CommandButton } from '../CommandButton.tsx';
import { publish, schedule } from '../commands.ts';
import { AddressField } from '../form/AddressField.tsx';
import { editor, today } from '../this-tab.ts';
import { dayOf, suggestedDate, suggestedTime, whenItGoesLive } from './dates.ts';
import { IssueChecks } from './IssueChecks.tsx';
import { Opening, Step } from './parts.tsx';

const TIMES = [
  { id: 'now', label: 'Now' },
  { id: 'later', label: 'Later' },
] as const;

export function PublishForm({ issue, onDone }: { issue: IssueRecord; onDone(): void }): ReactNode {
  const { publicationDate } = useStore(editor.$state).form;
  const [when, setWhen] = useState<'now' | 'later'>(issue.scheduledFor ? 'later' : 'now');
  const [time, setTime] = useState(() => suggestedTime(issue, publicationDate, new Date()));
  const [typedDate, setTypedDate] = useState<string>();
  const [showsEmail, setShowsEmail] = useState(false);
  const minutes = useQuery('GET /api/admin/site-status').data?.scheduleMinutes;

  const at = new Date(time);
  const isLater = when === 'later';
  const isAhead = at > new Date();
  const goesOutOn = isLater && isAhead ? dayOf(at) : today();
  const date = typedDate ?? suggestedDate(issue, publicationDate, goesOutOn);
  const isDate = calendarDate.safeParse(date).success;

  async function submit(): Promise<void> {
    const newDate = date === publicationDate ? undefined : date;
    if (await (isLater ? schedule(issue.id, at, newDate) : publish(issue, newDate))) onDone();
  }

  const otherDay = date !== goesOutOn && (
    <p role="status" className="text-small text-warning">
      It goes out on {formatDay(goesOutOn, 'long')}, and its date decides its place in the archive.{' '}
      <button type="button" className="link" onClick={() => setTypedDate(goesOutOn)}>
        Use that day
      </button>
    </p>
  );

  return (
    <>
      <Opening>Ready to publish?</Opening>
      <Step icon={ListChecks} title="Checks">
        <IssueChecks issue={issue} atFirst={3} />
      </Step>
      <Step icon={Clock} title="When">
        <Choice<typeof when> label="When" value={when} onChange={setWhen} options={TIMES} />
        {isLater && (
          <Field
            label={`Date and time (${Intl.DateTimeFormat().resolvedOptions().timeZone})`}
            hint={isAhead && minutes !== undefined && whenItGoesLive(at, minutes)}
            error={isAhead ? undefined : 'Choose a time in the future.'}
          >
            <Input
              type="datetime-local"
              max="2199-01-01T00:00"
              value={time}
              onChange={({ target }) => setTime(target.value)}
            />
          </Field>
        )}
      </Step>
      <Step icon={Globe} title="The page">
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-[10rem_minmax(0,1fr)]">
          <Field label="Publication Date" error={isDate ? undefined : 'Give a whole date.'}>
            <Input type="date" value={date} onChange={({ target }) => setTypedDate(target.value)} />
          </Field>
          <AddressField />
        </div>
        {otherDay}
      </Step>
      <Step icon={Mail} title="The e-mail">
        {showsEmail ? (
          <SendingPanel issueId={issue.id} version={issue.version} />
        ) : (
          <p className="text-muted leading-7">
            Publishing sends none. It comes next, or you can{' '}
            <button type="button" className="link" onClick={() => setShowsEmail(true)}>
              prepare it now
            </button>
            .
          </p>
        )}
      </Step>

      <div className="publishing-actions">
        <CommandButton
          command={`${isLater ? 'schedule' : 'publish'} ${issue.id}`}
          size="normal"
          variant="primary"
          disabled={!isDate || (isLater && !isAhead)}
          onClick={() => void submit()}
        >
          {isLater ? 'Schedule' : 'Publish now'}
        </CommandButton>
        {issue.scheduledFor ? (
          <Button onClick={onDone}>Keep the schedule</Button>
        ) : (
          <PreviewLinkButton variant="ghost" issueId={issue.id} />
        )}
        {isDate && (
          <p className="ml-auto self-center text-muted text-small max-sm:hidden">
            Dated {formatDay(date, 'long')}
          </p>
        )}
      </div>
    </>
  );
}
