import { SECOND_MS } from '../../match/durations';
import { SEATS } from '../../games/seat';
import { MISSES_TO_WITHDRAW, playersOf } from '../../tournament/format';
import { tallied, type Verdict } from '../../tournament/scoring';
import type { Db, Transaction } from '../db/database';
import type { Entrant, Pairing } from '../db/generated/client';
import type { TournamentRecord } from './record';

/** A person gets a moment to see how a game ended. */
export const REST_MS = 8 * SECOND_MS;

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

  /** The first write of each transaction. False when a player or another node has changed the tournament since. */
  async claim(tx: Transaction, data: { status?: 'finished' } = {}): Promise<boolean> {
    const where = { id: this.tournament.id, rev: this.rev };
    const { count } = await tx.tournament.updateMany({ where, data: { ...data, rev: this.rev + 1 } });
    this.rev += count;
    return count === 1;
  }

  get hasChanged(): boolean {
    return this.rev !== this.tournament.rev;
  }

  /** Stores a game's outcome with both tallies. */
  async score(tx: Transaction, game: Pairing, verdict: Verdict, now: number): Promise<void> {
    const { id: tournamentId, format } = this.tournament;
    const { outcome, forfeit } = verdict;
    await tx.pairing.updateMany({ where: { id: game.id }, data: { outcome, forfeit } });
    this.undecided = this.undecided.filter((each) => each !== game);
    for (const seat of SEATS) {
      const userId = playersOf(game)[seat];
      const player = this.players.get(userId);
      if (!player) throw new Error(`Pairing ${game.id} has a player who never entered`);
      const tally = tallied(player, game, seat, verdict);
      const data = {
        ...tally,
        active: player.active && tally.misses < MISSES_TO_WITHDRAW[format],
        freeAt: game.matchId === null ? player.freeAt : new Date(now + (player.isBot ? 0 : REST_MS)),
      };
      await tx.entrant.updateMany({ where: { tournamentId, userId }, data });
      Object.assign(player, data);
    }
  }
}
