import { Browsers } from '../../api/auth/browsers';
import { Drain } from '../../api/http/drain';
import { LongPolls } from '../../api/http/long-polls';
import { ChannelAuth } from '../../api/socket/channel-auth';
import { socketQuotas, type SocketQuotas } from '../../api/socket/quotas';
import { Streams } from '../../api/stream/streams';
import type { Core } from '../../features/feature';
import { createPeople } from '../../people/people';
import type { Config } from '../../platform/config/config';
import type { Duties } from '../../platform/duties/duties';
import { createPlatform, type Resources } from '../../platform/platform';
import { createPlay } from '../../play/play';
import { createFeatures, type Features } from './features';

interface ApiSettings extends Pick<Config, 'oauth'> {
  /** Where other devices on the local network reach this node, if they can. */
  lanUrl: URL | undefined;
}

/** What the ways in keep from one request to the next. */
interface Api extends ApiSettings {
  channelAuth: ChannelAuth;
  quotas: SocketQuotas;
  longPolls: LongPolls;
  streams: Streams;
  drain: Drain;
  browsers: Browsers;
}

/** One node's layers, wired together. Only `node` and the routes in `app` see it whole. */
export type Runtime = Core & Features & Api & { duties: readonly Duties[] };

export function createRuntime(resources: Resources, settings: ApiSettings): Runtime {
  const platform = createPlatform(resources);
  const people = createPeople(platform);
  const core = { ...platform, ...people, ...createPlay(platform, people) };
  const { features, duties } = createFeatures(core);
  return {
    ...core,
    ...features,
    ...settings,
    duties,
    channelAuth: new ChannelAuth(core.authSecret, core.now, core.access),
    quotas: socketQuotas(resources.areLimitsOn),
    longPolls: new LongPolls(resources.areLimitsOn),
    streams: new Streams(core, features.matchmaking.challenges),
    drain: new Drain(),
    browsers: new Browsers({ ...core, accounts: features.accounts }),
  };
}
