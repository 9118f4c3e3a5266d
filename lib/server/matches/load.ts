import { bySeat } from '../../games/seat';
import { advance } from '../../match/advance';
import type { Db } from '../db/database';
import { isId } from '../ids';
import { storedSettings } from '../rooms/room-record';
import { USER_FIELDS } from '../users/users';
import { openMatch, type LiveMatch } from './live-match';
import { fromRow } from './step-row';

export async function loadMatch(db: Db, id: string): Promise<LiveMatch | null> {
  const include = { player0: { select: USER_FIELDS }, player1: { select: USER_FIELDS } };
  const row = isId(id) ? await db.match.findUnique({ where: { id }, include }) : null;
  if (!row) return null;

  const match = openMatch({
    id,
    roomId: row.roomId,
    settings: storedSettings(row.settings),
    players: [row.player0, row.player1],
    startedAt: row.startedAt.getTime(),
  });
  await catchUp(db, match);
  return match;
}

function laterSteps({ id, state }: LiveMatch): { matchId: string; seq: { gt: number } } {
  return { matchId: id, seq: { gt: state.seq } };
}

/** Whether the log has steps that this copy lacks. */
export async function isBehind(db: Db, match: LiveMatch): Promise<boolean> {
  if (match.state.status !== 'playing') return false;
  return (await db.step.findFirst({ where: laterSteps(match), select: { seq: true } })) !== null;
}

/** Folds in the steps that this copy lacks. Readers see all of them or none. */
export async function catchUp(db: Db, match: LiveMatch): Promise<void> {
  const steps = (await db.step.findMany({ where: laterSteps(match), orderBy: { seq: 'asc' } })).map(fromRow);
  const state = steps.reduce((before, step) => {
    const played = advance(match.terms, before, step);
    if (!played.ok) throw new Error(`Step ${step.seq} of match ${match.id} breaks the rule ${played.rule}`);
    return played.state;
  }, match.state);

  if (state.status === 'over' && match.settings.rated) {
    const ledger = await db.ratingChange.findMany({ where: { matchId: match.id } });
    match.ratings = bySeat((seat) => {
      const entry = ledger.find(({ userId }) => userId === match.players[seat].id);
      if (!entry) throw new Error(`Match ${match.id} has a result but no rating change`);
      return { before: entry.before, after: entry.after };
    });
  }
  for (const step of steps) match.log.push(step);
  match.state = state;
}
