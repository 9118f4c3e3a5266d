import { hasPlayPage, renewCopies } from './offline-copy';

export function registerWorker(): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker.register(new URL('./service-worker.ts', import.meta.url), { scope: '/' });
}

/** Plain HTTP has no service workers, and a private window may refuse them or the caches. */
async function inCapableBrowser(work: () => Promise<boolean>): Promise<boolean> {
  return 'serviceWorker' in navigator && work().catch(() => false);
}

export function canPlayOffline(): Promise<boolean> {
  return inCapableBrowser(
    async () => Boolean((await navigator.serviceWorker.getRegistration())?.active) && hasPlayPage(),
  );
}

/** Resolves to whether Reversi can now be played offline. If the copies cannot be renewed, the last ones stay. */
export function keepForOffline(wantsPlay: boolean): Promise<boolean> {
  return inCapableBrowser(async () => {
    await renewCopies(wantsPlay).catch(() => undefined);
    // Offline this fails too, and the worker that is there goes on.
    await registerWorker().then(
      () => navigator.serviceWorker.ready,
      () => undefined,
    );
    return canPlayOffline();
  });
}

let hasPrepared = false;

/** Runs once a load, so that the copies follow the language and upgrades. Only an installed app gets the engine unasked. */
export function prepareForOffline(): void {
  if (hasPrepared) return;
  hasPrepared = true;
  addEventListener('appinstalled', () => void keepForOffline(true));
  void keepForOffline(matchMedia('(display-mode: standalone)').matches);
}
