import type { ReactNode } from 'react';
import type { Check } from '../../contract/checks.ts';
import { api, refresh, useAction } from '../api/index.ts';
import { Button, toast } from '../components/index.ts';
import { SourcePassage } from '../reading/SourcePassage.tsx';

interface Props extends Pick<Check, 'place' | 'nearest'> {
  issueId: number;
}

/** Under the warning of an unsourced fact: what the sources say, and a way to vouch for it. */
export function FactActions({ issueId, place, nearest }: Props): ReactNode {
  const waive = useAction(async (waived: boolean) => {
    await api('PUT /api/admin/newsletters/:id/waived-facts', {
      params: { id: issueId },
      body: { blockId: place.blockId ?? '', fact: place.text ?? '', waived },
    });
    refresh('/api/admin/newsletters');

    const action = { label: 'Undo', onClick: () => waive.run(false) };
    if (waived) toast({ title: 'This warning will not come back', action });
  }, 'Failed to change the warning');

  return (
    <div className="mb-2 ml-6.5 space-y-1.5 text-small">
      {nearest && (
        <blockquote className="border-line border-l-2 pl-2.5 text-muted wrap-anywhere">
          <SourcePassage {...nearest} />
        </blockquote>
      )}
      <Button size="small" pending={waive.pending} onClick={() => waive.run(true)}>
        It is right
      </Button>
    </div>
  );
}
