import { allPages, EXPORTED_AT_ONCE } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import type { UserData } from '../../platform/duties/duties';

const FACTS = { id: true, reason: true, outcome: true, createdAt: true, closedAt: true } as const;

function reports(db: Db, where: Prisma.ReportWhereInput, select: Prisma.ReportSelect): AsyncIterable<object> {
  return allPages(async (after) => {
    const rows = await db.report.findMany({
      where: { ...where, id: { gt: after } },
      select: { ...select, ...FACTS },
      orderBy: { id: 'asc' },
      take: EXPORTED_AT_ONCE,
    });
    return [rows, rows.at(-1)?.id];
  });
}

/**
 * A deletion takes the user's name and words, and leaves the bare report, so that deleting an account does not end a
 * case. An export never says who made a report, nor that one is open.
 */
export function reportData(db: Db): UserData {
  const closed = { closedAt: { not: null } };
  return {
    Report: {
      async erase(tx, userId): Promise<void> {
        await tx.report.updateMany({ where: { reporterId: userId }, data: { comment: null } });
        await tx.report.updateMany({
          where: { playerId: userId },
          data: { comment: null, playerName: null },
        });
      },
      export: (userId) => ({
        reportsMade: reports(
          db,
          { reporterId: userId },
          { playerId: true, comment: true, matchId: true, messageId: true },
        ),
        reportsAboutYou: reports(db, { playerId: userId, ...closed }, { playerName: true }),
      }),
    },
    QuotedLine: {
      erase: (tx, userId) => tx.quotedLine.deleteMany({ where: { userId } }),
      export: (userId) => ({
        quotedChat: allPages(async (after) => {
          const rows = await db.quotedLine.findMany({
            where: { userId, report: closed, messageId: { gt: Number(after ?? 0) } },
            select: { messageId: true, text: true },
            distinct: 'messageId',
            orderBy: { messageId: 'asc' },
            take: EXPORTED_AT_ONCE,
          });
          return [rows, rows.at(-1)?.messageId.toString()];
        }),
      }),
    },
  };
}
