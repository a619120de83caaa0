import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { counted } from '../../../lib/text.ts';
import { $warningCount, goTo } from '../view.ts';

/** Stands beside Publish Live, where the checks themselves may be out of sight. */
export function WarningsLink(): ReactNode {
  const count = useStore($warningCount);
  if (count === 0) return null;

  return (
    <button
      type="button"
      className="link font-medium text-[0.8125rem] text-warning"
      onClick={() => goTo({ field: 'checks' })}
    >
      {counted(count, 'warning')}
    </button>
  );
}
