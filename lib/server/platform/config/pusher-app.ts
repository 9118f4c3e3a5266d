import { unescape } from 'node:querystring';
import type { Options } from 'pusher';
import type { RealtimeSettings } from '../../../protocol/resources';
import { StartError } from '../base/start-error';

/** An app on Pusher Channels or on a compatible server. */
export interface PusherApp {
  sdk: Options;
  clients: RealtimeSettings;
}

const HOSTED = /^api(?:-([\w-]+)\.pusher|\.pusherapp)\.com$/;
/** That of `api.pusherapp.com`. `pusher-js` insists on one for any other server too. */
const FIRST_CLUSTER = 'mt1';

export function endpointOf(url: URL): Pick<RealtimeSettings, 'host' | 'port' | 'tls'> {
  const tls = url.protocol === 'https:' || url.protocol === 'wss:';
  return { host: url.hostname, port: Number(url.port) || (tls ? 443 : 80), tls };
}

/** The SDK's own `forURL` takes the app's id for a number, which on a compatible server it need not be. */
export function readPusherApp(pusherUrl: string, socketUrl: string | undefined): PusherApp {
  const url = new URL(pusherUrl);
  const appId = /^\/apps\/([\w-]+)\/?$/.exec(url.pathname)?.[1];
  if (appId === undefined || url.username === '' || url.password === '') {
    throw new StartError('PUSHER_URL must look like https://KEY:SECRET@api-CLUSTER.pusher.com/apps/ID.');
  }

  const hosted = HOSTED.exec(url.hostname);
  const cluster = hosted?.[1] ?? FIRST_CLUSTER;
  // Pusher hands out addresses with `http`, and pushes hold chat and hidden fleets.
  const { host, port, tls } = endpointOf(hosted ? new URL(`https://${url.hostname}`) : url);
  const sockets = new URL(socketUrl ?? (hosted ? `wss://ws-${cluster}.pusher.com` : url));
  const [key, secret] = [unescape(url.username), unescape(url.password)];
  return {
    sdk: { appId, key, secret, host, port: String(port), useTLS: tls },
    clients: { key, ...endpointOf(sockets), cluster, socketCommands: false },
  };
}
