import { SEATS } from '../../../games/seat';
import { deadline } from '../../../match/clock';
import { DAY_MS, MINUTE_MS } from '../../../match/durations';
import { LAST_REMINDER_MS, nextReminder } from '../../../match/reminders';

import type { Notification } from '../../../protocol/social';
import { allows } from '../../../room/origin';
import { notificationId, pushNotifications, storeNotifications } from '../../people/inbox/notices';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';
import { turnStartedAt, type LiveMatch } from '../../play/match-state/live-match';
import { matchNotices, reminders, seatToAsk } from '../../play/match-state/notices';
import { lastStepOf } from '../../play/match-state/step-row';
import { ANY_MATCH } from '../../play/matches/match-store';
import type { Needs } from '../feature';

/** A turn that is answered sooner is never told of, so brisk play costs no writes. */
const QUIET_MS = 2000;
const BATCH = 5000;

/** What a step has outdated: every reminder, the turn of each seat that no longer has one, and a closed request. */
function outdatedBy({ id, players, state }: LiveMatch): string[][] {
  return SEATS.flatMap((seat) => {
    const kinds: Notification['kind'][] = ['reminder'];
    if (!state.toAct.includes(seat)) kinds.push('turn');
    if (state.takebacks && seatToAsk(state) !== seat) kinds.push('takeback');
    return kinds.map((kind) => [players[seat].id, notificationId(kind, id)]);
  });
}

/** Pushes a match's start and end, which commit with their steps, and keeps one notification of its turn. */
export class MatchNotifier {
  private readonly moved = new Map<string, LiveMatch>();

  constructor(private readonly needs: Needs<'db' | 'log' | 'now' | 'push' | 'matchStore'>) {
    needs.matchStore.stepped.on(ANY_MATCH, (match) => this.hear(match));
  }

  private hear(match: LiveMatch): void {
    if (!allows(match.settings).notifications) return;
    const { state } = match;
    if (state.seq === 0 || state.status !== 'playing')
      pushNotifications(this.needs.push, matchNotices(match, state));
    if (state.seq > 0) this.moved.set(match.id, match);
  }

  /** Picks up the turns that began just before the site went down, and may not have been told of. */
  async recover(downAt: number): Promise<void> {
    const recent = await query<{ id: string }>(
      this.needs.db,
      sql`
      SELECT id FROM "Match" m, LATERAL ${lastStepOf(sql`m.id`)} s
      WHERE "remindAt" IS NOT NULL AND s.seq > 0 AND s.at > ${new Date(downAt - MINUTE_MS)}`,
    );
    for (const { id } of recent) {
      const match = await this.read(id);
      if (match) this.moved.set(id, match);
    }
  }

  async flush(): Promise<void> {
    const { db, now, push } = this.needs;
    // Copies, because a match may move on while this writes.
    const quiet = [...this.moved.values()]
      .filter(({ state }) => now() - state.at >= QUIET_MS)
      .slice(0, BATCH)
      .map((match) => ({ ...match }));
    if (quiet.length === 0) return;
    const latest = await this.withoutOvertaken(quiet);
    const turns = latest.flatMap((match) =>
      match.state.status === 'playing' ? matchNotices(match, match.state) : [],
    );

    const news = await db.$transaction(async (tx) => {
      await query(
        tx,
        sql`
        DELETE FROM "Notification" USING jsonb_array_elements(${JSON.stringify(latest.flatMap(outdatedBy))}::jsonb) key
        WHERE "userId" = key->>0 AND id = key->>1`,
      );
      return storeNotifications(tx, turns);
    });
    pushNotifications(push, news);
    for (const { id, state } of quiet) if (this.moved.get(id)?.state.seq === state.seq) this.moved.delete(id);
  }

  /** A match that is quiet here may have moved on at another node, which then tells of its turn. */
  private async withoutOvertaken(matches: readonly LiveMatch[]): Promise<readonly LiveMatch[]> {
    const heads = matches.flatMap(({ id, state }) => (state.status === 'playing' ? [[id, state.seq]] : []));
    if (heads.length === 0) return matches;
    const rows = await query<{ id: string }>(
      this.needs.db,
      sql`
      SELECT head->>0 AS id FROM jsonb_array_elements(${JSON.stringify(heads)}::jsonb) head
      WHERE EXISTS (SELECT FROM "Step" WHERE "matchId" = head->>0 AND seq = (head->>1)::int + 1)`,
    );
    const overtaken = new Set(rows.map(({ id }) => id));
    return matches.filter(({ id }) => !overtaken.has(id));
  }

  /** Reminds whoever is on turn, every 24 hours of the turn and once more before their time runs out. */
  async remind(): Promise<void> {
    const { db, now } = this.needs;
    const due = await db.match.findMany({
      where: { remindAt: { lte: new Date(now()) } },
      select: { id: true, remindAt: true },
      take: BATCH,
    });
    for (const { id, remindAt } of due) {
      const match = await this.read(id);
      if (match && remindAt) await this.remindOf(match, remindAt);
    }
  }

  /** One match that cannot be read must not hold up those behind it. */
  private async read(id: string): Promise<LiveMatch | null> {
    try {
      const match = await this.needs.matchStore.read(id);
      return match.ok ? match.value : null;
    } catch (error) {
      this.needs.log.error({ err: error, matchId: id }, 'a match could not be read for its notifications');
      return null;
    }
  }

  /** The update names the `remindAt` that was read, so only one node reminds. */
  private async remindOf(live: LiveMatch, remindAt: Date): Promise<void> {
    const { db, push, matchStore } = this.needs;
    const match = { ...live };
    const { now, outages } = matchStore.momentOf(match);
    const since = turnStartedAt(match);
    const endsAt = deadline(match.state, outages);
    const isDue = (nextReminder(since, endsAt, remindAt.getTime()) ?? Infinity) <= now;
    const wait = {
      days: Math.floor((now - since) / DAY_MS),
      isLast: endsAt !== null && endsAt - now <= LAST_REMINDER_MS,
    };
    // A move does not touch `remindAt`, so it must come no later than the first reminder of a turn that begins now.
    const next = Math.min(nextReminder(since, endsAt, now + 1) ?? Infinity, now + LAST_REMINDER_MS);
    const news = await db.$transaction(async (tx) => {
      const where = { id: match.id, remindAt };
      const { count } = await tx.match.updateMany({ where, data: { remindAt: new Date(next) } });
      return count === 1 && isDue ? storeNotifications(tx, reminders(match, now, wait)) : [];
    });
    pushNotifications(push, news);
  }
}
