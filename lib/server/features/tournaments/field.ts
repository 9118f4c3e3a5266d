import { SEATS } from '../../../games/seat';
import { SECOND_MS } from '../../../match/durations';
import type { Situation } from '../../../tournament/format';
import { FORMATS } from '../../../tournament/formats';
import { playersOf } from '../../../tournament/meeting';
import { tallied, type Verdict } from '../../../tournament/scoring';
import type { Db, Transaction } from '../../platform/db/db';
import type { Entrant, Pairing } from '../../platform/db/generated/client';
import type { TournamentRecord } from './record';

/** A person gets a moment to see how a game ended. */
export const REST_MS = 8 * SECOND_MS;

export type Verdicts = Map<Pairing, Verdict>;

/** The first write of each transaction. It locks the tournament, and is false if another director has written since. */
type Claim = (tx: Transaction, data?: { status: 'finished' }) => Promise<boolean>;

type Player = Entrant & { isBot: boolean; blocked: Set<string> };

/**
 * A running tournament's players and undecided games, as of one `rev`. Only directors raise that, so entries never void
 * a plan: each write checks the entrants that it concerns under the lock.
 */
export class Field {
  isOvertaken = false;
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

  situation(now: number): Situation {
    const { undecided } = this;
    const busy = new Set(undecided.filter(({ matchId }) => matchId !== null).flatMap(playersOf));
    const active = [...this.players.values()].filter((player) => player.active);
    const waiters = active
      .map((player) => ({ ...player, waitedMs: now - player.freeAt.getTime() }))
      .filter(({ userId, waitedMs }) => waitedMs >= 0 && !busy.has(userId));
    return {
      active,
      waiters,
      undecided,
      mayMeet: (a, b) => !this.hasBlocked(a, b) && !this.hasBlocked(b, a),
    };
  }

  /** Runs one transaction, which says whether it committed. It may be tried again, so `rev` moves only then. */
  async change(transact: (claim: Claim) => Promise<boolean>): Promise<boolean> {
    const where = { id: this.tournament.id, rev: this.rev };
    const isCommitted = await transact(async (tx, data) => {
      const { count } = await tx.tournament.updateMany({ where, data: { ...data, rev: where.rev + 1 } });
      this.isOvertaken ||= count === 0;
      return count === 1;
    });
    if (isCommitted) this.rev++;
    return isCommitted;
  }

  get hasChanged(): boolean {
    return this.rev !== this.tournament.rev;
  }

  /** Stores outcomes with the tallies that they change. */
  async score(db: Db, verdicts: Verdicts, now: number): Promise<void> {
    if (verdicts.size === 0) return;
    const isStored = await this.write(db, async (tx) => {
      const where = {
        tournamentId: this.tournament.id,
        userId: { in: [...verdicts.keys()].flatMap(playersOf) },
      };
      const entrants = await tx.entrant.findMany({ where });
      for (const [game, verdict] of verdicts) {
        const { outcome, forfeit } = verdict;
        await tx.pairing.updateMany({ where: { id: game.id }, data: { outcome, forfeit } });
      }
      for (const entrant of entrants) {
        const data = [...verdicts].reduce((before, decided) => this.tally(before, ...decided, now), entrant);
        await tx.entrant.updateMany({ where: { ...where, userId: entrant.userId }, data });
        Object.assign(this.players.get(entrant.userId) ?? {}, data);
      }
    });
    if (isStored) this.undecided = this.undecided.filter((game) => !verdicts.has(game));
  }

  async scoreByes(db: Db, userIds: string[]): Promise<void> {
    const where = { tournamentId: this.tournament.id, userId: { in: userIds }, active: true };
    if (userIds.length > 0)
      await this.write(db, (tx) => tx.entrant.updateMany({ where, data: { wins: { increment: 1 } } }));
  }

  private write(db: Db, work: (tx: Transaction) => Promise<unknown>): Promise<boolean> {
    return this.change((claim) =>
      db.$transaction(async (tx) => {
        const isClaimed = await claim(tx);
        if (isClaimed) await work(tx);
        return isClaimed;
      }),
    );
  }

  private tally(entrant: Entrant, game: Pairing, verdict: Verdict, now: number): Entrant {
    const seat = SEATS.find((each) => playersOf(game)[each] === entrant.userId);
    if (seat === undefined) return entrant;
    const tally = tallied(entrant, game, seat, verdict);
    const restMs = this.players.get(entrant.userId)?.isBot ? 0 : REST_MS;
    return {
      ...entrant,
      ...tally,
      active: entrant.active && tally.misses < FORMATS[this.tournament.format].missesToWithdraw,
      freeAt: game.matchId === null ? entrant.freeAt : new Date(now + restMs),
    };
  }
}
