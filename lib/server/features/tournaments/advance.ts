/** One step in the life of a running tournament. */
import { HOUR_MS, SECOND_MS } from '../../../match/durations';
import { FORMATS } from '../../../tournament/formats';
import { playersOf, type Meeting } from '../../../tournament/meeting';
import { outwardOf } from '../../../tournament/round-robin';
import { newId } from '../../platform/base/ids';
import { restAfter } from '../../platform/base/slices';
import { loadPlayer } from '../../play/room-state/room-record';
import type { BeforeStart } from '../../play/rooms/starter';
import type { Needs } from '../feature';
import { finish } from './course';
import { Field, type OpenGame } from './field';
import { tell } from './news';
import { announce, closesAt, findTournament, isClosed } from './record';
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
export async function advance(needs: StepNeeds, field: Field, stopping?: AbortSignal): Promise<number> {
  const { tournament, undecided } = field;
  const format = FORMATS[tournament.format];
  const referee = new Referee(needs, field);
  if (await score(needs, field, referee)) return AT_ONCE;
  const now = needs.now();

  if (undecided.length === 0) {
    const pairsMore = (format.isTimed || format.hasRounds) && !isClosed(tournament, now);
    if (!pairsMore) return end(needs, field);
    if (format.hasRounds && !tournament.paused) return betweenRounds(needs, field);
  }

  const mayStart = !tournament.paused && now < closesAt(tournament);
  for (const game of mayStart ? format.plan(field.situation(now)) : []) {
    if (field.isOutdated || stopping?.aborted) return AT_ONCE;
    await start(needs, field, game);
  }

  const players = [...field.players.values()];
  const hasBlocks = format.isTimed && mayStart && players.some(({ blockedIds }) => blockedIds.length > 0);
  return Math.min(
    now + LOOK_AGAIN_MS[referee.isWaiting ? 'roll' : hasBlocks ? 'block' : 'idle'],
    ...[closesAt(tournament), ...players.map(({ freeAt }) => freeAt)].filter((at) => at > now),
  );
}

/** Says whether there were any games to score. */
async function score(needs: StepNeeds, field: Field, referee: Referee): Promise<boolean> {
  const verdicts = await referee.verdicts();
  if (verdicts.size === 0) return false;
  await field.score(verdicts, needs.now(), (tx, userIds) =>
    tell(needs, tx, field.tournament, 'withdrawn', userIds),
  );
  return true;
}

/** Scores the games that have ended since the director last looked, and starts none. */
export async function scoreEnded(needs: StepNeeds, id: string): Promise<void> {
  for (;;) {
    const found = await findTournament(needs.db, id);
    if (!found.ok || found.value.status !== 'running') return;
    const field = await Field.read(needs.db, found.value);
    if (!(await score(needs, field, new Referee(needs, field)))) return;
    announce(needs, found.value, { ...field.progress, isListed: false });
  }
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

/**
 * The pairing, the room and the match commit together, unless a player has withdrawn since the field was read. A round
 * has hundreds of games, so it then rests, and a move waits behind one start at most.
 */
async function start(needs: StepNeeds, field: Field, game: Meeting): Promise<void> {
  const { db, rooms } = needs;
  const { id: tournamentId, settings } = field.tournament;
  const { firstId, secondId } = game;
  const drawn = field.undecided.find((each) => each === game);
  if (drawn?.matchId) return;
  const from = performance.now();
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
  await restAfter(performance.now() - from);
}
