import type { Session } from '../../people/sessions/sessions';
import type { Subscriber } from '../../platform/push/hub';
import type { SocketNeeds } from './needs';

const MAX_SUBSCRIPTIONS = 1000;

/** The data of a `pusher:subscription_error`, in the form that `pusher-js` gives its own. */
export interface Objection {
  type: 'AuthError' | 'LimitReached';
  status: number;
  error: string;
}

const UNSIGNED: Objection = {
  type: 'AuthError',
  status: 401,
  error: 'Get a signature from POST /api/v1/realtime/auth.',
};

function full(error: string): Objection {
  return { type: 'LimitReached', status: 429, error };
}

/** One socket's channels. */
export class Subscriptions {
  /** A private channel has the session that it was signed for. */
  readonly channels = new Map<string, Session | null>();

  constructor(
    private readonly needs: SocketNeeds,
    private readonly subscriber: Subscriber,
    readonly network: string,
  ) {}

  /** A client fetches once it is subscribed, so `confirm` is called only when no push can be missed. */
  add(channel: string, session: Session | null, confirm: () => void): Objection | null {
    if (!session && /^(private|presence)-/.test(channel)) return UNSIGNED;
    const objection = this.channels.has(channel) ? null : this.takeQuotas(session);
    if (objection) return objection;

    this.channels.set(channel, session);
    const listening = this.needs.hub.subscribe(channel, this.subscriber);
    if (listening) void listening.then(() => this.channels.has(channel) && confirm());
    else confirm();
    return null;
  }

  remove(channel: string): void {
    const session = this.channels.get(channel);
    if (!this.channels.delete(channel)) return;
    const { hub, quotas } = this.needs;
    hub.unsubscribe(channel, this.subscriber);
    quotas.subscriptionsOfAddress.giveBack(this.network);
    if (session) quotas.socketsOfUser.giveBack(session.userId);
  }

  clear(): void {
    for (const channel of this.channels.keys()) this.remove(channel);
  }

  private takeQuotas(session: Session | null): Objection | null {
    const { socketsOfUser, subscriptionsOfAddress } = this.needs.quotas;
    if (this.channels.size >= MAX_SUBSCRIPTIONS)
      return full(`A socket may have ${MAX_SUBSCRIPTIONS} subscriptions.`);
    if (!subscriptionsOfAddress.take(this.network)) {
      return full(`An address may have ${subscriptionsOfAddress.most} subscriptions.`);
    }
    if (!session || socketsOfUser.take(session.userId)) return null;
    subscriptionsOfAddress.giveBack(this.network);
    return full(`A user may have ${socketsOfUser.most} sockets.`);
  }
}
