import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { NewReport } from '../../../protocol/reports';
import { isId } from '../../platform/base/ids';
import type { Db } from '../../platform/db/db';
import type { ChatMessage } from '../../platform/db/generated/client';
import type { Chat } from '../chat/chat';

async function roomOfMatch(db: Db, matchId: string, playerId: string): Promise<Result<string>> {
  const match = isId(matchId) && (await db.match.findUnique({ where: { id: matchId } }));
  if (!match) return refuse('match-not-found');
  if (match.player0Id !== playerId && match.player1Id !== playerId) return refuse('not-their-match');
  return match.status === 'playing' ? refuse('match-unfinished') : ok(match.roomId);
}

/**
 * Checks what a report points to, and gives the lines of chat that it is to keep. They are only ever lines that the
 * reporter can read. A finished match needs no copy, since it is never deleted.
 */
export async function gatherEvidence(
  db: Db,
  chat: Chat,
  reporterId: string,
  { userId, matchId, messageId }: NewReport,
): Promise<Result<ChatMessage[]>> {
  const roomId = matchId === undefined ? undefined : await roomOfMatch(db, matchId, userId);
  if (roomId && !roomId.ok) return roomId;
  if (messageId !== undefined) return chat.quoteLine(messageId, userId, reporterId);
  const lines = roomId ? await chat.quote({ roomId: roomId.value }, reporterId) : [];
  return ok(lines.some((line) => line.userId === userId) ? lines : []);
}
