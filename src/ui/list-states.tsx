import type { MouseEvent, ReactNode } from 'react';
import { handFocusTo } from './hand-focus.ts';

export function Skeletons({ count }: { count: number }): ReactNode {
  return [...Array(count).keys()].map((position) => (
    <div key={position} className="card space-y-3 p-5 noscript:hidden" data-skeleton="">
      <div className="skeleton h-4 w-2/5" />
      <div className="skeleton h-12" />
      <div className="skeleton h-20" />
      <div className="skeleton h-4 w-1/3" />
    </div>
  ));
}

export function EmptyNotice({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="rounded-xl border border-dashed border-line px-5 py-14 text-center text-muted">
      {children}
    </p>
  );
}

export function FailureNotice({ what, onRetry }: { what: string; onRetry(): void }): ReactNode {
  function retry({ currentTarget }: MouseEvent): void {
    handFocusTo(currentTarget.closest('[role="alert"]')?.parentElement);
    onRetry();
  }

  return (
    <div
      role="alert"
      className="my-5 flex flex-wrap items-center justify-between gap-3 rounded-xl bg-danger-soft px-5 py-4"
    >
      <p>
        <strong className="font-semibold text-danger">{what} could not be loaded.</strong> Check
        your connection, or try again in a moment.
      </p>
      <button type="button" className="button button-quiet" onClick={retry}>
        Retry
      </button>
    </div>
  );
}
