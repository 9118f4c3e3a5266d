import type { RealtimeSettings } from '../../../protocol/resources';
import type { Runtime } from '../../node/wiring/runtime';
import { APP_KEY } from './channel-auth';
import { endpointOf } from '../../platform/config/pusher-app';

/** The built-in gateway shares the site's address. `pusher-js` insists on a cluster, and then ignores it. */
export function realtimeSettings({ pusher }: Pick<Runtime, 'pusher'>, site: URL): RealtimeSettings {
  return pusher?.clients ?? { key: APP_KEY, ...endpointOf(site), cluster: APP_KEY, socketCommands: true };
}
