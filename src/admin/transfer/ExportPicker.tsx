import { FileArchive, FolderOpen, Upload } from 'lucide-react';
import { type ChangeEvent, type DragEvent, type ReactNode, useRef, useState } from 'react';
import { Button, classes, EmptyState, Notice } from '../components/index.ts';
import { chooseFolder, chooseZip } from './import-state.ts';

export function ExportPicker({ problem }: { problem: string | undefined }): ReactNode {
  const zipInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);
  const [isDropTarget, setIsDropTarget] = useState(false);

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setIsDropTarget(event.type === 'dragover');
    if (event.type === 'drop') takeZip(event.dataTransfer.files);
  }

  function takeZip(files: FileList | null): void {
    if (files?.[0]) void chooseZip(files[0]);
  }

  function takeFolder({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.length) void chooseFolder([...target.files]);
  }

  return (
    <>
      {problem && (
        <Notice tone="danger" title="This export can't be read">
          {problem}
        </Notice>
      )}
      <section
        aria-label="Substack export"
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
        className={classes(
          'rounded-lg border border-dashed',
          isDropTarget ? 'border-accent bg-accent-soft' : 'border-line-strong/60 bg-sidebar',
        )}
      >
        <EmptyState
          icon={Upload}
          title="Drop the export's zip here"
          action={
            <>
              <Button
                variant="primary"
                icon={FileArchive}
                onClick={() => zipInput.current?.click()}
              >
                Choose Zip
              </Button>
              <Button icon={FolderOpen} onClick={() => folderInput.current?.click()}>
                Choose Folder
              </Button>
            </>
          }
        >
          Create the export in your publication's settings on Substack. It is unpacked in this
          browser, and its subscriber lists are never opened or sent.
        </EmptyState>
      </section>
      <input
        ref={zipInput}
        hidden
        type="file"
        accept=".zip,application/zip"
        onChange={({ target }) => takeZip(target.files)}
      />
      <input
        ref={folderInput}
        hidden
        type="file"
        {...{ webkitdirectory: '' }}
        onChange={takeFolder}
      />
    </>
  );
}
