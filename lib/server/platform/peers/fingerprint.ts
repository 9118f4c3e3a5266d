import { deriveKey } from '../base/ids';

/** Equal on the nodes of one site, and safe to store. */
export function fingerprintOf(authSecret: string): string {
  return deriveKey(authSecret, 'nodes').toString('hex').slice(0, 12);
}
