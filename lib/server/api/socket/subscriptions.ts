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

const NOT_A_MEMBER: Objection = {
  type: 'AuthError',
  status: 401,
  error: 'This site is for members. Subscribe to your own private channel too.',
};

/** How long a subscription waits for its socket to show a member before the client is told why. */
const PATIENCE_MS = 5000;

/** How a socket is told of its channels. */
interface Client {
  deliver: Subscriber;
  confirm(channel: string): void;
  object(channel: string, objection: Objection): void;
}

function full(error: string): Objection {
  return { type: 'LimitReached', status: 429, error };
}

/**
 * One socket's channels. On a members' site none of them starts until the socket has a signed one. They wait instead of
 * failing, because a client gets its signature after it has asked for the others.
 */
export class Subscriptions {
  /** A private channel has the session that it was signed for. */
  readonly channels = new Map<string, Session | null>();

  private isLetIn: boolean;
  private patience: NodeJS.Timeout | undefined;

  constructor(
    private readonly needs: SocketNeeds,
    readonly network: string,
    private readonly client: Client,
  ) {
    this.isLetIn = needs.access === 'open';
  }

  add(channel: string, session: Session | null): Objection | null {
    if (!session && /^(private|presence)-/.test(channel)) return UNSIGNED;
    const objection = this.channels.has(channel) ? null : this.takeQuotas(session);
    if (objection) return objection;

    this.channels.set(channel, session);
    if (this.isLetIn) this.start(channel);
    else if (session) this.letIn();
    else this.patience ??= setTimeout(() => this.explainWait(), PATIENCE_MS);
    return null;
  }

  /** Clients fetch after each subscription, so this makes them fetch what they may have missed. */
  reconfirm(): void {
    if (this.isLetIn) for (const channel of this.channels.keys()) this.client.confirm(channel);
  }

  remove(channel: string): void {
    const session = this.channels.get(channel);
    if (!this.channels.delete(channel)) return;
    const { hub, quotas } = this.needs;
    hub.unsubscribe(channel, this.client.deliver);
    quotas.subscriptionsOfAddress.giveBack(this.network);
    if (session) quotas.socketsOfUser.giveBack(session.userId);
  }

  clear(): void {
    clearTimeout(this.patience);
    for (const channel of this.channels.keys()) this.remove(channel);
  }

  /** A client fetches once it is subscribed, so it is told so only when no push can be missed. */
  private start(channel: string): void {
    const listening = this.needs.hub.subscribe(channel, this.client.deliver);
    if (listening) void listening.then(() => this.channels.has(channel) && this.client.confirm(channel));
    else this.client.confirm(channel);
  }

  private letIn(): void {
    this.isLetIn = true;
    clearTimeout(this.patience);
    for (const channel of this.channels.keys()) this.start(channel);
  }

  private explainWait(): void {
    this.patience = undefined;
    for (const channel of this.channels.keys()) this.client.object(channel, NOT_A_MEMBER);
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
