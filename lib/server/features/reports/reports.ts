import { DAY_MS, HOUR_MS, SECOND_MS } from '../../../match/durations';
import { MAX_REPORTS_A_DAY } from '../../../protocol/limits';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { NewReport } from '../../../protocol/reports';
import { hasProfile } from '../../../protocol/user';
import { notify } from '../../people/inbox/notify';
import { isId, newId } from '../../platform/base/ids';
import type { OpenTransaction } from '../../platform/db/db';
import type { ChatMessage } from '../../platform/db/generated/client';
import { lockRows } from '../../platform/db/locks';
import { transact } from '../../platform/db/query';
import { every, type UserData } from '../../platform/duties/duties';
import type { Chat } from '../chat/chat';
import type { Feature, Needs } from '../feature';
import { gatherEvidence } from './evidence';
import { Queue, type QueueNeeds } from './queue';
import { reportData } from './user-data';

const CLOSED_KEPT_MS = 365 * DAY_MS;

type Filed = Promise<Result<{ report: { id: string } }>>;

/** What players tell moderators about one another. */
export class Reports implements Feature {
  readonly queue: Queue;
  readonly jobs = [every(HOUR_MS, 'clearing old reports', () => this.clearOld())];
  readonly userData: UserData;

  constructor(
    private readonly needs: QueueNeeds & Needs<'limits' | 'moderators'>,
    private readonly chat: Chat,
  ) {
    this.queue = new Queue(needs);
    this.userData = reportData(needs.db);
  }

  async file(reporterId: string, report: NewReport): Filed {
    const { db } = this.needs;
    if (report.userId === reporterId) return refuse('not-yourself');
    if (!isId(report.userId)) return refuse('player-not-found');
    const lines = await gatherEvidence(db, this.chat, reporterId, report);
    return lines.ok ? transact(db, (tx) => this.store(tx, reporterId, report, lines.value)) : lines;
  }

  /** The same report again, while it is open, is that report. */
  private async store(
    tx: OpenTransaction,
    reporterId: string,
    { userId: playerId, reason, comment, matchId, messageId }: NewReport,
    quoted: readonly ChatMessage[],
  ): Filed {
    const { now } = this.needs;
    // A deletion locks its user too, so no name or line is copied after it has been erased.
    await lockRows(tx, 'User', reporterId, playerId, ...quoted.map(({ userId }) => userId));
    const player = await tx.user.findUnique({ where: { id: playerId }, include: { ownedBy: true } });
    if (!player || !hasProfile(player)) return refuse('player-not-found');

    const facts = {
      reporterId,
      playerId,
      reason,
      comment: comment ?? null,
      matchId: matchId ?? null,
      messageId: messageId ?? null,
    };
    const same = await tx.report.findFirst({ where: { ...facts, closedAt: null }, select: { id: true } });
    if (same) return ok({ report: same });
    const allowed = await this.checkDailyLimit(tx, reporterId);
    if (!allowed.ok) return allowed;

    const lines = await tx.chatMessage.findMany({ where: { id: { in: quoted.map(({ id }) => id) } } });
    const copies = lines.map(({ id, userId, text, duringId }) => ({ messageId: id, userId, text, duringId }));
    const report = await tx.report.create({
      data: {
        ...facts,
        id: newId(),
        playerName: player.name,
        createdAt: new Date(now()),
        lines: { createMany: { data: copies } },
      },
      select: { id: true },
    });
    await this.callModerators(tx, report.id, [reporterId, player.ownedBy?.ownerId ?? playerId]);
    return ok({ report });
  }

  private async checkDailyLimit(tx: OpenTransaction, reporterId: string): Promise<Result<null>> {
    const { now, limits } = this.needs;
    const oldest = await tx.report.findFirst({
      where: { reporterId },
      orderBy: { createdAt: 'desc' },
      skip: MAX_REPORTS_A_DAY - 1,
    });
    const waitMs = oldest ? oldest.createdAt.getTime() + DAY_MS - now() : 0;
    if (!limits.enabled || waitMs <= 0) return ok(null);
    return {
      ...refuse('too-many-reports', { most: MAX_REPORTS_A_DAY }),
      retryAfterSeconds: Math.ceil(waitMs / SECOND_MS),
    };
  }

  private async callModerators(
    tx: OpenTransaction,
    reportId: string,
    parties: readonly string[],
  ): Promise<void> {
    const { now, push, moderators } = this.needs;
    const ids = (await moderators.ids(tx)).filter((id) => !parties.includes(id)).sort();
    await notify(
      tx,
      push,
      ids.map((userId) => ({ userId, at: now(), facts: { kind: 'reported', reportId } })),
    );
  }

  private clearOld(): Promise<unknown> {
    const { db, now } = this.needs;
    return db.report.deleteMany({ where: { closedAt: { lt: new Date(now() - CLOSED_KEPT_MS) } } });
  }
}
