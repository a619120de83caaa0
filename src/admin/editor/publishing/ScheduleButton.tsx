import { addDays } from 'date-fns/addDays';
import { format } from 'date-fns/format';
import { CalendarClock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { IssueRecord } from '../../../contract/issues.ts';
import { after, formatDay, MINUTE } from '../../../lib/dates.ts';
import { useQuery } from '../../api/index.ts';
import { Button, Checkbox, Dialog, DialogActions, Field, Input } from '../../components/index.ts';
import { CommandButton } from '../CommandButton.tsx';
import { schedule } from '../commands.ts';
import { editor } from '../this-tab.ts';

export function ScheduleButton({ issue }: { issue: IssueRecord }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      <Button size="small" icon={CalendarClock} onClick={() => setIsOpen(true)}>
        {issue.scheduledFor ? 'Reschedule' : 'Schedule'}
      </Button>
      <Dialog open={isOpen} onOpenChange={setIsOpen} title="Schedule" description={issue.title}>
        <ScheduleForm issue={issue} onClose={() => setIsOpen(false)} />
      </Dialog>
    </>
  );
}

function ScheduleForm({ issue, onClose }: { issue: IssueRecord; onClose(): void }): ReactNode {
  const [localTime, setLocalTime] = useState(() => suggestedTime(issue));
  const [movesDate, setMovesDate] = useState(true);
  const minutes = useQuery('GET /api/admin/site-status').data?.scheduleMinutes;

  const at = new Date(localTime);
  const isAhead = at > new Date();
  const day = localTime.slice(0, 'YYYY-MM-DD'.length);
  const { form, issue: open } = editor.$state.get();
  const isOtherDay = isAhead && day !== (open?.id === issue.id ? form : issue).publicationDate;

  async function submit(): Promise<void> {
    if (!isAhead) return;

    if (await schedule(issue.id, at, isOtherDay && movesDate ? day : undefined)) onClose();
  }

  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <Field
        label={`Date and time (${Intl.DateTimeFormat().resolvedOptions().timeZone})`}
        hint={isAhead && minutes !== undefined && whenItGoesLive(at, minutes)}
        error={isAhead ? undefined : 'Choose a time in the future.'}
      >
        <Input
          type="datetime-local"
          max="2199-01-01T00:00"
          value={localTime}
          onChange={(event) => setLocalTime(event.target.value)}
        />
      </Field>
      {isOtherDay && (
        <Checkbox
          label={`Date the issue ${formatDay(day, 'long')}`}
          checked={movesDate}
          onChange={(event) => setMovesDate(event.target.checked)}
        />
      )}
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <CommandButton
          command={`schedule ${issue.id}`}
          type="submit"
          size="normal"
          variant="primary"
        >
          Schedule
        </CommandButton>
      </DialogActions>
    </form>
  );
}

/** Its present time, else the morning of its date, else tomorrow morning. */
function suggestedTime({ scheduledFor, publicationDate }: IssueRecord): string {
  if (scheduledFor) return format(new Date(scheduledFor), "yyyy-MM-dd'T'HH:mm");

  const morning = `${publicationDate}T08:00`;
  if (new Date(morning) > new Date()) return morning;
  return `${format(addDays(new Date(), 1), 'yyyy-MM-dd')}T08:00`;
}

function whenItGoesLive(at: Date, minutes: number): string {
  const latest = format(after(at, minutes * MINUTE), 'HH:mm');
  const rhythm = minutes === 1 ? 'every minute' : `every ${minutes} minutes`;
  return `It goes live on ${format(at, 'EEEE')} between ${format(at, 'HH:mm')} and ${latest}: the host looks ${rhythm}.`;
}
