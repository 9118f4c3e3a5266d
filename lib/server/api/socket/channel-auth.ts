import { timingSafeEqual } from 'node:crypto';
import Pusher from 'pusher';
import { MINUTE_MS } from '../../../match/durations';
import { userChannel, userOfChannel } from '../../../protocol/channels';
import type { Access } from '../../../protocol/user';
import type { Session } from '../../people/sessions/sessions';
import { deriveKey } from '../../platform/base/ids';

/** Public, like any Pusher key: it only names the app in the socket's path. */
export const APP_KEY = 'parlor';

/** A signature holds for the period in which it was made and those on either side, so ended sessions can be forgotten. */
const PERIOD_MS = 5 * MINUTE_MS;
const HALF = 32;

/**
 * Signs and checks subscriptions to the gateway's private channels. Pusher's form, the key and 64 hex digits, has no
 * room for the session that asked. So half of the digits name it, and any node can check what another has signed.
 */
export class ChannelAuth {
  private readonly sdk: Pusher;

  constructor(
    authSecret: string,
    private readonly now: () => number,
    /** Signed too, so that a node which is still open cannot vouch for a guest to one that is not. */
    private readonly access: Access,
  ) {
    const secret = deriveKey(authSecret, 'channels').toString('hex');
    this.sdk = new Pusher({ appId: APP_KEY, key: APP_KEY, secret, cluster: APP_KEY });
  }

  /** Signs the session's own private channel. */
  sign({ id, userId }: Session, socketId: string, at = this.now()): string {
    const signed = { user_id: id, user_info: { period: Math.floor(at / PERIOD_MS), access: this.access } };
    const { auth } = this.sdk.authorizeChannel(socketId, userChannel(userId), signed);
    return `${APP_KEY}:${Buffer.from(id).toString('hex')}${auth.slice(-HALF)}`;
  }

  /** The session that a subscription was signed for, or null if it was not. */
  verify(socketId: string, channel: string, auth: string): Session | null {
    const userId = userOfChannel(channel);
    if (userId === null) return null;
    const session = { id: Buffer.from(auth.slice(APP_KEY.length + 1, -HALF), 'hex').toString(), userId };
    const given = Buffer.from(auth);
    const isGenuine = [0, -PERIOD_MS, PERIOD_MS].some((shift) => {
      const expected = Buffer.from(this.sign(session, socketId, this.now() + shift));
      return given.length === expected.length && timingSafeEqual(given, expected);
    });
    return isGenuine ? session : null;
  }
}
