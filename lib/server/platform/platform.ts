import type { Random } from '../../games/random';
import type { Access } from '../../protocol/user';
import type { Basics } from './db/db';
import { FaceStore } from './face/face-store';
import { RateLimits } from './limits/rate-limits';
import type { MailFolder } from './mail/mail-folder';
import { Mailer } from './mail/mailer';
import { MailRetention } from './mail/retention';
import type { Send } from './mail/transport';
import { Bulletins } from './peers/bulletins';
import { Peers } from './peers/peers';
import type { RedisLink } from './peers/redis-link';
import { Hub, type Push } from './push/hub';
import type { PusherService } from './push/pusher-service';
import type { Threads } from './threads/pool';
import type { Post } from './web-push/services';
import { vapidOf } from './web-push/vapid';
import { WebPush } from './web-push/web-push';

/** What a node is given: its database, time and chance, and its ways to the outside. */
export interface Resources extends Basics {
  random: Random;
  authSecret: string;
  /** The address for links in mail, which must never follow a request's host. */
  ownUrl: URL;
  access: Access;
  areLimitsOn: boolean;
  threads: Omit<Threads, 'close'>;
  send: Send;
  mailFolder: MailFolder;
  post: Post;
  link: RedisLink | null;
  /** The outside service that stands in for the gateway, if there is one. */
  pusher: PusherService | null;
}

export interface Platform extends Omit<Resources, 'areLimitsOn' | 'send' | 'mailFolder' | 'post' | 'link'> {
  peers: Peers;
  bulletins: Bulletins;
  face: FaceStore;
  hub: Hub;
  push: Push;
  limits: RateLimits;
  mailer: Mailer;
  mailRetention: MailRetention;
  webPush: WebPush;
}

export function createPlatform({ areLimitsOn, send, mailFolder, post, link, ...given }: Resources): Platform {
  const peers = new Peers(link);
  const hub = new Hub(given.log, peers, given.pusher);
  const bulletins = new Bulletins(given, peers);
  const face = new FaceStore(given.db, bulletins);
  return {
    ...given,
    peers,
    bulletins,
    face,
    hub,
    push: hub.push,
    limits: new RateLimits(areLimitsOn, link),
    mailer: new Mailer(given, send, given.ownUrl, face),
    mailRetention: new MailRetention(given, mailFolder),
    webPush: new WebPush(given, post, vapidOf(given.authSecret, given.ownUrl)),
  };
}
