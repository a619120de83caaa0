import { AsyncLocalStorage } from 'node:async_hooks';

/** Records keep it as text, so that they outlast a colleague who is removed. */
export interface Actor {
  name: string;
  email: string;
  /** Where the request came from. */
  ipAddress?: string;
}

const storage = new AsyncLocalStorage<Actor>();

/** Whatever `work` logs or saves is put down to `actor`. */
export function actingAs<Result>(actor: Actor, work: () => Result): Result {
  return storage.run(actor, work);
}

/** Undefined before login, in the scheduled work and on the command line. */
export function currentActor(): Actor | undefined {
  return storage.getStore();
}
