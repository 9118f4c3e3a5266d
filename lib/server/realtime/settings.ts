import type { RealtimeSettings } from '../../protocol/resources';
import { APP_KEY } from './channel-auth';

/** The built-in gateway shares the site's address. `pusher-js` insists on a cluster, and then ignores it. */
export function realtimeSettings(site: URL): RealtimeSettings {
  const tls = site.protocol === 'https:';
  const port = Number(site.port) || (tls ? 443 : 80);
  return { key: APP_KEY, host: site.hostname, port, tls, cluster: APP_KEY, socketCommands: true };
}
