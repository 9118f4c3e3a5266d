// Pinned below 1.6, which has its own types but crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on the whole file. False when another descriptor holds one. */
  export function tryLock(descriptor: number): boolean;
}
