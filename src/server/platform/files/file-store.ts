/** Where a host keeps files. A picture's name is made of its hash, so its bytes never change. */
export interface FileStore {
  read(
    name: string,
    range?: { start: number; length: number },
  ): Promise<Uint8Array<ArrayBuffer> | undefined>;
  write(name: string, bytes: Uint8Array): Promise<void>;
  /** Does nothing if there is no such file. */
  remove(name: string): Promise<void>;
  list(): Promise<string[]>;
}
