/** Starts, scores, pairs and ends tournaments. It keeps nothing between runs, so any node may run it at any time. */
import { MINUTE_MS } from '../../../match/durations';
import { roomChannel } from '../../../protocol/channels';
import { ok } from '../../../protocol/refusal';
import { pairArena } from '../../../tournament/arena';
import { playersOf, type Meeting } from '../../../tournament/meeting';
import { nextUp } from '../../../tournament/round-robin';
import type { Context } from '../../platform/platform';
import { newId } from '../../platform/base/ids';
import { loadPlayer } from '../../play/room-state/room-record';
import type { Runtime } from '../../node/wiring/runtime';
import { Field, type Verdicts } from './field';
import { begin, callOff } from './organise';
import { amend, announce, isClosed, NOT_OVER, toRecord, WITH_CREATOR } from './record';
import { endedGames, unplayableGames } from './verdicts';

export const DIRECT_MS = 500;
const ROOM_KEPT_MS = 10 * MINUTE_MS;

/** One that a round robin has drawn has its pairing's id. */
type Game = Meeting & { id?: number };

async function score({ db, now }: Context, field: Field, verdicts: Verdicts): Promise<boolean> {
  if (verdicts.size === 0) return true;
  return field.change((claim) =>
    db.$transaction(async (tx) => {
      if (!(await claim(tx))) return false;
      await field.score(tx, verdicts, now());
      return true;
    }),
  );
}

function gamesToStart(field: Field, now: number): Game[] {
  const busy = new Set(field.undecided.filter(({ matchId }) => matchId !== null).flatMap(playersOf));
  const active = [...field.players.values()].filter((player) => player.active);
  const free = active
    .map((player) => ({ ...player, waitedMs: now - player.freeAt.getTime() }))
    .filter(({ userId, waitedMs }) => waitedMs >= 0 && !busy.has(userId));
  const mayMeet = (a: string, b: string): boolean => !field.hasBlocked(a, b) && !field.hasBlocked(b, a);
  if (field.tournament.format === 'arena') return pairArena(free, active.length > 2, mayMeet);

  const freeIds = new Set(free.map(({ userId }) => userId));
  return nextUp(field.undecided).filter(
    (game) => playersOf(game).every((id) => freeIds.has(id)) && mayMeet(...playersOf(game)),
  );
}

/** The pairing, the room and the match commit together. */
async function start(
  { db, rooms }: Runtime,
  field: Field,
  { id, firstId, secondId }: Game,
): Promise<boolean> {
  const { id: tournamentId, settings } = field.tournament;
  const owner = await loadPlayer(db, firstId, settings.game);
  const visitor = await loadPlayer(db, secondId, settings.game);
  const roomId = newId();
  return field.change(async (claim) => {
    const room = await rooms.openAndStart(roomId, settings, { owner, visitor }, async (tx, matchId) => {
      if (!(await claim(tx))) return false;
      return id === undefined
        ? tx.pairing.createMany({ data: { tournamentId, firstId, secondId, roomId, matchId } })
        : tx.pairing.updateMany({ where: { id }, data: { roomId, matchId } });
    });
    return room !== null;
  });
}

/** It stops at the first write that finds the field out of date. The next run reads it afresh. */
async function advance(runtime: Runtime, field: Field): Promise<void> {
  const { db, now } = runtime;
  const { tournament } = field;
  if (!(await score(runtime, field, await endedGames(db, field)))) return;
  if (!(await score(runtime, field, unplayableGames(field)))) return;

  const isTimeUp = isClosed(tournament, now());
  if (field.undecided.length === 0 && (isTimeUp || tournament.format === 'round-robin')) {
    if (await field.change((claim) => claim(db, { status: 'finished' }))) announce(runtime, tournament.id);
  } else if (!isTimeUp) {
    for (const game of gamesToStart(field, now())) if (!(await start(runtime, field, game))) return;
  }
}

function beginOrCallOff(context: Context, id: string): Promise<unknown> {
  return amend(context, id, async (tx, tournament) => {
    if (tournament.status !== 'scheduled') return ok(null);
    const begun = await begin(context, tx, tournament);
    return begun.ok ? begun : callOff(tx, tournament);
  });
}

export async function directTournaments(runtime: Runtime): Promise<void> {
  const { db, log, now } = runtime;
  const due = await db.tournament.findMany({
    where: { ...NOT_OVER, startsAt: { lte: new Date(now()) } },
    include: WITH_CREATOR,
  });
  for (const tournament of due.map(toRecord)) {
    try {
      if (tournament.status === 'scheduled') await beginOrCallOff(runtime, tournament.id);
      else {
        const field = await Field.read(db, tournament);
        await advance(runtime, field);
        if (field.hasChanged) announce(runtime, tournament.id, { isListed: false });
      }
    } catch (error) {
      log.error({ err: error, tournamentId: tournament.id }, 'a tournament was not advanced');
    }
  }
}

/** A room stays a while for its chat. Its match stays for good. */
export async function clearPlayedRooms({ db, now, push }: Context): Promise<void> {
  const cleared = await db.$queryRaw<{ id: string }[]>`
    DELETE FROM "Room" r USING "Match" m
    WHERE r."tournamentId" IS NOT NULL AND m.id = r."matchId" AND m."endedAt" < ${new Date(now() - ROOM_KEPT_MS)}
    RETURNING r.id`;
  for (const { id } of cleared) push(roomChannel(id), 'room-closed', { roomId: id });
}
