import type { Runtime } from '../../node/wiring/runtime';
import { listBlocks } from '../../people/blocks/blocks';
import { presentNotifications } from '../../people/inbox/stored-facts';
import { listPastMatches } from '../../play/match-state/past-matches';
import { listOwnRooms } from '../../play/rooms/lobby';
import { profileOf } from '../profiles/profile';
import { readSolo } from '../solo/site-solo';
import { readAccount } from './account';
import { pastHistories } from './past-histories';
import { listTokens } from './tokens';

const ROWS_AT_ONCE = 500;

async function summaryOf(runtime: Runtime, userId: string): Promise<object> {
  const { db } = runtime;
  // A guest has no account, and most have no solo game.
  const parts = [
    await readAccount(db, userId),
    await listBlocks(db, userId),
    await readSolo(runtime, userId),
  ];
  return parts.reduce((summary, part) => (part.ok ? { ...summary, ...part.value } : summary), {
    exportedAt: new Date(runtime.now()).toISOString(),
    player: await profileOf(runtime, userId),
    tokens: await listTokens(db, userId),
    tournaments: await db.entrant.findMany({
      where: { userId },
      select: { tournament: { select: { id: true, name: true } }, wins: true, ties: true, losses: true },
    }),
  });
}

/** A field of the document that is a list. `pageAt` gives the entries at a cursor, and the next cursor. */
async function* list(
  name: string,
  pageAt: (cursor: string | undefined) => Promise<[object[], string | null | undefined]>,
): AsyncGenerator<string> {
  yield `,\n"${name}":[`;
  let separator = '\n';
  let cursor: string | undefined;
  do {
    const [entries, next] = await pageAt(cursor);
    for (const entry of entries) {
      yield separator + JSON.stringify(entry);
      separator = ',\n';
    }
    cursor = next ?? undefined;
  } while (cursor !== undefined);
  yield ']';
}

/** One JSON document, in pieces, so that a million matches take no more memory than thirty. */
export async function* exportData(runtime: Runtime, userId: string): AsyncGenerator<string> {
  const { db } = runtime;
  async function withSteps(entry: object, matchId: string): Promise<object> {
    const steps = await runtime.matches.history(matchId, userId);
    if (!steps.ok) throw new Error(`Match ${matchId} cannot be exported: ${steps.code}`);
    return { ...entry, steps: steps.value };
  }

  yield JSON.stringify(await summaryOf(runtime, userId)).slice(0, -1);
  yield* list('chat', async (cursor) => {
    const rows = await db.chatMessage.findMany({
      where: { userId, id: { gt: Number(cursor ?? 0) } },
      select: { id: true, roomId: true, text: true, createdAt: true },
      orderBy: { id: 'asc' },
      take: ROWS_AT_ONCE,
    });
    return [rows, rows.at(-1)?.id.toString()];
  });
  yield* list('notifications', async (cursor) => {
    const where = { userId, id: { gt: cursor } };
    const rows = await db.notification.findMany({
      where,
      orderBy: { id: 'asc' },
      take: ROWS_AT_ONCE,
    });
    return [await presentNotifications(db, rows), rows.at(-1)?.id];
  });
  yield* list('rooms', async (cursor) => {
    const { rooms, next } = await listOwnRooms(db, userId, cursor);
    const entries = rooms.map(async (room) =>
      room.status === 'playing' && room.matchId ? withSteps(room, room.matchId) : room,
    );
    return [await Promise.all(entries), next];
  });
  yield* list('matches', async (cursor) => {
    const { matches, next } = await listPastMatches(db, userId, { cursor });
    const ids = matches.map(({ id }) => id);
    const histories = await pastHistories(db, ids, userId);
    return [matches.map((match) => ({ ...match, steps: histories.get(match.id) })), next];
  });
  yield '}\n';
}
