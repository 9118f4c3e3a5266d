import { judgeMoves, solutionOf } from '../../../games/reversi/puzzles/judge';
import type { ListedPuzzle, Theme } from '../../../games/reversi/puzzles/puzzle';
import type {
  MistakesReply,
  PuzzleReply,
  PuzzleView,
  SolutionReply,
  Solver,
  Today,
  TryOutcome,
  VerdictReply,
} from '../../../protocol/games/puzzles';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { UserData } from '../../platform/duties/duties';
import type { Feature, Needs } from '../feature';
import { Calendar, dayAt, startOfDay } from './calendar';
import { MistakeCollector, type CollectorNeeds } from './collector';
import { DailyFleet } from './daily-fleet';
import { recordScore, scoresOn } from './daily-scores';
import { hasTried, ratingOf, recordOf, recordTry } from './first-tries';
import { findListed, listedPuzzle } from './list';
import { countDue, findMistake, firstMistake, isDue, reschedule, type OwnPuzzle } from './mistakes';
import { Picker } from './picker';
import { puzzleData } from './user-data';

type AnyPuzzle = ListedPuzzle | OwnPuzzle;

function isListed(puzzle: AnyPuzzle): puzzle is ListedPuzzle {
  return 'themes' in puzzle;
}

function themesOf(puzzle: AnyPuzzle): Pick<TryOutcome, 'themes'> {
  return isListed(puzzle) ? { themes: puzzle.themes } : {};
}

/** Reversi puzzles, from the list and from a user's own games, and the two dailies. A user of null has no session yet. */
export class Puzzles implements Feature {
  readonly jobs = [];
  readonly userData: UserData;
  readonly collector: MistakeCollector;
  readonly fleet: DailyFleet;
  private readonly calendar: Calendar;
  private readonly picker: Picker;

  constructor(private readonly needs: CollectorNeeds & Needs<'random' | 'authSecret'>) {
    this.calendar = new Calendar(needs.authSecret);
    this.collector = new MistakeCollector(needs);
    this.fleet = new DailyFleet(needs, this.calendar);
    this.picker = new Picker(needs);
    this.userData = puzzleData(needs.db, this.fleet);
  }

  async read(userId: string | null, id: string): Promise<Result<PuzzleReply>> {
    const found = await this.find(userId, id);
    if (!found.ok) return found;
    return ok({ puzzle: await this.view(userId, found.value), solver: await this.solver(userId) });
  }

  async daily(userId: string | null): Promise<PuzzleReply> {
    const puzzle = listedPuzzle(this.calendar.puzzleOn(dayAt(this.needs.now())).id);
    return { puzzle: await this.view(userId, puzzle), solver: await this.solver(userId) };
  }

  async next(userId: string | null, theme?: Theme): Promise<PuzzleReply> {
    const solver = await this.solver(userId);
    const spared = this.calendar.puzzleOn(dayAt(this.needs.now()));
    const id = await this.picker.pick({ userId, solver, theme, spared });
    return { puzzle: await this.view(userId, listedPuzzle(id)), solver };
  }

  async nextMistake(userId: string | null): Promise<Result<MistakesReply>> {
    const first = await firstMistake(this.needs, userId);
    if (!first.ok) return first;
    const { due, nextAt } = first.value;
    return ok({
      puzzle: due && (await this.view(userId, due)),
      solver: await this.solver(userId),
      nextAt: nextAt?.toISOString() ?? null,
    });
  }

  /** A try that is still going is not stored, so the same request can always be sent again. */
  async judge(userId: string, id: string, moves: readonly string[]): Promise<Result<VerdictReply>> {
    const found = await this.find(userId, id);
    if (!found.ok) return found;
    const verdict = judgeMoves(found.value, moves);
    switch (verdict.status) {
      case 'illegal':
        return refuse('illegal-puzzle-move', { number: verdict.number, move: verdict.move });
      case 'surplus':
        return refuse('past-the-solution', { number: verdict.number, move: verdict.move });
      case 'going':
        return ok({ ...verdict, rating: (await recordOf(this.needs.db, userId)).rating });
      case 'failed':
        return ok({ ...verdict, ...(await this.settle(userId, found.value, false)) });
      case 'solved':
        return ok({
          ...verdict,
          ...(await this.settle(userId, found.value, true)),
          ...themesOf(found.value),
        });
    }
  }

  async giveUp(userId: string, id: string): Promise<Result<SolutionReply>> {
    const found = await this.find(userId, id);
    if (!found.ok) return found;
    const outcome = await this.settle(userId, found.value, false);
    return ok({ ...solutionOf(found.value), ...outcome, ...themesOf(found.value) });
  }

  async today(userId: string | null): Promise<Today> {
    const { db, now } = this.needs;
    const day = dayAt(now());
    const { streak, puzzle, fleet } = await scoresOn(db, userId, day);
    const { id, board, toMove } = listedPuzzle(this.calendar.puzzleOn(day).id);
    return {
      day,
      endsInSeconds: Math.max(0, Math.ceil((startOfDay(day, 1) - now()) / 1000)),
      streak,
      puzzle: { id, board, toMove, ...puzzle },
      fleet: { shots: fleet.score ?? (await this.fleet.countShots(userId, day)), ...fleet },
      solver: await this.solver(userId),
    };
  }

  private async find(userId: string | null, id: string): Promise<Result<AnyPuzzle>> {
    const listed = findListed(id);
    return listed ? ok(listed) : findMistake(this.needs, userId, id);
  }

  /** It lists what may be sent ahead. */
  private async view(userId: string | null, puzzle: AnyPuzzle): Promise<PuzzleView> {
    const { db, now } = this.needs;
    const { id, board, toMove, last, goal } = puzzle;
    const position = { id, board, toMove, last, goal };
    if (!isListed(puzzle)) return { ...position, rating: null, counts: isDue(puzzle, now()) };
    const { rating } = await ratingOf(db, puzzle);
    return { ...position, rating: Math.round(rating), counts: !(await hasTried(db, userId, puzzle)) };
  }

  private async solver(userId: string | null): Promise<Solver> {
    const mistakesDue = userId === null ? 0 : await countDue(this.needs, userId);
    return { ...(await recordOf(this.needs.db, userId)), mistakesDue };
  }

  /** The daily puzzle has a first try of the day, even for someone who met it on an earlier one. */
  private async settle(userId: string, puzzle: AnyPuzzle, isSolved: boolean): Promise<TryOutcome> {
    const { db, now } = this.needs;
    if (!isListed(puzzle)) {
      const { rating } = await recordOf(db, userId);
      return { rating, ...(await reschedule(this.needs, puzzle, isSolved)) };
    }
    const at = now();
    const day = dayAt(at);
    const isDaily = puzzle.id === this.calendar.puzzleOn(day).id;
    return db.$transaction(async (tx) => {
      const outcome = await recordTry(tx, { userId, puzzle, isSolved, at });
      if (isDaily) await recordScore(tx, { userId, day, daily: 'puzzle', score: Number(isSolved) });
      return outcome;
    });
  }
}
