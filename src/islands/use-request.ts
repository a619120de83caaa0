import { useCallback, useRef, useState } from 'react';
import type { AnswerTo, QueryOf, ReadKey } from '../contract/api.ts';
import { requestLine } from '../contract/api.ts';

const TIMEOUT_MS = 30_000;

export interface Answer<Body> {
  body: Body;
  headers: Headers;
}

interface Request<Key extends ReadKey> {
  status: 'idle' | 'loading' | 'failed';
  /** Replaces a request that is still under way, so an older answer never follows a newer. */
  send(query: QueryOf<Key> | undefined, onAnswer: (answer: Answer<AnswerTo<Key>>) => void): void;
  retry(): void;
  /** Ignores the request that is under way. */
  cancel(): void;
}

/** One GET at a time, which is repeated only when the reader asks. */
export function useRequest<Key extends ReadKey>(route: Key): Request<Key> {
  const [status, setStatus] = useState<Request<Key>['status']>('idle');
  const latest = useRef<() => void>(undefined);

  const send = useCallback<Request<Key>['send']>(
    (query, onAnswer) => {
      const again = (): void => send(query, onAnswer);
      latest.current = again;
      setStatus('loading');

      getJson<AnswerTo<Key>>(requestLine(route, { query }).path).then(
        (answer) => {
          if (latest.current !== again) return;
          // First, because `onAnswer` may send the next request.
          setStatus('idle');
          onAnswer(answer);
        },
        () => {
          if (latest.current === again) setStatus('failed');
        },
      );
    },
    [route],
  );

  const cancel = useCallback(() => {
    latest.current = undefined;
    setStatus('idle');
  }, []);

  return { status, send, cancel, retry: () => latest.current?.() };
}

async function getJson<Body>(url: string): Promise<Answer<Body>> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) {
    throw new Error(`${response.status}: ${(await response.text()) || response.statusText}`);
  }
  return { body: (await response.json()) as Body, headers: response.headers };
}
