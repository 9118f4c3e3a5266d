import type { Runtime } from './runtime';

/** Next.js bundles routes apart from the server, so every module exists twice. This is the one bridge. */
const bridge = globalThis as { parlorRuntime?: Runtime };

export function shareRuntime(runtime: Runtime): void {
  bridge.parlorRuntime = runtime;
}

export function sharedRuntime(): Runtime {
  if (!bridge.parlorRuntime) throw new Error('Parlor needs its own server: use "npm start" or "npm run dev"');
  return bridge.parlorRuntime;
}
