import type { Challenge } from '../../../protocol/social';
import type { StreamEvent } from '../../../protocol/stream';
import type { Needs } from '../../features/feature';
import type { Challenges } from '../../features/matchmaking/challenges';
import type { Session } from '../../people/sessions/sessions';
import type { LiveMatch } from '../../play/match-state/live-match';
import { listPastMatches } from '../../play/match-state/past-matches';
import { presentMatch } from '../../play/match-state/present';
import { playingIn } from '../../play/room-state/seated';
import { PendingNews } from './pending-news';
import { SentEvents, type Seated } from './sent-events';

/** One more closes the oldest, so connections that died unnoticed never lock their owner out. */
const MOST_OF_A_USER = 8;
/** Pushes are hints, so every so many heartbeats a stream looks for itself. */
const BEATS_TO_A_LOOK = 6;

/** All that happens to an account, as one stream of events. */
export class Streams {
  private readonly open = new Map<string, AbortController[]>();

  constructor(
    private readonly needs: Needs<'db' | 'peers' | 'users' | 'sessions' | 'presence' | 'matchStore'>,
    private readonly challenges: Challenges,
  ) {}

  /** Ends when `gone` aborts or the session ends. */
  async *follow(session: Session, gone: AbortSignal): AsyncGenerator<StreamEvent> {
    const { userId } = session;
    const closing = new AbortController();
    const pending = this.listen(session, closing);
    gone.addEventListener('abort', () => closing.abort());
    try {
      await pending.listening;
      const running = await this.running(userId);
      for (const match of running) pending.follow(match);
      const playing = running.map((match) => this.seated(match, userId));
      const { matches: finished } = await listPastMatches(this.needs.db, userId, {});
      const sent = new SentEvents(playing, finished);
      yield { type: 'state', user: await this.needs.users.get(userId), playing, finished };
      for (const seated of playing) yield* sent.ofMatch(seated);

      for (let beats = 0; !closing.signal.aborted && !gone.aborted;) {
        const woken = pending.next();
        if (pending.heartbeat) {
          pending.heartbeat = false;
          this.needs.presence.touch(userId);
          yield { type: 'heartbeat' };
          if (++beats % BEATS_TO_A_LOOK === 0) await this.look(userId, sent, pending);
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
          yield* sent.ofChallenges(await this.received(userId));
        }
        await woken;
      }
    } finally {
      closing.abort();
    }
  }

  /** Listens before the first read, so that nothing falls between the two, and until `closing` aborts. */
  private listen({ id, userId }: Session, closing: AbortController): PendingNews {
    const { peers, sessions } = this.needs;
    const pending = new PendingNews(this.needs.matchStore, peers, userId);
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

  private async look(userId: string, sent: SentEvents, pending: PendingNews): Promise<void> {
    pending.challenges = true;
    for (const match of [...(await this.read(sent.matchIds)), ...(await this.running(userId))]) {
      pending.note(match);
    }
  }

  private async running(userId: string): Promise<LiveMatch[]> {
    const rooms = await this.needs.db.room.findMany({
      where: playingIn(userId),
      select: { matchId: true },
    });
    const matches = await this.read(rooms.flatMap(({ matchId }) => matchId ?? []));
    return matches.filter(({ state }) => state.status === 'playing');
  }

  private async read(ids: readonly string[]): Promise<LiveMatch[]> {
    const found = await Promise.all(ids.map((id) => this.needs.matchStore.read(id)));
    return found.flatMap((match) => (match.ok ? match.value : []));
  }

  private async received(userId: string): Promise<Challenge[]> {
    return (await this.challenges.list(userId)).filter(({ to }) => to.id === userId);
  }

  private seated(match: LiveMatch, userId: string): Seated {
    return {
      roomId: match.roomId,
      match: presentMatch(match, userId, this.needs.matchStore.momentOf(match)),
    };
  }
}
