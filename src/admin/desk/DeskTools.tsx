import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeskStatus } from '../../contract/desk.ts';
import { Button, Section } from '../components/index.ts';
import { WaysToSave } from '../inbox/WaysToSave.tsx';
import { BeatSection } from './BeatSection.tsx';
import { DraftSection } from './DraftSection.tsx';
import { closePane } from './open-story.ts';
import { TrustedSection } from './TrustedSection.tsx';
import { VulnerabilityData } from './VulnerabilityData.tsx';

/** What the pane shows while no story is open. */
export function DeskTools({ status }: { status: DeskStatus | undefined }): ReactNode {
  return (
    <>
      <div className="border-b px-2 py-1.5 lg:hidden">
        <Button variant="ghost" icon={ArrowLeft} onClick={closePane}>
          Stories
        </Button>
      </div>
      <div className="relative min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto max-w-2xl space-y-10 px-4 py-5 lg:px-10 lg:py-8">
          <p className="text-muted max-lg:hidden">
            Choose a story to read it, or press <kbd className="key">j</kbd>.
          </p>
          <DraftSection />
          <TrustedSection />
          <Section title="Save links from anywhere">
            <WaysToSave />
          </Section>
          {status && <BeatSection status={status} />}
          <VulnerabilityData />
        </div>
      </div>
    </>
  );
}
