import { movesOf, SKIP, statesOf, type Line } from '../../../games/reversi/line';
import { puzzleFromMistake } from '../../../games/reversi/puzzles/from-mistake';
import type { Puzzle } from '../../../games/reversi/puzzles/puzzle';
import type { Mistake } from '../../../games/reversi/review';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import { newId } from '../../platform/base/ids';
import { JobSlots } from '../../platform/limits/job-slots';
import { seatOf } from '../../play/match-state/live-match';
import { mayUseEngine } from '../coach/guard';
import { matchRecord } from '../coach/match-record';
import { storedReview } from '../coach/reviews';
import { jobsOf } from '../coach/verdicts';
import type { Needs } from '../feature';

const MOST_FROM_A_MATCH = 3;
/** Ten times the review's positions, since every move is scored. As there, a busy server makes the same puzzle as an idle one. */
const SEARCH = { everyMove: true, nodes: 400_000 };

export type CollectorNeeds = Needs<'db' | 'now' | 'peers' | 'limits' | 'threads' | 'matchStore'>;

/** Makes puzzles of a player's worst mistakes in a match. The engine scores every move once, here, and in its own thread. */
export class MistakeCollector {
  private readonly slots: JobSlots;

  constructor(private readonly needs: CollectorNeeds) {
    this.slots = new JobSlots('mistakes', needs.peers.link);
  }

  /** Asking again for a match changes nothing. */
  async collect(userId: string, matchId: string): Promise<Result<{ kept: number }>> {
    const { db, now, limits } = this.needs;
    const found = await this.worstIn(userId, matchId);
    if (!found.ok) return found;
    const { line, worst } = found.value;
    const where = { userId, matchId };

    if (worst.length > 0 && (await db.mistakePuzzle.count({ where })) === 0) {
      const made = await this.slots.run(userId, () =>
        limits.within('reviewSlices', userId, async () => ok(await this.puzzlesOf(line, worst))),
      );
      if (!made.ok) return made;
      const data = made.value.map((each) => ({ id: newId(), ...where, ...each, dueAt: new Date(now()) }));
      await db.mistakePuzzle.createMany({ data, skipDuplicates: true });
    }
    return ok({ kept: await db.mistakePuzzle.count({ where: { ...where, dueAt: { not: null } } }) });
  }

  private async worstIn(userId: string, matchId: string): Promise<Result<{ line: Line; worst: Mistake[] }>> {
    const { db, matchStore } = this.needs;

    const match = await matchStore.read(matchId);
    if (!match.ok) return match;
    const { settings, state } = match.value;
    const seat = seatOf(match.value, userId);
    if (settings.game !== 'reversi') return refuse('not-reversi');
    if (seat === null) return refuse('not-a-player');
    if (state.status === 'playing') return refuse('match-running');

    const line = matchRecord(match.value);
    const allowed = await mayUseEngine(this.needs, userId, line);
    if (!allowed.ok) return allowed;
    const { done, mistakes } = await storedReview(db, line);
    if (!done) return refuse('not-reviewed');
    const own = mistakes.filter((each) => each.seat === seat && each.grade !== 'inaccuracy');
    return ok({ line, worst: own.sort((a, b) => b.cost - a.cost).slice(0, MOST_FROM_A_MATCH) });
  }

  private async puzzlesOf(line: Line, mistakes: Mistake[]): Promise<{ ply: number; puzzle: Puzzle }[]> {
    const [states, jobs, moves] = [statesOf(line), jobsOf(line), movesOf(line.moves)];
    const made = [];
    for (const mistake of mistakes) {
      const { ply } = mistake;
      const [before, job, last = SKIP] = [states[ply - 1], jobs[ply - 1], moves[ply - 2]];
      if (!before || !job) throw new RangeError(`The game has no move ${ply}`);
      const analysis = await this.needs.threads.examine({ ...job, ...SEARCH });
      const puzzle = puzzleFromMistake(mistake, before, last === SKIP ? null : last, analysis);
      if (puzzle) made.push({ ply, puzzle });
    }
    return made;
  }
}
