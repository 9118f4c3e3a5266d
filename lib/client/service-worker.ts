/** Shows web pushes. It caches nothing and answers no request. */
import type { PushPayload } from '../protocol/notifications';

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript's own types for workers cannot share a project with those of the DOM. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(path: string): Promise<unknown> };
  onpush: (event: Extendable & { data: { json(): PushPayload } }) => void;
  onnotificationclick: (event: Extendable & { notification: Notification }) => void;
};

self.onpush = (event): void => {
  const { title, path, topic } = event.data.json();
  const options = { tag: topic, renotify: true, data: path, icon: '/icon.svg' };
  event.waitUntil(self.registration.showNotification(title, options));
};

self.onnotificationclick = (event): void => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data as string));
};
