import { ChevronRight } from 'lucide-react';
import { type PointerEvent, type ReactNode, useState } from 'react';
import type { DayFigures } from '../../contract/analytics.ts';
import { formatDay } from '../../lib/dates.ts';
import { counted } from '../../lib/text.ts';
import { axisTop, formatCount } from './numbers.ts';

const HEIGHT = 100;

/** Views and visitors by day. The pointer or the arrow keys pick a day; a table has them all. */
export function DayChart({ days }: { days: DayFigures[] }): ReactNode {
  const [picked, setPicked] = useState<number>();
  const index = Math.min(picked ?? days.length, days.length - 1);
  const [first, current, last] = [days[0], days[index], days.at(-1)];
  if (!first || !current || !last) return null;

  const top = axisTop(Math.max(...days.flatMap((day) => [day.views, day.visitors])));
  const date = formatDay(current.day, 'short');
  const views = counted(current.views, 'view');
  const visitors = counted(current.visitors, 'visitor');

  function pickAt({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPicked(Math.max(0, Math.floor(((clientX - left) / width) * days.length)));
  }

  return (
    <div>
      <p className="mb-5 flex flex-wrap items-center gap-x-4 gap-y-1 tabular-nums">
        <span className="font-medium">{date}</span>
        <span className="flex items-center gap-1.5">
          <span className="size-3 rounded-xs bg-accent/40" />
          {views}
        </span>
        <span className="flex items-center gap-1.5">
          <span className="size-3 rounded-xs bg-accent" />
          {visitors}
        </span>
      </p>

      <div className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-2 text-muted text-xs tabular-nums">
        <div aria-hidden className="-my-2 flex flex-col justify-between text-right">
          <span>{formatCount(top)}</span>
          <span>{formatCount(top / 2)}</span>
          <span>0</span>
        </div>
        <div
          onPointerDown={pickAt}
          onPointerMove={pickAt}
          onPointerLeave={(event) => event.pointerType === 'mouse' && setPicked(undefined)}
          className="relative h-52 touch-pan-y outline-offset-4 has-focus-visible:outline-2"
        >
          <Bars days={days} top={top} picked={picked} />
          <input
            type="range"
            aria-label="Day shown"
            aria-valuetext={`${date}: ${views}, ${visitors}`}
            min={0}
            max={days.length - 1}
            value={index}
            onChange={(event) => setPicked(event.target.valueAsNumber)}
            className="sr-only"
          />
        </div>
        <div aria-hidden className="col-start-2 flex justify-between">
          <span>{formatDay(first.day, 'short')}</span>
          {last !== first && <span>{formatDay(last.day, 'short')}</span>}
        </div>
      </div>

      <DayTable days={days} />
    </div>
  );
}

function Bars({
  days,
  top,
  picked,
}: {
  days: DayFigures[];
  top: number;
  picked?: number;
}): ReactNode {
  // Past a few months a gap would be thinner than a pixel.
  const gap = days.length > 120 ? 0 : 0.12;
  const bars = (figure: 'views' | 'visitors'): string =>
    days
      .map(
        (day, x) =>
          `M${x + gap} ${HEIGHT}v${(-HEIGHT * day[figure]) / top}H${x + 1 - gap}V${HEIGHT}`,
      )
      .join('');

  return (
    <svg
      role="img"
      aria-label="Bar chart of page views and visitors by day"
      viewBox={`0 0 ${days.length} ${HEIGHT}`}
      preserveAspectRatio="none"
      className="absolute size-full overflow-visible"
    >
      {picked !== undefined && picked < days.length && (
        <rect x={picked} width={1} height={HEIGHT} className="fill-sunken" />
      )}
      <path
        d={[0, HEIGHT / 2, HEIGHT].map((y) => `M0 ${y}H${days.length}`).join('')}
        vectorEffect="non-scaling-stroke"
        className="stroke-line"
      />
      <path d={bars('views')} className="fill-accent/40" />
      <path d={bars('visitors')} className="fill-accent" />
    </svg>
  );
}

function DayTable({ days }: { days: DayFigures[] }): ReactNode {
  const [open, setOpen] = useState(false);

  return (
    <details className="fold mt-4" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="flex w-fit items-center gap-1 text-muted text-small leading-6">
        <ChevronRight className="size-4" />
        Show as a table
      </summary>
      {open && (
        <table className="mt-2 w-full max-w-md text-right tabular-nums">
          <thead>
            <tr>
              <th className="text-left">Day</th>
              <th>Views</th>
              <th>Visitors</th>
            </tr>
          </thead>
          <tbody>
            {days.toReversed().map(({ day, views, visitors }) => (
              <tr key={day} className="border-t">
                <td className="py-1 text-left">{formatDay(day, 'short')}</td>
                <td>{formatCount(views)}</td>
                <td>{formatCount(visitors)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}
