import type { ReactNode } from 'react';
import { PageHeader } from '../components/index.ts';
import { BackupCard } from './BackupCard.tsx';
import { ExportCard } from './ExportCard.tsx';
import { ImportCard } from './ImportCard.tsx';
import { PicturesCard } from './PicturesCard.tsx';

export function TransferTab(): ReactNode {
  return (
    <>
      <PageHeader
        title="Import & Export"
        description="Bring your back issues in, and take everything with you whenever you like."
      />
      <div className="grid grid-cols-1 items-start gap-10 md:grid-cols-[minmax(0,1fr)_18rem]">
        <div className="space-y-10">
          <PicturesCard />
          <ImportCard />
        </div>
        <div className="space-y-10">
          <ExportCard />
          <BackupCard />
        </div>
      </div>
    </>
  );
}
