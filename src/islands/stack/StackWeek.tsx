import type { ReactNode } from 'react';
import type { ExploitedFlaw, Week, WeeksTake } from '../../contract/stack.ts';
import { after, DAY, formatDay, utcDay } from '../../lib/dates.ts';
import { counted, truncate } from '../../lib/text.ts';
import { cvePath } from '../../lib/urls.ts';
import { NewsCard } from '../../ui/NewsCard.tsx';
import { TakeQuote } from '../../ui/TakeQuote.tsx';
import { findWatched, watchedIn } from '../news/matching.ts';

const RECENT_DAYS = 30;
const PARAGRAPH_LENGTH = 600;

export function StackWeek({ week, stack }: { week: Week; stack: string[] }): ReactNode {
  const flaws = week.exploited.filter(({ id, vendor, product, subjects }) => {
    const named = [...subjects, { name: vendor, aliases: [product] }];
    return findWatched({ text: `${vendor} ${product}\n${id}`, subjects: named }, stack).length > 0;
  });
  const since = utcDay(after(new Date(), -RECENT_DAYS * DAY));
  const older = flaws.filter((flaw) => flaw.dateAdded < since && isOverdue(flaw));
  const recent = flaws.filter((flaw) => !older.includes(flaw));

  const takes = week.takes.filter(
    ({ title, story, subjects }) =>
      findWatched({ text: `${title}\n${story}`, subjects }, stack).length > 0,
  );
  const news = week.news
    .map((item) => ({ item, watched: watchedIn(item, stack) }))
    .filter(({ watched }) => watched.length > 0);
  const shownTakes = new Set(takes.map(({ url }) => url));

  return (
    <>
      <p role="status" className="sr-only">
        {counted(flaws.length, 'exploited flaw')}, {counted(takes.length, 'take')} and{' '}
        {counted(news.length, 'news item')}.
      </p>

      <Part
        title="Exploited flaws"
        count={flaws.length}
        nothing="This site knows of no new or still-due entry for your stack in CISA’s catalogue. That holds confirmed cases only."
      >
        {recent.length > 0 && <Flaws flaws={recent} />}
        {older.length > 0 && (
          <details open={recent.length === 0 && older.length <= 3}>
            <summary className="text-link w-fit cursor-pointer py-2">
              {counted(older.length, 'older flaw')} that this week’s stories name
            </summary>
            <Flaws flaws={older} />
          </details>
        )}
        <details className="text-xs leading-relaxed text-muted">
          <summary className="w-fit cursor-pointer py-1">
            Due dates are CISA’s, for US federal agencies. Fixes are from CVE records.
          </summary>
          {week.notice}
        </details>
      </Part>

      <Part
        title="Our takes"
        count={takes.length}
        nothing="The latest issue has nothing on your stack."
      >
        {takes.map((take) => (
          <TakeQuote key={take.url} take={{ ...take, text: wordsOn(stack, take) }} />
        ))}
      </Part>

      <Part
        title="In the news"
        count={news.length}
        nothing="No news of the last seven days names your stack."
      >
        <div className="card-grid lg:grid-cols-2">
          {news.map(({ item, watched }) => (
            <NewsCard
              key={item.id}
              item={shownTakes.has(item.take?.url ?? '') ? { ...item, take: undefined } : item}
              level={3}
              watched={watched}
            />
          ))}
        </div>
      </Part>
    </>
  );
}

/** Of a section that opens with something else, the paragraph that names the stack. */
function wordsOn(stack: string[], { isSection, title, text, story }: WeeksTake): string {
  const isNamedIn = (words: string): boolean =>
    findWatched({ text: words, subjects: [] }, stack).length > 0;
  if (!isSection || isNamedIn(`${title}\n${text}`)) return text;

  return truncate(story.split('\n').find(isNamedIn) ?? text, PARAGRAPH_LENGTH);
}

/** What is due next, and then what is overdue, the latest first. */
function Flaws({ flaws }: { flaws: ExploitedFlaw[] }): ReactNode {
  const dueOf = ({ dueDate }: ExploitedFlaw): string => dueDate ?? '';
  const open = flaws
    .filter((flaw) => !isOverdue(flaw))
    .sort((a, b) => dueOf(a).localeCompare(dueOf(b)));

  return (
    <ul className="divide-y divide-line border-y border-line">
      {[...open, ...flaws.filter(isOverdue)].map((flaw) => (
        <Flaw key={flaw.id} flaw={flaw} />
      ))}
    </ul>
  );
}

function isOverdue({ dueDate }: ExploitedFlaw): boolean {
  return dueDate !== null && dueDate < utcDay(new Date());
}

function Flaw({ flaw }: { flaw: ExploitedFlaw }): ReactNode {
  const { id, name, advice, dateAdded, dueDate, ransomwareUse } = flaw;

  return (
    <li className="gap-x-6 py-4 wrap-anywhere sm:grid sm:grid-cols-[11rem_1fr]">
      <p className="text-sm leading-6">
        <strong className="block text-danger">
          {dueDate
            ? `${isOverdue(flaw) ? 'Was due' : 'Due'} ${formatDay(dueDate, 'short')}`
            : 'No due date'}
        </strong>
        <span className="text-muted">Listed {formatDay(dateAdded, 'short')}</span>
      </p>
      <div className="min-w-0 space-y-1">
        <h3 className="font-semibold">
          <a href={cvePath(id)} className="hover:text-accent">
            <span className="text-accent underline">{id}</span> {name}
          </a>
        </h3>
        <p className="leading-relaxed">
          {advice}
          {ransomwareUse && <strong> Ransomware uses it.</strong>}
        </p>
      </div>
    </li>
  );
}

interface PartProps {
  title: string;
  count: number;
  nothing: string;
  children: ReactNode;
}

function Part({ title, count, nothing, children }: PartProps): ReactNode {
  return (
    <section aria-label={title} className="space-y-3">
      <h2 className="headline text-2xl">
        {title}{' '}
        {count > 0 && <span className="font-sans text-base font-normal text-muted">{count}</span>}
      </h2>
      {count > 0 ? children : <p className="text-muted">{nothing}</p>}
    </section>
  );
}
