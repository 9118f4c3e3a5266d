import { games } from '../../../games/registry';
import { opponent, SEATS, type Seat } from '../../../games/seat';
import { SECOND_MS } from '../../../match/durations';
import { firstTurnMs } from '../../../match/state';
import type { Settings } from '../../../protocol/settings';
import { playersOf } from '../../../tournament/meeting';
import { nextUp } from '../../../tournament/round-robin';
import { awarded, forfeitedBy, outcomeOf, type Decision, type Verdict } from '../../../tournament/scoring';
import { FLUSH_MS, ONLINE_MS } from '../../people/presence/presence';
import type { LiveMatch } from '../../play/match-state/live-match';
import type { Needs } from '../feature';
import type { Field, OpenGame, Verdicts } from './field';
import { cellsOf } from './record';

/** What another node has heard of a player reaches the database within this. */
const PRESENCE_LAG_MS = FLUSH_MS + SECOND_MS;

/** One transaction stays short with so many, and one push holds their players' totals. */
const MOST_VERDICTS = 40;

/** The time in which a player has to show that they are there. */
interface Roll {
  since: number;
  until: number;
}

/** How a match counts, or null if it has no result. */
export function decisionOf(match: LiveMatch): Decision | null {
  const { result, position, outOfTime } = match.state;
  if (!result) return null;
  const { game } = match.terms;
  const outcome = outcomeOf(result.winner);
  if (!game.discs) return { outcome, score: game.score(position) };
  const isPlayedOut = outOfTime === null && (result.reason === 'score' || result.reason === 'tie');
  return { outcome, score: isPlayedOut ? game.discs.count(position) : awarded(outcome, cellsOf(match)) };
}

function clockMs({ game, clock }: Settings): number {
  return firstTurnMs({ game: games[game], clock });
}

/** Decides a field's games from the matches' own rows, so no result is lost in a crash and no move costs a query more. */
export class Referee {
  /** Whether a forfeit that is holding up play waits to hear from its winner. */
  isWaiting = false;

  constructor(
    private readonly needs: Needs<'now' | 'presence' | 'matchStore'>,
    private readonly field: Field,
  ) {}

  /** Of the first games that can be decided now. */
  async verdicts(): Promise<Verdicts> {
    const { undecided, tournament } = this.field;
    const next = new Set(nextUp(undecided));
    const verdicts: Verdicts = new Map();
    for (const game of undecided) {
      if (verdicts.size === MOST_VERDICTS) break;
      const isEnded = game.matchId !== null && game.hasEnded;
      if (!isEnded && (game.matchId !== null || tournament.paused)) continue;
      const verdict = await (game.matchId === null
        ? this.ofUnplayable(game, next.has(game))
        : this.ofEnded(game, game.matchId));
      if (verdict) verdicts.set(game, verdict);
    }
    return verdicts;
  }

  /**
   * A drawn game may never start. Whoever has withdrawn loses it. So does whoever blocks their opponent when the game
   * comes up, or a block would be a way to dodge a loss.
   */
  private async ofUnplayable(game: OpenGame, isNext: boolean): Promise<Verdict | null> {
    const { field } = this;
    const ids = playersOf(game);
    const gone = SEATS.filter((seat) => !field.players.get(ids[seat])?.active);
    const unwilling = SEATS.filter((seat) => isNext && field.hasBlocked(ids[seat], ids[opponent(seat)]));
    const culprits = gone.length > 0 ? gone : unwilling;
    if (culprits.length === 0) return null;
    const since = Date.parse(field.tournament.startsAt);
    // A latecomer has until the game comes up, and at least as long as a first game would have given them.
    const until = isNext ? since + clockMs(field.tournament.settings) : Infinity;
    return this.forfeit(game, culprits, [], { since, until });
  }

  /** An aborted match has no result of its own. Its last step names who gave up or ran out of time: nobody means both. */
  private async ofEnded(game: OpenGame, matchId: string): Promise<Verdict | null> {
    const match = await this.needs.matchStore.read(matchId);
    const last = match.ok ? match.value.log.at(-1) : undefined;
    if (!match.ok || !last || last.type === 'start') throw new Error(`Match ${matchId} has no ending`);
    const decision = decisionOf(match.value);
    if (decision) return { ...decision, forfeit: false, absent: [] };

    const { startedAt, settings, state } = match.value;
    const culprits = SEATS.filter((seat) => last.seat === null || seat === last.seat);
    const absent = last.type === 'surrender' ? [] : culprits;
    if (SEATS.some((seat) => !culprits.includes(seat) && state.n[seat] > 0))
      return forfeitedBy(culprits, absent, cellsOf(match.value));
    // After a prompt surrender, the other may not have had time to come.
    const until = Math.max(last.at, startedAt + Math.min(ONLINE_MS, clockMs(settings)));
    return this.forfeit(game, culprits, absent, { since: startedAt, until });
  }

  /**
   * The win goes only to someone who has been heard from, and the verdict is null while they still may be. With days for
   * a move, nobody has to be there.
   */
  private async forfeit(
    game: OpenGame,
    culprits: Seat[],
    absent: Seat[],
    { since, until }: Roll,
  ): Promise<Verdict | null> {
    const { now, presence } = this.needs;
    const { tournament } = this.field;
    const other = SEATS.find((seat) => !culprits.includes(seat));
    const isPastWaiting = now() > until + PRESENCE_LAG_MS;
    if (
      other === undefined ||
      tournament.settings.clock?.daysPerMove !== undefined ||
      (await presence.seenAt(playersOf(game)[other])) >= since
    )
      return forfeitedBy(culprits, absent, cellsOf(tournament));
    if (isPastWaiting) return forfeitedBy(SEATS, [...absent, other], cellsOf(tournament));
    this.isWaiting ||= until !== Infinity;
    return null;
  }
}
