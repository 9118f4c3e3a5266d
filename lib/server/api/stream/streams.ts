import type { Challenge } from '../../../protocol/social';
import type { StreamEvent } from '../../../protocol/stream';
import type { Session } from '../../people/sessions/sessions';
import type { LiveMatch } from '../../play/match-state/live-match';
import type { MatchStore } from '../../play/matches/match-store';
import { presentMatch } from '../../play/match-state/present';
import { openChallenges } from '../../features/matchmaking/challenges';
import { listPastMatches } from '../../play/match-state/past-matches';
import { playingIn } from '../../play/rooms/lobby';
import type { Runtime } from '../../node/wiring/runtime';
import { PendingNews } from './pending-news';
import { SentEvents, type Seated } from './sent-events';

/** One more closes the oldest, so connections that died unnoticed never lock their owner out. */
const MOST_OF_A_USER = 8;
/** Pushes are hints, so every so many heartbeats a stream looks for itself. */
const BEATS_TO_A_LOOK = 6;

/** All that happens to an account, as one stream of events. */
export class Streams {
  private readonly open = new Map<string, AbortController[]>();

  constructor(private readonly store: MatchStore) {}

  /** Ends when `gone` aborts or the session ends. */
  async *follow(runtime: Runtime, session: Session, gone: AbortSignal): AsyncGenerator<StreamEvent> {
    const { userId } = session;
    const closing = new AbortController();
    const pending = this.listen(runtime, session, closing);
    gone.addEventListener('abort', () => closing.abort());
    try {
      await pending.listening;
      const running = await this.running(runtime, userId);
      for (const match of running) pending.follow(match);
      const playing = running.map((match) => this.seated(match, userId));
      const { matches: finished } = await listPastMatches(runtime.db, userId, {});
      const sent = new SentEvents(playing, finished);
      yield { type: 'state', user: await runtime.users.get(userId), playing, finished };
      for (const seated of playing) yield* sent.ofMatch(seated);

      for (let beats = 0; !closing.signal.aborted && !gone.aborted;) {
        const woken = pending.next();
        if (pending.heartbeat) {
          pending.heartbeat = false;
          runtime.presence.touch(userId);
          yield { type: 'heartbeat' };
          if (++beats % BEATS_TO_A_LOOK === 0) await this.look(runtime, userId, sent, pending);
        }
        for (const [id, known] of pending.matches) {
          pending.matches.delete(id);
          for (const match of known ? [known] : await this.read([id])) {
            pending.follow(match);
            yield* sent.ofMatch(this.seated(match, userId));
          }
        }
        if (pending.challenges) {
          pending.challenges = false;
          yield* sent.ofChallenges(await this.received(runtime, userId));
        }
        await woken;
      }
    } finally {
      closing.abort();
    }
  }

  /** Listens before the first read, so that nothing falls between the two, and until `closing` aborts. */
  private listen(
    { peers, sessions }: Runtime,
    { id, userId }: Session,
    closing: AbortController,
  ): PendingNews {
    const pending = new PendingNews(this.store, peers, userId);
    const stopWatching = sessions.watch(id, () => queueMicrotask(() => closing.abort()));
    const others = this.open.get(userId) ?? [];
    this.open.set(userId, [...others, closing]);
    others.at(-MOST_OF_A_USER)?.abort();

    closing.signal.addEventListener('abort', () => {
      pending.close();
      stopWatching();
      const left = this.open.get(userId)?.filter((each) => each !== closing) ?? [];
      if (left.length > 0) this.open.set(userId, left);
      else this.open.delete(userId);
    });
    return pending;
  }

  private async look(
    runtime: Runtime,
    userId: string,
    sent: SentEvents,
    pending: PendingNews,
  ): Promise<void> {
    pending.challenges = true;
    for (const match of [...(await this.read(sent.matchIds)), ...(await this.running(runtime, userId))]) {
      pending.note(match);
    }
  }

  private async running({ db }: Runtime, userId: string): Promise<LiveMatch[]> {
    const rooms = await db.room.findMany({
      where: playingIn(userId),
      select: { matchId: true },
    });
    const matches = await this.read(rooms.flatMap(({ matchId }) => matchId ?? []));
    return matches.filter(({ state }) => state.status === 'playing');
  }

  private async read(ids: readonly string[]): Promise<LiveMatch[]> {
    const found = await Promise.all(ids.map((id) => this.store.read(id)));
    return found.flatMap((match) => (match.ok ? match.value : []));
  }

  private async received(runtime: Runtime, userId: string): Promise<Challenge[]> {
    return (await openChallenges(runtime, userId)).filter(({ to }) => to.id === userId);
  }

  private seated(match: LiveMatch, userId: string): Seated {
    return { roomId: match.roomId, match: presentMatch(match, userId, this.store.momentOf(match)) };
  }
}
