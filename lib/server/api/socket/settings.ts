import type { RealtimeSettings } from '../../../protocol/resources';
import { endpointOf } from '../../platform/config/pusher-app';
import { APP_KEY } from './channel-auth';

/** The built-in gateway shares the site's address. `pusher-js` insists on a cluster, and then ignores it. */
export function realtimeSettings(
  { pusher }: { pusher: { clients: RealtimeSettings } | null },
  site: URL,
): RealtimeSettings {
  return pusher?.clients ?? { key: APP_KEY, ...endpointOf(site), cluster: APP_KEY, socketCommands: true };
}
