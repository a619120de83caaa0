import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect, useRef } from 'react';
import { counted } from '../../lib/text.ts';
import { Button, Loading, Notice, Section } from '../components/index.ts';
import { ExportPicker } from './ExportPicker.tsx';
import { ImportReport } from './ImportReport.tsx';
import { $import, type ImportState, sendExport, startOver } from './import-state.ts';

export function ImportCard(): ReactNode {
  const state = useStore($import);
  const area = useRef<HTMLDivElement>(null);

  // Each step removes the button that led to it, and the keyboard's place would go with it.
  useEffect(
    () =>
      $import.listen((next, previous) => {
        const hasFocus = area.current?.contains(document.activeElement);
        if (hasFocus && next.step !== previous?.step) area.current?.focus({ preventScroll: true });
      }),
    [],
  );

  return (
    <Section
      title="Import from Substack"
      description="You see a dry run first. Nothing is saved until you confirm it."
    >
      <div ref={area} tabIndex={-1} className="flex flex-col gap-4 outline-none">
        <Step state={state} />
      </div>
    </Section>
  );
}

function Step({ state }: { state: ImportState }): ReactNode {
  switch (state.step) {
    case 'choosing':
      return <ExportPicker problem={state.problem} />;
    case 'unpacking':
      return <Loading>Reading the export...</Loading>;
    case 'running':
      return <Progress {...state} />;
    case 'stopped':
      return <Stopped {...state} />;
    case 'report':
      return <ImportReport {...state} />;
  }
}

function Progress({ source, dryRun, done }: ImportState & { step: 'running' }): ReactNode {
  const total = source.contents.posts.length;

  return (
    <label className="block py-10">
      <span role="status" className="mb-2 block text-muted">
        {dryRun ? 'Checking' : 'Importing'}: {done} of {counted(total, 'post')}
      </span>
      <progress value={done} max={total} className="w-full accent-accent" />
    </label>
  );
}

function Stopped({ source, dryRun, problem }: ImportState & { step: 'stopped' }): ReactNode {
  return (
    <Notice
      tone="danger"
      title={dryRun ? 'The dry run stopped' : 'The import stopped'}
      actions={
        <>
          <Button onClick={startOver}>Cancel</Button>
          <Button onClick={() => sendExport(source, dryRun)}>Retry</Button>
        </>
      }
    >
      <p>{problem}</p>
      {!dryRun && <p>What has arrived is kept, and Retry imports only the rest.</p>}
    </Notice>
  );
}
