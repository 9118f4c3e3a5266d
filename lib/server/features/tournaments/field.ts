import { SECOND_MS } from '../../../match/durations';
import { SEATS, type Seat } from '../../../games/seat';
import { FORMATS } from '../../../tournament/formats';
import { playersOf } from '../../../tournament/meeting';
import { tallied, type Verdict } from '../../../tournament/scoring';
import type { Db, Transaction } from '../../platform/db/db';
import type { Entrant, Pairing } from '../../platform/db/generated/client';
import type { TournamentRecord } from './record';

/** A person gets a moment to see how a game ended. */
export const REST_MS = 8 * SECOND_MS;

export type Verdicts = Map<Pairing, Verdict>;

/** The first write of each transaction. False when a player or another node has changed the tournament since. */
type Claim = (tx: Transaction, data?: { status: 'finished' }) => Promise<boolean>;

type Player = Entrant & { isBot: boolean; blocked: Set<string> };

/** A running tournament's players and undecided games, as of one `rev`. It writes only while that still holds. */
export class Field {
  private rev: number;

  private constructor(
    readonly tournament: TournamentRecord,
    readonly players: Map<string, Player>,
    public undecided: Pairing[],
  ) {
    this.rev = tournament.rev;
  }

  static async read(db: Db, tournament: TournamentRecord): Promise<Field> {
    const tournamentId = tournament.id;
    const blocks = { where: { kind: 'block', other: { entries: { some: { tournamentId } } } } } as const;
    const entrants = await db.entrant.findMany({
      where: { tournamentId },
      include: { user: { select: { kind: true, blocks } } },
    });
    const players = entrants.map(({ user, ...entrant }): [string, Player] => [
      entrant.userId,
      { ...entrant, isBot: user.kind === 'bot', blocked: new Set(user.blocks.map(({ otherId }) => otherId)) },
    ]);
    const undecided = await db.pairing.findMany({
      where: { tournamentId, outcome: null },
      orderBy: { id: 'asc' },
    });
    return new Field(tournament, new Map(players), undecided);
  }

  hasBlocked(userId: string, otherId: string): boolean {
    return this.players.get(userId)?.blocked.has(otherId) ?? false;
  }

  /** Runs one transaction, which says whether it committed. It may be tried again, so `rev` moves only then. */
  async change(transact: (claim: Claim) => Promise<boolean>): Promise<boolean> {
    const where = { id: this.tournament.id, rev: this.rev };
    const isCommitted = await transact(async (tx, data) => {
      const { count } = await tx.tournament.updateMany({ where, data: { ...data, rev: where.rev + 1 } });
      return count === 1;
    });
    if (isCommitted) this.rev++;
    return isCommitted;
  }

  get hasChanged(): boolean {
    return this.rev !== this.tournament.rev;
  }

  /** Stores any number of outcomes, and the tallies that they change, in one statement. */
  async score(tx: Transaction, verdicts: Verdicts, now: number): Promise<void> {
    const games = [...verdicts].map(([{ id }, { outcome, forfeit }]) => ({ id, outcome, forfeit }));
    const players = new Set(
      [...verdicts].flatMap(([game, verdict]) => SEATS.map((seat) => this.tally(game, seat, verdict, now))),
    );
    this.undecided = this.undecided.filter((game) => !verdicts.has(game));
    await tx.$executeRaw`
      WITH decided AS (
        UPDATE "Pairing" p SET outcome = new.outcome, forfeit = new.forfeit
        FROM json_populate_recordset(NULL::"Pairing", ${JSON.stringify(games)}::json) new WHERE p.id = new.id
      )
      UPDATE "Entrant" e SET (active, wins, ties, losses, firsts, misses, "lastOpponentId", "freeAt") =
        (new.active, new.wins, new.ties, new.losses, new.firsts, new.misses, new."lastOpponentId", new."freeAt")
      FROM json_populate_recordset(NULL::"Entrant", ${JSON.stringify([...players])}::json) new
      WHERE e."tournamentId" = ${this.tournament.id} AND e."userId" = new."userId"`;
  }

  private tally(game: Pairing, seat: Seat, verdict: Verdict, now: number): Player {
    const player = this.players.get(playersOf(game)[seat]);
    if (!player) throw new Error(`Pairing ${game.id} has a player who never entered`);
    const tally = tallied(player, game, seat, verdict);
    return Object.assign(player, tally, {
      active: player.active && tally.misses < FORMATS[this.tournament.format].missesToWithdraw,
      freeAt: game.matchId === null ? player.freeAt : new Date(now + (player.isBot ? 0 : REST_MS)),
    });
  }
}
