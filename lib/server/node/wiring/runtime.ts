import { hash, verify } from '@node-rs/argon2';
import { AiPlayer } from '../../features/opponent/ai-player';
import type { Think } from '../../platform/threads/pool';
import { Analyst, type Examine } from '../../features/coach/analyst';
import { Reviews } from '../../features/coach/reviews';
import { Sessions } from '../../people/sessions/sessions';
import { Bulletins } from '../../platform/peers/bulletins';
import { Cluster } from '../cluster/cluster';
import { Peers } from '../../platform/peers/peers';
import type { RedisLink } from '../../platform/peers/redis-link';
import type { Config } from '../../platform/config/config';
import type { Context } from '../../platform/platform';
import { LongPolls } from '../../api/http/long-polls';
import { Mailer } from '../../platform/mail/mailer';
import type { Send } from '../../platform/mail/transport';
import { readManualPage } from '../../api/pages/manual';
import { Claims } from '../../play/matches/claims';
import { ANY_MATCH, MatchStore } from '../../play/matches/match-store';
import { Matches } from '../../play/matches/matches';
import { sweep } from '../../play/matches/sweep';
import { MatchNotifier } from '../../features/notifications/match-notifier';
import { referenceFile } from '../../api/pages/reference';
import { Presence } from '../../people/presence/presence';
import { RateLimits } from '../../platform/limits/rate-limits';
import { ChannelAuth } from '../../api/socket/channel-auth';
import { Hub } from '../../platform/push/hub';
import type { PusherService } from '../../platform/push/pusher-service';
import { socketQuotas, type SocketQuotas } from '../../api/socket/quotas';
import { Rooms } from '../../play/rooms/rooms';
import { Starter } from '../../play/rooms/starter';
import { Drain } from '../../api/http/drain';
import { Streams } from '../../api/stream/streams';
import { Uptime } from '../../play/uptime/uptime';
import { Users } from '../../people/users/users';
import type { Post } from '../../platform/web-push/services';
import { vapidOf } from '../../platform/web-push/vapid';
import { WebPush } from '../../platform/web-push/web-push';

/** One node's capabilities, wired together. */
export interface Runtime extends Context {
  ai: AiPlayer;
  analyst: Analyst;
  /** Routes must not import a native package: Next.js would look for it by a link that no tarball can hold. */
  argon2: { hash: typeof hash; verify: typeof verify };
  authSecret: string;
  drain: Drain;
  /** Where other devices on the local network reach this node, if they can. */
  lanUrl: URL | undefined;
  /** The address for links in mail, which must never follow a request's host. */
  ownUrl: URL;
  oauth: Config['oauth'];
  mailer: Mailer;
  webPush: WebPush;
  sessions: Sessions;
  readManualPage: typeof readManualPage;
  referenceFile: typeof referenceFile;
  channelAuth: ChannelAuth;
  claims: Claims;
  /** Null on the embedded database, which no other node can open. */
  cluster: Cluster | null;
  notifier: MatchNotifier;
  presence: Presence;
  hub: Hub;
  /** The outside service that stands in for the gateway, if there is one. */
  pusher: PusherService | null;
  limits: RateLimits;
  quotas: SocketQuotas;
  longPolls: LongPolls;
  matches: Matches;
  reviews: Reviews;
  rooms: Rooms;
  stepped: MatchStore['stepped'];
  streams: Streams;
  uptime: Uptime;
  users: Users;
  sweep: () => Promise<void>;
}

/** What a node does its work with. The last three are for a site that has outgrown one node. */
interface Services {
  think: Think;
  examine: Examine;
  send: Send;
  post: Post;
  isShared?: boolean;
  link?: RedisLink;
  pusher?: PusherService | null;
}

export function createRuntime(
  base: Omit<Context, 'push' | 'peers' | 'bulletins'>,
  { think, examine, send, post, isShared, link, pusher = null }: Services,
  {
    authSecret,
    lanUrl,
    ownUrl,
    limits,
    oauth,
  }: Pick<Runtime, 'authSecret' | 'lanUrl' | 'ownUrl'> & Pick<Config, 'limits' | 'oauth'>,
): Runtime {
  const peers = new Peers(link ?? null);
  const bulletins = new Bulletins(base, peers);
  const hub = new Hub(base.log, peers, pusher);
  const context: Context = { ...base, push: hub.push, peers, bulletins };
  const uptime = new Uptime(context);
  const store = new MatchStore(context, uptime);
  const ai = new AiPlayer(context, store, think);
  const rateLimits = new RateLimits(limits, peers.link);
  const notifier = new MatchNotifier(context, store);
  const presence = new Presence(context);
  store.stepped.on(ANY_MATCH, (match) => ai.consider(match)).on(ANY_MATCH, (match) => notifier.hear(match));

  return {
    ...context,
    ai,
    analyst: new Analyst(context, examine),
    argon2: { hash, verify },
    authSecret,
    drain: new Drain(),
    lanUrl,
    ownUrl,
    oauth,
    mailer: new Mailer(context, send, ownUrl),
    webPush: new WebPush(context, post, vapidOf(authSecret, ownUrl)),
    sessions: new Sessions(context, (id) => pusher?.disconnect(id)),
    readManualPage,
    referenceFile,
    channelAuth: new ChannelAuth(authSecret, base.now),
    cluster: isShared ? new Cluster(context, store, authSecret) : null,
    claims: new Claims(store, presence),
    notifier,
    presence,
    hub,
    pusher,
    limits: rateLimits,
    quotas: socketQuotas(limits),
    longPolls: new LongPolls(limits),
    matches: new Matches(store, peers),
    reviews: new Reviews(context, examine, rateLimits),
    rooms: new Rooms(context, store, new Starter(context, store, uptime, limits)),
    uptime,
    stepped: store.stepped,
    streams: new Streams(store),
    users: new Users(context),
    sweep: () => sweep(context, store),
  };
}
