import { bySeat, opponent, type Pair } from '../../games/seat';
import { Unstartable, UsageError } from '../base/errors';
import { fingerprintOf } from '../base/played-game';
import { withOutput } from '../base/text';
import { readEntrant, type Entrant } from '../players/spec';
import { describeDuel, standing, type DuelResult } from './report';
import { run, type RunFlags } from './run';
import { sequentialTest, type Bounds } from './sequential';
import { meetingsOf } from './tables';
import { Tally } from './tally';

const DEFAULT_GAMES = { fixed: 100, sequential: 20_000 };

export interface DuelFlags extends RunFlags {
  sprt?: Bounds;
}

const rounded = (value: number | null | undefined, digits: number): number | null =>
  value === undefined || value === null ? null : Number(value.toFixed(digits));

export async function duel(
  entrants: Pair<Entrant>,
  flags: DuelFlags,
  signal: AbortSignal,
): Promise<DuelResult> {
  const { sprt: bounds, seed, games = DEFAULT_GAMES[bounds ? 'sequential' : 'fixed'] } = flags;
  const tallies = bySeat(() => new Tally());
  const [tally] = tallies;
  const seen = new Set<string>();

  const cpu = await run(flags, {
    total: games,
    meetings: meetingsOf(entrants, games),
    signal,
    describe: () => standing(tally),
    hear({ played, fault }, meeting): boolean {
      const { players, forfeit } = played;
      if (forfeit && fault instanceof Unstartable && played.number <= 2)
        throw new UsageError(withOutput(`${players[forfeit.seat]} ${forfeit.reason}.`, forfeit.output));
      const seat = meeting.entrants[0] === entrants[0] ? 0 : 1;
      const key = fingerprintOf(played);
      tallies[0].add(played, seat, key);
      tallies[1].add(played, opponent(seat));
      seen.add(key);
      return !bounds || tally.games % 2 === 1 || sequentialTest(tally.series, bounds).accepted === null;
    },
  });

  const { wins, ties, losses, pairs, estimate } = tally;
  return {
    games: tally.games,
    wins,
    ties,
    losses,
    distinct: seen.size,
    repeats: tally.repeats,
    elo: rounded(estimate?.elo, 1),
    margin: rounded(estimate?.margin, 1),
    pairs,
    forfeits: bySeat((side) => tallies[side].forfeits),
    cpuSeconds: bySeat((side) => rounded(cpu.get(entrants[side]), 2)),
    seed,
    sprt: bounds && sequentialTest(tally.series, bounds),
  };
}

export async function duelCommand(
  typed: Pair<string>,
  flags: DuelFlags & { kitFile: string },
  signal: AbortSignal,
): Promise<void> {
  const isMirror = typed[0] === typed[1];
  const entrants = bySeat((side) =>
    readEntrant(typed[side], flags, isMirror ? `${typed[side]} (${side + 1})` : undefined),
  );
  const result = await duel(entrants, flags, signal);
  console.log(
    flags.json
      ? JSON.stringify(result)
      : describeDuel(
          result,
          bySeat((side) => entrants[side].name),
        ),
  );
}
