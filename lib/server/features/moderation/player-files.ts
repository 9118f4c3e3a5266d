import type {
  PlayerFile,
  PlayerHistory,
  RatingSources,
  SignUpPage,
  SignUpQuery,
} from '../../../protocol/moderation';
import { ok, type Result } from '../../../protocol/refusal';
import { findUser, USER_FIELDS } from '../../people/users/users';
import { cursorAt, olderThan, PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Prisma } from '../../platform/db/generated/client';
import type { Needs } from '../feature';
import type { Reports } from '../reports/reports';
import { ratingSourcesOf } from './rating-sources';
import { findPlayer } from './targets';

const WITH_DETAILS = {
  account: { select: { createdAt: true, emailConfirmed: true } },
  tookOver: { select: { user: { select: USER_FIELDS } }, distinct: 'userId' },
} as const;

function present(row: Prisma.UserGetPayload<{ include: typeof WITH_DETAILS }>, now: number): PlayerFile {
  const { id, name, kind, isModerator, account, bannedAt, silencedUntil } = row;
  return {
    ...{ id, name, kind, isModerator },
    joinedAt: (account ?? row).createdAt.toISOString(),
    hasAccount: account !== null,
    hasConfirmedAddress: account?.emailConfirmed ?? false,
    ban: bannedAt && { at: bannedAt.toISOString(), reason: row.banReason, cheating: row.isCheat },
    silence:
      silencedUntil && silencedUntil.getTime() > now
        ? { until: silencedUntil.toISOString(), reason: row.silenceReason }
        : null,
    cameAfter: row.tookOver.map(({ user }) => user),
  };
}

/** What moderators may know of players. No address is among it, and no chat that nobody has reported. */
export class PlayerFiles {
  constructor(
    private readonly needs: Needs<'db' | 'now' | 'moderationLog'>,
    private readonly reports: Reports,
  ) {}

  async signUps({ name, cursor }: SignUpQuery): Promise<SignUpPage> {
    const { db, now } = this.needs;
    if (name?.trim()) {
      const user = await findUser(db, name);
      return { players: user.ok ? [await this.fileOf(user.value.id)] : [], next: null };
    }
    const found = await db.account.findMany({
      where: olderThan('createdAt', cursor, 'userId'),
      select: { userId: true, createdAt: true, user: { include: WITH_DETAILS } },
      orderBy: [{ createdAt: 'desc' }, { userId: 'desc' }],
      take: PAGE_AND_ONE,
    });
    const [rows, next] = pageOf(found, ({ createdAt, userId }) => cursorAt(createdAt, userId));
    return { players: rows.map(({ user }) => present(user, now())), next };
  }

  async read(playerId: string): Promise<Result<PlayerFile>> {
    const found = await findPlayer(this.needs.db, playerId);
    return found.ok ? ok(await this.fileOf(playerId)) : found;
  }

  async history(moderatorId: string, playerId: string): Promise<Result<PlayerHistory>> {
    const { db, moderationLog } = this.needs;
    const player = await this.read(playerId);
    if (!player.ok) return player;
    const hidden = await this.reports.queue.hiddenFrom(moderatorId);
    const made = { reporterId: playerId, playerId: { notIn: hidden } };
    const [reports, { acts }, all, dismissed] = await Promise.all([
      this.reports.queue.about(moderatorId, playerId),
      moderationLog.page(undefined, { playerId }),
      db.report.count({ where: made }),
      db.report.count({ where: { ...made, outcome: 'dismissed' } }),
    ]);
    return ok({
      player: player.value,
      isOwn: hidden.includes(playerId),
      reports,
      acts,
      reportsMade: { all, dismissed },
    });
  }

  async ratingSources(playerId: string): Promise<Result<{ sources: RatingSources[] }>> {
    const found = await findPlayer(this.needs.db, playerId);
    return found.ok ? ok({ sources: await ratingSourcesOf(this.needs.db, playerId) }) : found;
  }

  private async fileOf(id: string): Promise<PlayerFile> {
    const { db, now } = this.needs;
    return present(await db.user.findUniqueOrThrow({ where: { id }, include: WITH_DETAILS }), now());
  }
}
