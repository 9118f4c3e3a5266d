import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { ReportOutcome, ReportReason } from '../../../protocol/report-terms';
import type { Report, ReportPage, ReportQuery } from '../../../protocol/reports';
import { botIdsOf } from '../../people/bots/owned';
import { notify } from '../../people/inbox/notify';
import type { Actor } from '../../people/moderators/moderation-log';
import { USER_FIELDS } from '../../people/users/users';
import { isId } from '../../platform/base/ids';
import { cursorAt, olderThan, PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { OpenTransaction } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { transact } from '../../platform/db/query';
import { heldBackAmong } from '../chat/held-back';
import type { Needs } from '../feature';

const USER = { select: USER_FIELDS } as const;
const WITH_EVIDENCE = {
  reporter: USER,
  player: USER,
  lines: { include: { user: USER }, orderBy: { messageId: 'asc' } },
} as const;

export type QueueNeeds = Needs<'db' | 'now' | 'push' | 'moderationLog'>;

/** Reports as moderators read and close them. No moderator sees or closes one about themselves or their bots. */
export class Queue {
  constructor(private readonly needs: QueueNeeds) {}

  page(moderatorId: string, { status, cursor }: ReportQuery): Promise<ReportPage> {
    return this.read(moderatorId, {
      closedAt: status === 'open' ? null : { not: null },
      ...olderThan('createdAt', cursor),
    });
  }

  async about(moderatorId: string, playerId: string): Promise<Report[]> {
    return (await this.read(moderatorId, { playerId })).reports;
  }

  /** The players whose reports are kept from a moderator. */
  async hiddenFrom(moderatorId: string): Promise<string[]> {
    return [moderatorId, ...(await botIdsOf(this.needs.db, moderatorId))];
  }

  async close(moderatorId: string, id: string, outcome: ReportOutcome): Promise<Result<null>> {
    const { db } = this.needs;
    const where = { id, playerId: { notIn: await this.hiddenFrom(moderatorId) } };
    if (!isId(id) || (await db.report.count({ where })) === 0) return refuse('report-not-found');
    const closed = await transact(db, (tx) => this.closeAll(tx, moderatorId, where, outcome));
    return closed > 0 ? ok(null) : refuse('report-closed');
  }

  /** Closes those that are open, tells their reporters, and gives how many they were. */
  async closeAll(
    tx: OpenTransaction,
    actor: Actor,
    where: Prisma.ReportWhereInput,
    outcome: ReportOutcome,
  ): Promise<number> {
    const { now, push, moderationLog } = this.needs;
    const closed = await tx.report.updateManyAndReturn({
      where: { ...where, closedAt: null },
      data: { outcome, closedAt: new Date(now()) },
      include: { reporter: USER, player: USER },
    });
    for (const playerId of new Set(closed.map((report) => report.playerId)))
      await moderationLog.record(tx, actor, { kind: `report-${outcome}`, playerId });
    await notify(
      tx,
      push,
      closed
        .filter(({ reporter }) => reporter.kind !== 'deleted')
        .map(({ id, reporterId, player }) => ({
          userId: reporterId,
          at: now(),
          facts: { kind: 'report-closed', reportId: id, player, outcome },
        })),
    );
    return closed.length;
  }

  private async read(moderatorId: string, where: Prisma.ReportWhereInput): Promise<ReportPage> {
    const { db } = this.needs;
    const found = await db.report.findMany({
      where: { ...where, NOT: { playerId: { in: await this.hiddenFrom(moderatorId) } } },
      include: WITH_EVIDENCE,
      orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
      take: PAGE_AND_ONE,
    });
    const [rows, next] = pageOf(found, ({ createdAt, id }) => cursorAt(createdAt, id));
    const quoted = rows.flatMap(({ lines }) => lines);
    const [isHeldBack, standing] = await Promise.all([
      heldBackAmong(db, quoted),
      db.chatMessage.findMany({
        where: { id: { in: quoted.map(({ messageId }) => messageId) } },
        select: { id: true },
      }),
    ]);
    const inChat = new Set(standing.map(({ id }) => id));
    const reports = rows.map(
      ({ id, reporter, player, playerName, matchId, messageId, lines, ...row }): Report => {
        const isWithheld = lines.some(isHeldBack);
        return {
          ...{ id, reporter, player, playerName, matchId, messageId, isWithheld },
          reason: row.reason as ReportReason,
          // It may well quote the line.
          comment: isWithheld ? null : row.comment,
          lines: lines
            .filter((line) => !isHeldBack(line))
            .map(({ messageId: id, user, text }) => ({ id, from: user, text, isInChat: inChat.has(id) })),
          outcome: row.outcome as ReportOutcome | null,
          createdAt: row.createdAt.toISOString(),
        };
      },
    );
    return { reports, next };
  }
}
