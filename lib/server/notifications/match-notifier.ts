import type { Context } from '../context';
import { isBetweenPeople, type LiveMatch } from '../matches/live-match';
import { notificationId, pushNotifications, storeNotifications } from './inbox';
import { matchNotices } from './match-notices';

/** A turn that is answered sooner is never told of, so brisk play costs no writes. */
const QUIET_MS = 2000;
const BATCH = 5000;

/** Pushes a match's start and end, which commit with their steps, and keeps one notification of its turn. */
export class MatchNotifier {
  private readonly moved = new Map<string, LiveMatch>();

  constructor(private readonly context: Context) {}

  hear(match: LiveMatch): void {
    if (!isBetweenPeople(match)) return;
    const { state } = match;
    if (state.seq === 0 || state.status !== 'playing')
      pushNotifications(this.context.push, matchNotices(match, state));
    if (state.seq > 0) this.moved.set(match.id, match);
  }

  async flush(): Promise<void> {
    const { db, now, push } = this.context;
    const quiet = [...this.moved.values()]
      .filter(({ state }) => now() - state.at >= QUIET_MS)
      .slice(0, BATCH);
    if (quiet.length === 0) return;
    const seqs = quiet.map(({ state }) => state.seq);
    const notices = quiet.flatMap((match) =>
      match.state.status === 'playing' ? matchNotices(match, match.state) : [],
    );
    const ids = quiet.map(({ id }) => notificationId('turn', id));
    const userIds = quiet.flatMap(({ players }) => players.map(({ id }) => id));

    await db.$transaction(async (tx) => {
      await tx.notification.deleteMany({ where: { userId: { in: userIds }, id: { in: ids } } });
      await storeNotifications(tx, notices);
    });
    pushNotifications(push, notices);
    quiet.forEach(
      (match, index) => this.moved.get(match.id)?.state.seq === seqs[index] && this.moved.delete(match.id),
    );
  }
}
