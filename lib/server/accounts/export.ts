import { listBlocks } from '../chat/blocks';
import { readInbox } from '../notifications/inbox';
import { listPastMatches } from '../players/past-matches';
import { profileOf } from '../players/profile';
import { listOwnRooms } from '../rooms/lobby';
import type { Runtime } from '../runtime';
import { readAccount } from './account';
import { listTokens } from './tokens';

async function summaryOf(runtime: Runtime, userId: string): Promise<object> {
  const { db } = runtime;
  const parts = [await readAccount(db, userId), await listBlocks(db, userId), await readInbox(db, userId)];
  return parts.reduce((summary, part) => (part.ok ? { ...summary, ...part.value } : summary), {
    exportedAt: new Date(runtime.now()).toISOString(),
    player: await profileOf(runtime, userId),
    tokens: await listTokens(db, userId),
    rooms: (await listOwnRooms(db, userId)).rooms,
    chat: await db.chatMessage.findMany({
      where: { userId },
      select: { roomId: true, text: true, createdAt: true },
      orderBy: { id: 'asc' },
    }),
  });
}

/** One JSON document, in pieces, so that a million matches take no more memory than thirty. */
export async function* exportData(runtime: Runtime, userId: string): AsyncGenerator<string> {
  yield `${JSON.stringify(await summaryOf(runtime, userId)).slice(0, -1)},"matches":[`;
  let separator = '\n';
  let cursor: string | undefined;
  do {
    const page = await listPastMatches(runtime.db, userId, { cursor });
    for (const match of page.matches) {
      const steps = await runtime.matches.history(match.id, userId);
      yield separator + JSON.stringify({ ...match, steps: steps.ok ? steps.value : [] });
      separator = ',\n';
    }
    cursor = page.next ?? undefined;
  } while (cursor !== undefined);
  yield '\n]}\n';
}
