import { figuresOf, SAMPLE } from '../../../games/reversi/fair-play';
import { bySeat } from '../../../games/seat';
import { INITIAL_ELO } from '../../../match/elo';
import type { FairPlaySample, MatchFigures, Sampled } from '../../../protocol/games/reversi-fair-play';
import { mapResult, ok, refuse, type Result } from '../../../protocol/refusal';
import { isId } from '../../platform/base/ids';
import { inTurn } from '../../platform/base/slices';
import type { Rating } from '../../platform/db/generated/client';
import { latestMatches } from '../../play/match-state/past-matches';
import type { Needs } from '../feature';
import { matchRecord } from './match-record';
import type { Reviews } from './reviews';

const game = 'reversi';

/**
 * Picks the games by which a moderator judges a player, and gives each one's figures from the coach's review. As with any
 * review, a request scores a few positions in a thread, and the work stops when its reader leaves.
 */
export class FairPlay {
  constructor(
    private readonly needs: Needs<'db' | 'matchStore'>,
    private readonly reviews: Reviews,
  ) {}

  async sample(userId: string): Promise<Result<FairPlaySample>> {
    const { db } = this.needs;
    const user =
      isId(userId) &&
      (await db.user.findUnique({ where: { id: userId }, select: { ratings: { where: { game } } } }));
    if (!user) return refuse('player-not-found');
    const games = await this.ratedGamesOf(userId);
    const sample: FairPlaySample = { games, peerGames: [], peerRatings: [] };
    if (games.length === 0) return ok(sample);

    for (const peer of await this.nearestTo(userId, user.ratings[0]?.elo ?? INITIAL_ELO)) {
      // Anyone plays worse against an engine, which would widen the gap.
      const theirs = (await inTurn(() => this.ratedGamesOf(peer.userId)))
        .filter(({ match, isDaily }) => !isDaily && match.players.every(({ id }) => id !== userId))
        .slice(0, SAMPLE.gamesOfPeer);
      if (theirs.length === 0) continue;
      sample.peerGames.push(...theirs);
      if (sample.peerRatings.push(peer.elo) === SAMPLE.peers) break;
    }
    return ok(sample);
  }

  /** The engine's guard holds for a moderator too. */
  async advance(moderatorId: string, matchId: string): Promise<Result<MatchFigures>> {
    const match = await this.needs.matchStore.read(matchId);
    if (!match.ok) return match;
    if (match.value.settings.game !== game) return refuse('not-reversi');
    if (match.value.state.status === 'playing') return refuse('match-unfinished');
    const record = matchRecord(match.value);
    return mapResult(await this.reviews.advance(moderatorId, record), ({ done, positions }) => ({
      figures: done ? bySeat((seat) => figuresOf(record, positions, seat)) : null,
    }));
  }

  private async ratedGamesOf(userId: string): Promise<Sampled[]> {
    const isRated = {
      OR: [
        { player0Id: userId, unrated0: null },
        { player1Id: userId, unrated1: null },
      ],
    };
    return (await latestMatches(this.needs.db, userId, [game], isRated, SAMPLE.games)).map((match) => ({
      match,
      seat: match.players[0].id === userId ? 0 : 1,
      isDaily: match.settings.clock?.daysPerMove !== undefined,
    }));
  }

  /** People who are not banned, nearest first, and twice as many as are needed. Each query walks one stretch of an index. */
  private async nearestTo(userId: string, elo: number): Promise<Rating[]> {
    const take = 2 * SAMPLE.peers;
    const sides = [
      { range: { gte: elo }, order: 'asc' },
      { range: { lt: elo }, order: 'desc' },
    ] as const;
    const found: Rating[] = [];
    for (const board of ['member', null] as const) {
      for (const { range, order } of sides) {
        const user = {
          id: { not: userId },
          kind: { in: ['member' as const, 'guest' as const] },
          bannedAt: null,
        };
        const where = { game, board, elo: range, games: { gt: 0 }, user };
        found.push(
          ...(await inTurn(() => this.needs.db.rating.findMany({ where, orderBy: { elo: order }, take }))),
        );
      }
    }
    return found.sort((a, b) => Math.abs(a.elo - elo) - Math.abs(b.elo - elo)).slice(0, take);
  }
}
