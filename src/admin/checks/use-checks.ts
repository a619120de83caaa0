import { useEffect, useState } from 'react';
import type { Check } from '../../contract/checks.ts';
import { api, type Query, useQuery } from '../api/index.ts';

const CHECKS = 'GET /api/admin/newsletters/:id/checks';

interface Checks extends Query<Check[]> {
  isFetchingLinks: boolean;
}

/** What fetching found, and which links there were at the time. */
interface LinkResults {
  problems: Check[];
  urls: Set<string | undefined>;
}

/**
 * The text is checked at every save. Links are fetched when the issue is opened and on `reload`,
 * since other people's servers should not be called at every autosave.
 */
export function useChecks(issueId: number, version: number): Checks {
  const text = useQuery(
    CHECKS,
    { params: { id: issueId }, query: { links: 'skip' } },
    { version, keepsPrevious: true },
  );
  const [request, setRequest] = useState({ issueId });
  const [answer, setAnswer] = useState<{ request: object; results?: LinkResults }>();

  useEffect(() => {
    const abort = new AbortController();
    fetchLinks(request.issueId, abort.signal).then(
      (results) => setAnswer({ request, results }),
      // The links then stay listed as not checked.
      () => abort.signal.aborted || setAnswer({ request }),
    );
    return () => abort.abort();
  }, [request]);

  return {
    ...text,
    data: text.data?.flatMap((check) => withResult(check, answer?.results)),
    isFetchingLinks: answer?.request !== request,
    reload() {
      text.reload();
      setRequest({ issueId });
    },
  };
}

async function fetchLinks(id: number, signal: AbortSignal): Promise<LinkResults> {
  const [skipped, fetched] = await Promise.all([
    api(CHECKS, { params: { id }, query: { links: 'skip' } }, { signal }),
    api(CHECKS, { params: { id } }, { signal }),
  ]);
  return {
    problems: fetched.filter(({ code }) => code === 'DEAD_LINK' || code === 'UNCHECKED_LINK'),
    urls: new Set(
      skipped.filter(({ code }) => code === 'UNCHECKED_LINK').map(({ place }) => place.text),
    ),
  };
}

/** Without fetching, every link is reported as not checked. This puts what is known in its place. */
function withResult(check: Check, results: LinkResults | undefined): Check[] {
  const { code, place } = check;
  if (code !== 'UNCHECKED_LINK' || !results?.urls.has(place.text)) return [check];

  return results.problems
    .filter((problem) => problem.place.text === place.text)
    .map((problem) => ({ ...problem, place }));
}
