import type { Board } from '../../../games/reversi/board';
import { statesOf, type Line } from '../../../games/reversi/line';
import { canFollow, isJustBefore, type Origin } from '../../../games/reversi/reach';
import type { ReversiState } from '../../../games/reversi/rules';
import { HOUR_MS } from '../../../match/durations';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Settings } from '../../../protocol/settings';
import { withOwner } from '../../people/bots/owned';
import { inTurn } from '../../platform/base/slices';
import { storedSettings } from '../../platform/db/stored-settings';
import { seatOf, turnStartedAt, type LiveMatch } from '../../play/match-state/live-match';
import { playingIn } from '../../play/room-state/seated';
import type { Needs } from '../feature';
import { matchRecord } from './match-record';

export type GuardNeeds = Needs<'db' | 'now' | 'matchStore'>;

/** A game with no clock counts as left lying once a turn has lasted this long. */
const IDLE_MS = HOUR_MS;

function isLiveAndRated({ game, rated, clock }: Settings): boolean {
  return game === 'reversi' && rated && clock?.daysPerMove === undefined;
}

/** The running games of Reversi that can move the user's own rating, but for those with days for each move. */
async function gamesAtStake({ db, matchStore }: GuardNeeds, userId: string): Promise<LiveMatch[]> {
  const rooms = await db.room.findMany({
    where: playingIn(userId),
    select: { settings: true, matchId: true },
  });
  const matches: LiveMatch[] = [];
  for (const { settings, matchId } of rooms) {
    if (matchId === null || !isLiveAndRated(storedSettings(settings))) continue;
    const match = await matchStore.read(matchId);
    if (!match.ok || match.value.state.status !== 'playing') continue;
    const seat = seatOf(match.value, userId);
    if (seat !== null && match.value.unrated[seat] === null) matches.push(match.value);
  }
  return matches;
}

/**
 * A board is refused unless it is ruled out. So is the board that a line starts from. The moves after that show where
 * the line comes from, so it is refused only if it meets the game.
 */
async function meets(origin: Origin, boards: readonly Board[]): Promise<boolean> {
  for (const [index, board] of boards.entries()) {
    const verdict = await inTurn(() => (isJustBefore(board, origin) ? 'yes' : canFollow(origin, board)));
    if (verdict !== 'no') return verdict === 'yes' || index === 0;
  }
  return false;
}

/**
 * Whether the engine may tell a user about a position, or about every position of a line. It is closed during their
 * rated games, and to a bot during its owner's. One with no clock that is left lying closes only its own position, what
 * comes just before it, and what can follow from it.
 */
export async function mayUseEngine(
  needs: GuardNeeds,
  userId: string,
  position: { board: Board } | Line,
): Promise<Result<null>> {
  const ids = await withOwner(needs.db, userId);
  const matches = (await Promise.all(ids.map((id) => gamesAtStake(needs, id)))).flat();
  if (matches.length === 0) return ok(null);
  const isIdle = (match: LiveMatch): boolean =>
    match.settings.clock === null && needs.now() - turnStartedAt(match) >= IDLE_MS;
  if (!matches.every(isIdle)) return refuse('engine-closed', { reach: 'all' });

  const boards = ('board' in position ? [position] : statesOf(position)).map(({ board }) => board);
  for (const { state } of matches) {
    const { size, board, turn } = state.position as ReversiState;
    if (turn !== null && (await meets({ size, board, turn }, boards)))
      return refuse('engine-closed', { reach: 'position' });
  }
  return ok(null);
}

/** The same for a match as far as it has gone. The guard has nothing against a hint in another game. */
export function mayUseEngineIn(needs: GuardNeeds, userId: string, match: LiveMatch): Promise<Result<null>> {
  if (match.settings.game !== 'reversi') return Promise.resolve(ok(null));
  return mayUseEngine(needs, userId, matchRecord(match));
}
