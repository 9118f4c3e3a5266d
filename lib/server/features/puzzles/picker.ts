import { best, pick } from '../../../games/random';
import type { Heading } from '../../../games/reversi/puzzles/entry';
import type { Theme } from '../../../games/reversi/puzzles/puzzle';
import { MINUTE_MS } from '../../../match/durations';
import { SharedBuilds } from '../../platform/base/shared-builds';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';
import type { Needs } from '../feature';
import { HEADINGS } from './list';
import { aimFor, type Rated } from './rating';

/** A pick aims up to this many points to either side, so that solvers of one rating get different puzzles. */
const SCATTER = 100;

interface Wish {
  userId: string | null;
  solver: Rated;
  theme?: Theme;
  /** The daily puzzle, whose first try is not to be used up here. */
  spared: Heading;
}

/** Chooses a solver's next puzzle. */
export class Picker {
  private readonly lists = new SharedBuilds<Heading[]>(1);

  constructor(private readonly needs: Needs<'db' | 'now' | 'random'>) {}

  /** The id of the untried puzzle nearest to the aim. Once all are tried, that of any. */
  async pick({ userId, solver, theme, spared }: Wish): Promise<string> {
    const { random } = this.needs;
    const [rated, tried] = [await this.rated(), await this.triedBy(userId)];
    const wanted = rated.filter(({ id, themes }) => id !== spared.id && (!theme || themes.includes(theme)));
    const untried = wanted.filter(({ id }) => !tried.has(id));
    if (untried.length === 0) return pick(wanted, random).id;
    const aim = aimFor(solver) + SCATTER * (2 * random() - 1);
    return best(untried, ({ rating }) => -Math.abs(rating - aim), random).id;
  }

  /** One value, because thousands of rows would cost this thread far more. */
  private async triedBy(userId: string | null): Promise<Set<string>> {
    if (userId === null) return new Set();
    const [row] = await query<{ ids: string | null }>(
      this.needs.db,
      sql`SELECT string_agg("puzzleId", ' ') AS ids FROM "PuzzleTry" WHERE "userId" = ${userId}`,
    );
    return new Set(row?.ids?.split(' '));
  }

  /** The list with the ratings that use has given it, up to a minute old. */
  private rated(): Promise<Heading[]> {
    const { db, now } = this.needs;
    const minute = String(Math.floor(now() / MINUTE_MS));
    return this.lists.read(
      'all',
      () => Promise.resolve(minute),
      async () => {
        const [row] = await query<{ shifts: Partial<Record<string, number>> | null }>(
          db,
          sql`SELECT json_object_agg("puzzleId", points::int) AS shifts FROM "PuzzleShift"`,
        );
        return HEADINGS.map((each) => ({ ...each, rating: each.rating + (row?.shifts?.[each.id] ?? 0) }));
      },
    );
  }
}
