import { HEARTBEAT_MS } from '../../../protocol/stream';
import { CHALLENGES_HINT, streamTopic } from '../../people/inbox/stream-topic';
import type { Peers } from '../../platform/peers/peers';
import type { LiveMatch } from '../../play/match-state/live-match';
import { followSteps } from '../../play/matches/follow-steps';
import type { MatchStore } from '../../play/matches/match-store';

/** What may have changed since a stream's reader last read. A slow reader gets the latest, and costs no memory. */
export class PendingNews {
  /** Null for a match that has moved on another node, and must be read. */
  readonly matches = new Map<string, LiveMatch | null>();
  challenges = true;
  heartbeat = false;
  /** Resolves once nothing more will be missed. */
  readonly listening: Promise<unknown> | undefined;
  private isClosed = false;
  private wake = (): void => undefined;
  private readonly followed = new Map<string, () => void>();
  private readonly timer = setInterval(() => {
    this.heartbeat = true;
    this.wake();
  }, HEARTBEAT_MS);

  constructor(
    private readonly store: MatchStore,
    private readonly peers: Peers,
    private readonly userId: string,
  ) {
    store.stepped.on(userId, this.note);
    this.listening = peers.listen(streamTopic(userId), this.onHint);
  }

  /** Resolves at the next hint, or on closing. */
  next(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }

  /** Listens for the steps that other nodes take in a match, for as long as it runs. */
  follow({ id, roomId, state }: LiveMatch): void {
    if (state.status !== 'playing') {
      this.followed.get(id)?.();
      this.followed.delete(id);
    } else if (!this.followed.has(id) && !this.isClosed) {
      this.followed.set(
        id,
        followSteps(this.peers, roomId, () => this.onHint(id)),
      );
    }
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.timer);
    this.store.stepped.off(this.userId, this.note);
    this.peers.unlisten(streamTopic(this.userId), this.onHint);
    for (const stop of this.followed.values()) stop();
    this.wake();
  }

  /** This node's copy may be behind a hint that is already waiting. */
  readonly note = (match: LiveMatch): void => {
    if (this.matches.get(match.id) !== null) this.matches.set(match.id, match);
    this.wake();
  };

  private readonly onHint = (message: string): void => {
    if (message === CHALLENGES_HINT) this.challenges = true;
    else this.matches.set(message, null);
    this.wake();
  };
}
