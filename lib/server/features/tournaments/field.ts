import { SEATS } from '../../../games/seat';
import { SECOND_MS } from '../../../match/durations';
import type { TournamentProgress } from '../../../protocol/standings';
import type { Situation } from '../../../tournament/format';
import { FORMATS } from '../../../tournament/formats';
import { playersOf, type Meeting } from '../../../tournament/meeting';
import { sequelOf } from '../../../tournament/round-robin';
import { tallied, type Competitor, type Verdict } from '../../../tournament/scoring';
import type { Db, OpenTransaction, Transaction } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { jsonRows } from '../../platform/db/json-rows';
import { query, transact } from '../../platform/db/query';
import { ALWAYS, insertRows, sql } from '../../platform/db/sql';
import type { TournamentRecord } from './record';
import { tiebreaksOf } from './standings';

/** A person gets a moment to see how a game ended. */
export const REST_MS = 8 * SECOND_MS;

const WITH_KIND = { user: { select: { kind: true } } } as const;

type Entrant = Prisma.EntrantGetPayload<{ include: typeof WITH_KIND }>;

/** A game with no outcome. */
export interface OpenGame extends Meeting {
  id: number;
  round: number | null;
  matchId: string | null;
  hasEnded: boolean;
}

export type Verdicts = Map<OpenGame, Verdict>;

type Stage = Required<TournamentProgress>['stage'];

/** The first write of each transaction. It locks the tournament, and is false if its `rev` has moved since. */
type Claim = (tx: Transaction, stage?: Stage) => Promise<boolean>;

/** Runs in the transaction that withdraws players for not coming to their games. */
type OnNoShows = (tx: OpenTransaction, userIds: string[]) => Promise<unknown>;

interface Player extends Competitor {
  active: boolean;
  freeAt: number;

  /** The entrants whom they have blocked. */
  blockedIds: string[];
}

/**
 * A running tournament's players and undecided games, as of one `rev`. Entries leave that alone, so they never void a
 * plan: each write checks the entrants that it concerns under the lock.
 */
export class Field {
  /** Whether a write has found that something changed after the field was read. */
  isOutdated = false;
  /** What its writes have changed, for open pages. */
  readonly progress: TournamentProgress = {};
  private rev: number;

  private constructor(
    private readonly db: Db,
    readonly tournament: TournamentRecord,
    readonly players: ReadonlyMap<string, Player>,
    readonly undecided: readonly OpenGame[],
  ) {
    this.rev = tournament.rev;
  }

  static async read(db: Db, tournament: TournamentRecord): Promise<Field> {
    const entrants = await jsonRows<Omit<Player, 'blockedIds'>>(
      db,
      sql`SELECT "userId", active, wins, ties, losses, scored, firsts, misses, "recentOpponentIds",
        round(date_part('epoch', "freeAt") * 1000) AS "freeAt"
      FROM "Entrant" WHERE "tournamentId" = ${tournament.id}`,
    );
    const players = new Map(
      entrants.map((each): [string, Player] => [each.userId, { ...each, blockedIds: [] }]),
    );
    const blocks = await jsonRows<{ userId: string; otherId: string }>(
      db,
      sql`SELECT "userId", "otherId" FROM "Block" WHERE "userId" = ANY(${[...players.keys()]}) AND kind = 'block'`,
    );
    for (const { userId, otherId } of blocks)
      if (players.has(otherId)) players.get(userId)?.blockedIds.push(otherId);
    const undecided = await jsonRows<OpenGame>(
      db,
      sql`SELECT id, round, "firstId", "secondId", "matchId",
        coalesce((SELECT status <> 'playing' FROM "Match" WHERE id = "matchId"), false) AS "hasEnded"
      FROM "Pairing" WHERE "tournamentId" = ${tournament.id} AND outcome IS NULL ORDER BY round, id`,
    );
    return new Field(db, tournament, players, undecided);
  }

  get hasChanged(): boolean {
    return this.rev !== this.tournament.rev;
  }

  hasBlocked(userId: string, otherId: string): boolean {
    return this.players.get(userId)?.blockedIds.includes(otherId) ?? false;
  }

  situation(now: number): Situation {
    const { undecided } = this;
    const busy = new Set(undecided.filter(({ matchId }) => matchId !== null).flatMap(playersOf));
    const active = [...this.players.values()].filter((player) => player.active);
    const waiters = active
      .filter(({ userId, freeAt }) => freeAt <= now && !busy.has(userId))
      .map((player) => ({ ...player, waitedMs: now - player.freeAt }));
    return {
      active,
      waiters,
      undecided,
      mayMeet: (a, b) => !this.hasBlocked(a, b) && !this.hasBlocked(b, a),
    };
  }

  /** Whether none of them has withdrawn since the field was read. To be asked under the lock. */
  async areActive(tx: Transaction, userIds: string[]): Promise<boolean> {
    const [row] = await query<{ count: number }>(
      tx,
      sql`SELECT count(*)::int FROM "Entrant" WHERE "tournamentId" = ${this.tournament.id} AND "userId" = ANY(${userIds}) AND active`,
    );
    return row?.count === userIds.length;
  }

  /**
   * Runs one transaction, which says whether it committed. It may be tried again, so `rev` moves only then. A claim
   * leaves the tournament due, so that another node carries on if this one dies before it has done the rest.
   */
  async change(attempt: (claim: Claim) => Promise<boolean>): Promise<boolean> {
    const where = { id: this.tournament.id, rev: this.rev };
    let reached: Stage | undefined;
    const isCommitted = await attempt(async (tx, stage) => {
      reached = stage;
      const data = { ...stage, rev: where.rev + 1, checkAt: null };
      return (await tx.tournament.updateMany({ where, data })).count === 1;
    });
    if (isCommitted) this.rev++;
    else this.isOutdated = true;
    if (isCommitted && reached) this.progress.stage = reached;
    return isCommitted;
  }

  /** A transaction whose `work` follows its claim. */
  write(work: (tx: OpenTransaction) => Promise<unknown>, stage?: Stage): Promise<boolean> {
    return this.change((claim) =>
      transact(this.db, async (tx) => {
        const isClaimed = await claim(tx, stage);
        if (isClaimed) await work(tx);
        return isClaimed;
      }),
    );
  }

  /** Leaves the tournament until `at`, or until a match ends, unless something has happened since it was read. */
  async leaveUntil(at: number): Promise<void> {
    const { id, amendments } = this.tournament;
    await this.db.tournament.updateMany({
      where: { id, rev: this.rev, amendments },
      data: { checkAt: new Date(at) },
    });
  }

  /** Stores outcomes with the tallies that they change, and the games that follow them in their series. */
  async score(verdicts: Verdicts, now: number, onNoShows: OnNoShows): Promise<void> {
    const { id: tournamentId, gamesPerPair } = this.tournament;
    const games = [...verdicts.keys()];
    const decided = [...verdicts].map(([{ id }, verdict]) => ({
      ...verdict,
      id,
      score: verdict.score ?? [],
    }));
    const sequels = games
      .flatMap(({ round, ...game }) =>
        round === null ? [] : (sequelOf({ ...game, round }, gamesPerPair ?? 1) ?? []),
      )
      .map((game) => ({ ...game, tournamentId }));
    let entrants: Entrant[] = [];
    const isStored = await this.write(async (tx) => {
      const where = { tournamentId, userId: { in: games.flatMap(playersOf) } };
      const found = await tx.entrant.findMany({ where, include: WITH_KIND });
      entrants = found.map((entrant) =>
        [...verdicts].reduce((before, each) => this.tally(before, ...each, now), entrant),
      );
      await onNoShows(
        tx,
        entrants.filter(({ active }, index) => !active && found[index]?.active).map(({ userId }) => userId),
      );
      await query(
        tx,
        sql`
        WITH decided AS (
          UPDATE "Pairing" p SET outcome = new.outcome, forfeit = new.forfeit, score = new.score
          FROM json_populate_recordset(NULL::"Pairing", ${JSON.stringify(decided)}::json) new WHERE p.id = new.id),
          sequels AS (${insertRows('Pairing', sequels, ALWAYS)})
        UPDATE "Entrant" e SET active = new.active, wins = new.wins, ties = new.ties, losses = new.losses,
          scored = new.scored, firsts = new.firsts, misses = new.misses, "freeAt" = new."freeAt",
          "recentOpponentIds" = new."recentOpponentIds"
        FROM json_populate_recordset(NULL::"Entrant", ${JSON.stringify(entrants)}::json) new
        WHERE e."tournamentId" = ${tournamentId} AND e."userId" = new."userId"`,
      );
    });
    // Where a tiebreak depends on others, a player's own totals do not tell their rank.
    if (isStored && !tiebreaksOf(this.tournament).needsOpposition)
      this.progress.totals = entrants.map(({ userId, active, wins, ties, losses, scored }) => ({
        userId,
        active,
        wins,
        ties,
        losses,
        scored,
      }));
  }

  private tally(entrant: Entrant, game: OpenGame, verdict: Verdict, now: number): Entrant {
    const seat = SEATS.find((each) => playersOf(game)[each] === entrant.userId);
    if (seat === undefined) return entrant;
    const tally = tallied(entrant, game, seat, verdict);
    const restMs = entrant.user.kind === 'bot' ? 0 : REST_MS;
    return {
      ...entrant,
      ...tally,
      active: entrant.active && tally.misses < FORMATS[this.tournament.format].missesToWithdraw,
      freeAt: game.matchId === null ? entrant.freeAt : new Date(now + restMs),
    };
  }
}
