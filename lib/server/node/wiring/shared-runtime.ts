import type { Runtime } from './runtime';

/** A route's file takes no arguments, so it finds its node here. */
let shared: Runtime | undefined;

export function shareRuntime(runtime: Runtime): void {
  shared = runtime;
}

export function sharedRuntime(): Runtime {
  if (!shared) throw new Error('A route was called with no node');
  return shared;
}
