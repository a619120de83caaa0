// PGlite's file system has no fsync, so no setting of Postgres makes a commit reach the disk. This
// adds one through Emscripten's insides, which is why package.json pins the version.
import { fsyncSync } from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';

interface Emscripten {
  NODEFS: {
    stream_ops: { fsync?(stream: { nfd: number }): number };
    /** Turns Node's errors into those that Postgres understands. */
    tryFSOperation(operation: () => void): void;
  };
}

/** PGlite's `fdatasync`, which Postgres would prefer, does nothing. */
export const SYNC_SETTINGS = ['fsync=on', 'wal_sync_method=fsync'];

export class SyncingFS extends NodeFS {
  /** How many files and folders have been synced. */
  syncs = 0;

  override async init(...given: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...given);

    emscriptenOpts.preRun?.push((module) => {
      const { NODEFS } = module as unknown as Emscripten;
      NODEFS.stream_ops.fsync = ({ nfd }) => {
        NODEFS.tryFSOperation(() => fsyncSync(nfd));
        this.syncs++;
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}
