import { createECDH } from 'node:crypto';
import { deriveKey } from '../base/ids';

export interface Vapid {
  subject: string;
  publicKey: string;
  privateKey: string;
}

/** The keys that sign this site's pushes. They follow from `AUTH_SECRET`, so every node has the same. */
export function vapidOf(authSecret: string, ownUrl: URL): Vapid {
  const privateKey = deriveKey(authSecret, 'web push');
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(privateKey);
  return {
    subject: ownUrl.protocol === 'https:' ? ownUrl.origin : 'mailto:parlor@example.org',
    publicKey: curve.getPublicKey('base64url'),
    privateKey: privateKey.toString('base64url'),
  };
}
