import { opponent, SEATS, type Seat } from '../../../games/seat';
import { SECOND_MS } from '../../../match/durations';
import type { Settings } from '../../../protocol/settings';
import { nextUp } from '../../../tournament/round-robin';
import { forfeitedBy, played, type Verdict } from '../../../tournament/scoring';
import { playersOf } from '../../../tournament/meeting';
import { FLUSH_MS, ONLINE_MS } from '../../people/presence/presence';
import type { Pairing } from '../../platform/db/generated/client';
import type { Needs } from '../feature';
import type { Field, Verdicts } from './field';

/** What another node has heard of a player reaches the database within this. */
const PRESENCE_LAG_MS = FLUSH_MS + SECOND_MS;

/** The time in which a player has to show that they are there. */
interface Roll {
  since: number;
  until: number;
}

/** Decides games from the matches' own rows, so no result is lost in a crash and no move costs a query more. */
export class Referee {
  constructor(private readonly needs: Needs<'db' | 'now' | 'presence' | 'matchStore'>) {}

  async endedGames({ undecided }: Field): Promise<Verdicts> {
    const ended = await this.needs.db.match.findMany({
      where: { id: { in: undecided.flatMap(({ matchId }) => matchId ?? []) }, status: { not: 'playing' } },
      select: { id: true, status: true, winner: true },
    });
    const verdicts: Verdicts = new Map();
    for (const game of undecided) {
      const match = ended.find(({ id }) => id === game.matchId);
      const verdict =
        match?.status === 'over'
          ? played(match.winner as Seat | null)
          : match && (await this.ofAborted(game, match.id));
      if (verdict) verdicts.set(game, verdict);
    }
    return verdicts;
  }

  /**
   * Drawn games that will never start. Whoever has withdrawn loses them. So does whoever blocks their opponent when the
   * game comes up, or a block would be a way to dodge a loss.
   */
  async unplayableGames(field: Field): Promise<Verdicts> {
    const { startsAt, settings } = field.tournament;
    const since = Date.parse(startsAt);
    const next = new Set(nextUp(field.undecided));
    const verdicts: Verdicts = new Map();
    for (const game of field.undecided.filter(({ matchId }) => matchId === null)) {
      const ids = playersOf(game);
      const gone = SEATS.filter((seat) => !field.players.get(ids[seat])?.active);
      const unwilling = SEATS.filter(
        (seat) => next.has(game) && field.hasBlocked(ids[seat], ids[opponent(seat)]),
      );
      const culprits = gone.length > 0 ? gone : unwilling;
      // A latecomer has until the game comes up, and at least as long as a first game would have given them.
      const until = next.has(game) ? since + clockMs(settings) : Infinity;
      const verdict = culprits.length > 0 && (await this.forfeit(game, culprits, [], { since, until }));
      if (verdict) verdicts.set(game, verdict);
    }
    return verdicts;
  }

  /** An aborted match has no result of its own. Its last step names who gave up or ran out of time: nobody means both. */
  private async ofAborted(game: Pairing, matchId: string): Promise<Verdict | null> {
    const match = await this.needs.matchStore.read(matchId);
    const last = match.ok ? match.value.log.at(-1) : undefined;
    if (!match.ok || !last || last.type === 'start') throw new Error(`Match ${matchId} has no ending`);
    const { startedAt, settings, state } = match.value;
    const culprits = SEATS.filter((seat) => last.seat === null || seat === last.seat);
    const absent = last.type === 'surrender' ? [] : culprits;
    if (SEATS.some((seat) => !culprits.includes(seat) && state.n[seat] > 0))
      return forfeitedBy(culprits, absent);
    // After a prompt surrender, the other may not have had time to come.
    const until = Math.max(last.at, startedAt + Math.min(ONLINE_MS, clockMs(settings)));
    return this.forfeit(game, culprits, absent, { since: startedAt, until });
  }

  /** The win goes only to someone who has been heard from. Null while they still may be. */
  private async forfeit(
    game: Pairing,
    culprits: Seat[],
    absent: Seat[],
    { since, until }: Roll,
  ): Promise<Verdict | null> {
    const { now, presence } = this.needs;
    const other = SEATS.find((seat) => !culprits.includes(seat));
    const isPastWaiting = now() > until + PRESENCE_LAG_MS;
    if (other === undefined || (await presence.seenAt(playersOf(game)[other])) >= since)
      return forfeitedBy(culprits, absent);
    return isPastWaiting ? forfeitedBy(SEATS, [...absent, other]) : null;
  }
}

function clockMs({ clock }: Settings): number {
  return (clock?.initialSeconds ?? 0) * SECOND_MS;
}
