import { createECDH, createHmac } from 'node:crypto';

export interface Vapid {
  subject: string;
  publicKey: string;
  privateKey: string;
}

/** The keys that sign this site's pushes. They follow from `AUTH_SECRET`, so every node has the same. */
export function vapidOf(authSecret: string, ownUrl: URL): Vapid {
  const privateKey = createHmac('sha256', authSecret).update('web push').digest();
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(privateKey);
  return {
    subject: ownUrl.protocol === 'https:' ? ownUrl.origin : 'mailto:parlor@example.org',
    publicKey: curve.getPublicKey('base64url'),
    privateKey: privateKey.toString('base64url'),
  };
}
