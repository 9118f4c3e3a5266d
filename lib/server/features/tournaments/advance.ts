/** One step in the life of a running tournament. */
import { HOUR_MS, SECOND_MS } from '../../../match/durations';
import { FORMATS } from '../../../tournament/formats';
import { playersOf, type Meeting } from '../../../tournament/meeting';
import { outwardOf } from '../../../tournament/round-robin';
import { newId } from '../../platform/base/ids';
import { loadPlayer } from '../../play/room-state/room-record';
import type { BeforeStart } from '../../play/rooms/starter';
import type { Needs } from '../feature';
import { finish } from './course';
import type { Field, OpenGame } from './field';
import { tell } from './news';
import { announce, closesAt, isClosed } from './record';
import { Referee } from './referee';
import { isPlayedOut, pairRound, storeRound } from './rounds';

export type StepNeeds = Needs<'db' | 'now' | 'push' | 'presence' | 'matchStore' | 'rooms' | 'threads'>;

/** Nothing tells a tournament that a player has been heard from, or has set or lifted a block, so it looks again. */
const LOOK_AGAIN_MS = { roll: 2 * SECOND_MS, block: 10 * SECOND_MS, idle: HOUR_MS };

/** The step has changed the field, and the next can follow at once. */
export const AT_ONCE = -Infinity;

/**
 * Does the first thing that is due: it scores games, ends the tournament, moves on between rounds or starts games. Gives
 * the time of the next step, if no match ends and no command comes before then.
 */
export async function advance(needs: StepNeeds, field: Field): Promise<number> {
  const { tournament, undecided } = field;
  const format = FORMATS[tournament.format];
  const referee = new Referee(needs, field);
  const verdicts = await referee.verdicts();
  const now = needs.now();
  if (verdicts.size > 0) {
    await field.score(verdicts, now, (tx, userIds) => tell(needs, tx, tournament, 'withdrawn', userIds));
    return AT_ONCE;
  }

  if (undecided.length === 0) {
    const pairsMore = (format.isTimed || format.hasRounds) && !isClosed(tournament, now);
    if (!pairsMore) return end(needs, field);
    if (format.hasRounds && !tournament.paused) return betweenRounds(needs, field);
  }

  const mayStart = !tournament.paused && now < closesAt(tournament);
  for (const game of mayStart ? format.plan(field.situation(now)) : [])
    if (!field.isOutdated) await start(needs, field, game);

  const players = [...field.players.values()];
  const hasBlocks = format.isTimed && mayStart && players.some(({ blockedIds }) => blockedIds.length > 0);
  return Math.min(
    now + LOOK_AGAIN_MS[referee.isWaiting ? 'roll' : hasBlocks ? 'block' : 'idle'],
    ...[closesAt(tournament), ...players.map(({ freeAt }) => freeAt)].filter((at) => at > now),
  );
}

async function end(needs: StepNeeds, field: Field): Promise<number> {
  const { tournament } = field;
  if (await field.write((tx) => finish(needs, tx, tournament))) announce(needs, tournament);
  return AT_ONCE;
}

async function betweenRounds(needs: StepNeeds, field: Field): Promise<number> {
  const { round, restSeconds, nextRoundAt } = field.tournament;
  if (nextRoundAt === null && round > 0 && restSeconds) {
    if (await isPlayedOut(needs, field)) return end(needs, field);
    const until = new Date(needs.now() + restSeconds * SECOND_MS);
    await field.write(() => Promise.resolve(), { round, nextRoundAt: until.toISOString() });
    return until.getTime();
  }
  if (nextRoundAt !== null && needs.now() < Date.parse(nextRoundAt)) return Date.parse(nextRoundAt);

  const paired = await pairRound(needs, field);
  if (!paired) return end(needs, field);
  await storeRound(needs, field, paired);
  return AT_ONCE;
}

/** The match whose opening a game is to play from the other side. */
async function outwardMatchId({ db }: StepNeeds, field: Field, game: OpenGame): Promise<string | null> {
  const { id: tournamentId, gamesPerPair } = field.tournament;
  const outward = game.round === null ? null : outwardOf({ ...game, round: game.round }, gamesPerPair ?? 1);
  return outward && ((await db.pairing.findFirst({ where: { tournamentId, ...outward } }))?.matchId ?? null);
}

/** The pairing, the room and the match commit together, unless a player has withdrawn since the field was read. */
async function start(needs: StepNeeds, field: Field, game: Meeting): Promise<void> {
  const { db, rooms } = needs;
  const { id: tournamentId, settings } = field.tournament;
  const { firstId, secondId } = game;
  const drawn = field.undecided.find((each) => each === game);
  if (drawn?.matchId) return;
  const owner = await loadPlayer(db, firstId, settings.game);
  const visitor = await loadPlayer(db, secondId, settings.game);
  const lastMatchId = drawn ? await outwardMatchId(needs, field, drawn) : null;
  const roomId = newId();
  await field.change(async (claim) => {
    const first: BeforeStart = async (tx, matchId) => {
      if (!(await claim(tx)) || !(await field.areActive(tx, playersOf(game)))) return false;
      return drawn
        ? tx.pairing.updateMany({ where: { id: drawn.id }, data: { roomId, matchId } })
        : tx.pairing.createMany({ data: { tournamentId, firstId, secondId, roomId, matchId } });
    };
    return (await rooms.openAndStart(roomId, settings, { owner, visitor }, first, lastMatchId)) !== null;
  });
}
