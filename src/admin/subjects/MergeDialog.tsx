import { type ReactNode, useState } from 'react';
import type { SubjectLink } from '../../lib/subjects.ts';
import { api, useAction } from '../api/index.ts';
import { Button, Dialog, DialogActions } from '../components/index.ts';
import { showChanged } from './changes.ts';
import { SubjectFinder } from './SubjectFinder.tsx';

export function MergeDialog({
  subject,
  onClose,
}: {
  subject: SubjectLink;
  onClose(): void;
}): ReactNode {
  const [survivor, setSurvivor] = useState<SubjectLink>();

  const merge = useAction(async (into: string) => {
    const changed = await api('POST /api/admin/subjects/:slug/merge', {
      params: { slug: subject.slug },
      body: { into },
    });
    showChanged('Subjects merged', changed);
    onClose();
  }, 'Failed to merge the subjects');

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Merge ${subject.name}`}
      description="Its names become aliases of the other subject, and its page redirects there. You can undo that later."
    >
      <SubjectFinder
        label="Merge into"
        chosen={survivor?.slug}
        except={subject.slug}
        onChoose={setSurvivor}
      />
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="primary"
          disabled={!survivor}
          pending={merge.pending}
          onClick={() => survivor && merge.run(survivor.slug)}
        >
          {survivor ? `Merge into ${survivor.name}` : 'Merge'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
