/** The one way by which directors act on a tournament, and the log that it leaves. */
import type { ActFacts, LogPage } from '../../../protocol/organising';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import { USER_FIELDS } from '../../people/users/users';
import { PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Db, OpenTransaction } from '../../platform/db/db';
import { readerIn } from '../../platform/db/json-rows';
import type { Needs } from '../feature';
import { tell, type News } from './news';
import { readPart, rightToDirect, type Right } from './part';
import { amend, type Desk, type TournamentRecord } from './record';

export type DirectorsDesk = Desk<'users' | 'moderationLog'>;

/** What a director has done. */
export interface Deed<Facts = Exclude<ActFacts, { kind: 'too-few' }>> {
  facts: Facts;
  playerIds?: string[];
  /** Who is to hear of it, besides the log's readers. */
  notice?: { news: News; userIds: string[] };
}

export type Command = (
  tx: OpenTransaction,
  tournament: TournamentRecord,
  right: Right,
) => Promise<Result<Deed | null>>;

export async function writeLog(
  needs: Needs<'now' | 'push'>,
  tx: OpenTransaction,
  tournament: TournamentRecord,
  directorId: string | null,
  { facts, playerIds = [], notice }: Deed<ActFacts>,
): Promise<void> {
  const { id } = tournament;
  await tx.tournamentAct.createMany({
    data: { tournamentId: id, directorId, playerIds, facts, at: new Date(needs.now()) },
  });
  await tx.tournament.updateMany({ where: { id }, data: { acts: { increment: 1 } } });
  if (notice)
    await tell(
      needs,
      tx,
      tournament,
      notice.news,
      notice.userIds.filter((userId) => userId !== directorId),
    );
}

/** Runs a director's command under the tournament's lock, and logs it. One that has changed nothing gives null. */
export function direct(
  desk: DirectorsDesk,
  id: string,
  userId: string,
  command: Command,
): Promise<Result<unknown>> {
  return amend<unknown>(desk, id, async (tx, tournament) => {
    const right = rightToDirect(await readPart(await readerIn(tx), tournament, userId));
    if (right === null) return refuse('not-the-creator');
    const done = await command(tx, tournament, right);
    if (!done.ok || done.value === null) return done;
    const { facts, playerIds = [] } = done.value;
    await writeLog(desk, tx, tournament, right === 'director' ? userId : null, done.value);
    if (right === 'moderator') {
      const playerId = playerIds.length === 1 ? playerIds[0] : undefined;
      await desk.moderationLog.record(tx, userId, {
        kind: `tournament-${facts.kind}`,
        tournamentId: id,
        playerId,
        text: tournament.name,
      });
    }
    return ok(true);
  });
}

export async function readLog(db: Db, tournamentId: string, cursor?: number): Promise<LogPage> {
  const found = await db.tournamentAct.findMany({
    where: { tournamentId, id: { lt: cursor } },
    include: { director: { select: USER_FIELDS } },
    orderBy: { id: 'desc' },
    take: PAGE_AND_ONE,
  });
  const [rows, next] = pageOf(found, ({ id }) => String(id));
  const users = await db.user.findMany({
    where: { id: { in: rows.flatMap(({ playerIds }) => playerIds) } },
    select: USER_FIELDS,
  });
  const acts = rows.map(({ id, at, director, playerIds, facts }) => ({
    ...(facts as ActFacts),
    ...{ id, director, at: at.toISOString() },
    players: playerIds.flatMap((playerId) => users.filter((user) => user.id === playerId)),
  }));
  return { acts, next };
}
