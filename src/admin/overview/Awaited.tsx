import type { ReactNode } from 'react';
import type { Query } from '../api/index.ts';
import { LoadError } from '../components/index.ts';

interface Props<T> {
  query: Query<T>;
  /** Follows "Loading". */
  what: string;
  children(answer: T): ReactNode;
}

/** Each part of the Overview loads and fails by itself. */
export function Awaited<T>({
  query: { data, error, reload },
  what,
  children,
}: Props<T>): ReactNode {
  if (error) return <LoadError title={`Unable to load ${what}`} error={error} onRetry={reload} />;
  return data ? children(data) : <p className="py-2 text-muted">Loading {what}...</p>;
}
