import type { Transaction } from '../../platform/db/db';

interface Said {
  duringId: string | null;
}

/**
 * Tells which of some lines spectators said during a match that is still running. Moderators' pages and the log leave
 * those out, since a moderator may be playing it.
 */
export async function heldBackAmong(
  db: Transaction,
  lines: readonly Said[],
): Promise<(line: Said) => boolean> {
  const ids = lines.flatMap(({ duringId }) => duringId ?? []);
  const running = await db.match.findMany({
    where: { id: { in: ids }, status: 'playing' },
    select: { id: true },
  });
  return ({ duringId }) => running.some(({ id }) => id === duringId);
}
