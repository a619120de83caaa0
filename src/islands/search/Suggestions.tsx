import { type ReactNode, useEffect, useState } from 'react';
import type { SubjectMatch } from '../../contract/subjects.ts';
import { KIND_NAMES, subjectPath } from '../../lib/subjects.ts';
import { useRequest } from '../use-request.ts';

/** One less than a search needs, for names such as HP. */
const MIN_LENGTH = 2;
const MOST_SHOWN = 3;
const TYPING_PAUSE_MS = 200;

/** The subjects that go by what was typed. The search goes on without them if they don't arrive. */
export function Suggestions({ text }: { text: string }): ReactNode {
  const [matches, setMatches] = useState<SubjectMatch[]>([]);
  const { send, cancel } = useRequest('GET /api/subjects');

  useEffect(() => {
    if (text.length < MIN_LENGTH) return setMatches([]);

    const ask = (): void => send({ q: text }, ({ body }) => setMatches(body.slice(0, MOST_SHOWN)));
    const pause = setTimeout(ask, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(pause);
      cancel();
    };
  }, [text, send, cancel]);

  if (matches.length === 0) return null;

  return (
    <nav aria-label="Subjects" className="mb-5 flex flex-wrap gap-2 text-sm">
      {matches.map(({ slug, name, kind, alias }) => (
        <a key={slug} href={subjectPath(slug)} className="card px-3 py-2 hover:border-line-strong">
          <span className="font-semibold text-accent">{name}</span>{' '}
          <span className="text-muted">
            {KIND_NAMES[kind]}
            {alias && `, also called ${alias}`}
          </span>
        </a>
      ))}
    </nav>
  );
}
