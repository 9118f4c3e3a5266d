import { useEffect, useState, useSyncExternalStore } from 'react';
import { useConnected } from './use-realtime';

/** A socket that is back within this time was never worth a warning. */
const PATIENCE_MS = 2500;

function watchNetwork(onChange: () => void): () => void {
  const listening = new AbortController();
  for (const event of ['online', 'offline']) window.addEventListener(event, onChange, listening);
  return (): void => listening.abort();
}

export function useOffline(): boolean {
  const isConnected = useConnected();
  const hasNetwork = useSyncExternalStore(
    watchNetwork,
    () => navigator.onLine,
    () => true,
  );
  const [hasWaited, setHasWaited] = useState(false);

  useEffect(() => {
    if (isConnected) return undefined;
    const timer = setTimeout(() => setHasWaited(true), PATIENCE_MS);
    return (): void => {
      clearTimeout(timer);
      setHasWaited(false);
    };
  }, [isConnected]);

  // A connected socket means online, whatever the browser says: a server on this machine needs no network.
  return !isConnected && (hasWaited || !hasNetwork);
}
