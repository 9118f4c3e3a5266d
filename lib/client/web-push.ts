/* eslint-disable baseline/use-baseline -- web push is offered only if `canPush` */
import type { PushSubscription } from '../protocol/accounts';
import { registerWorker } from './install';

export function canPush(): boolean {
  return 'serviceWorker' in navigator && 'PushManager' in window;
}

/** Asks the user and the browser's push service. Null when either says no. */
export async function subscribeBrowser(publicKey: string): Promise<PushSubscription | null> {
  try {
    if ((await Notification.requestPermission()) !== 'granted') return null;
    await registerWorker();
    const { pushManager } = await navigator.serviceWorker.ready;
    // An earlier subscription may have been made for another key.
    await (await pushManager.getSubscription())?.unsubscribe();
    const subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: publicKey,
    });
    const { endpoint, keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
    return endpoint ? { endpoint, keys: { p256dh, auth } } : null;
  } catch {
    return null;
  }
}
