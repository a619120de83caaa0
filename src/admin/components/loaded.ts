import { type ComponentType, lazy } from 'react';

/** A component whose script is fetched when it is first shown. It needs a Suspense above it. */
export function loaded<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await load() }));
}
