import { GAME_NAMES } from '../../../games/registry';
import { INITIAL_ELO } from '../../../match/elo';
import { RIVALS_TO_RANK } from '../../../protocol/limits';
import type {
  HeadToHead,
  Leaderboard,
  LeaderboardQuery,
  PastMatchPage,
  PastMatchQuery,
  Profile,
  RatingChart,
  Ratings,
} from '../../../protocol/players';
import { ok, type Result } from '../../../protocol/refusal';
import { onlineSince } from '../../people/presence/presence';
import { findUser, findWithOpponent, USER_FIELDS } from '../../people/users/users';
import { allPages } from '../../platform/db/cursor';
import type { UserData } from '../../platform/duties/duties';
import { listPastMatches } from '../../play/match-state/past-matches';
import { withScores } from '../../play/match-state/scores';
import { presentClimb } from '../../play/ratings/climbs';
import type { Feature, Needs } from '../feature';
import { findGame } from './find-game';
import { readHeadToHead } from './head-to-head';
import { readLeaderboard } from './leaderboards';
import { withHistories } from './past-histories';
import { readChart, readRatings, type LedgerKey } from './ratings';

/** What anyone may read of a player: their record, ratings and past matches, and the leaderboards. */
export class Profiles implements Feature {
  readonly jobs = [];
  readonly userData: UserData = {
    Rating: {
      erase: 'It shows under no name.',
      export: async (userId) => ({ player: await this.profileOf(userId) }),
    },
    RatingChange: {
      erase: 'Shared matches show it.',
      // The other entries go with their matches.
      export: async (userId) => ({
        adjustments: await this.needs.db.ratingChange.findMany({
          where: { userId, matchId: null },
          select: { game: true, reason: true, before: true, after: true },
        }),
      }),
    },
    Match: {
      erase: 'It is the opponent’s match too.',
      export: (userId) => ({ matches: allPages((cursor) => this.matchesWithSteps(userId, cursor)) }),
    },
  };

  constructor(private readonly needs: Needs<'db' | 'log' | 'now' | 'presence'>) {}

  read(name: string): Promise<Result<{ player: Profile }>> {
    return this.ofPlayer(name, async (id) => ({ player: await this.profileOf(id) }));
  }

  async pastMatches(name: string, query: PastMatchQuery): Promise<Result<PastMatchPage>> {
    const found = await findWithOpponent(this.needs.db, name, query.opponent);
    if (!found.ok) return found;
    const { user, opponent } = found.value;
    const { matches, next } = await listPastMatches(
      this.needs.db,
      { userId: user.id, opponentId: opponent?.id },
      query,
    );
    return ok({ matches: await withScores(this.needs, matches), next });
  }

  async headToHead(name: string, opponentName: string): Promise<Result<HeadToHead>> {
    const { db } = this.needs;
    const [user, opponent] = await Promise.all([findUser(db, name), findUser(db, opponentName)]);
    if (!user.ok) return user;
    return opponent.ok ? ok(await readHeadToHead(db, [user.value, opponent.value])) : opponent;
  }

  ratings(subject: { name: string; game: string }, cursor?: number): Promise<Result<Ratings>> {
    return this.ofLedger(subject, (key) => readRatings(this.needs.db, key, cursor));
  }

  chart(subject: { name: string; game: string }): Promise<Result<RatingChart>> {
    return this.ofLedger(subject, (key) => readChart(this.needs.db, key));
  }

  async leaderboard(
    name: string,
    query: LeaderboardQuery,
    userId: string | null,
  ): Promise<Result<Leaderboard>> {
    const game = findGame(name);
    return game.ok ? ok(await readLeaderboard(this.needs.db, game.value, query, userId)) : game;
  }

  private async ofPlayer<T>(name: string, read: (id: string) => Promise<T>): Promise<Result<T>> {
    const user = await findUser(this.needs.db, name);
    return user.ok ? ok(await read(user.value.id)) : user;
  }

  private async ofLedger<T>(
    subject: { name: string; game: string },
    read: (key: LedgerKey) => Promise<T>,
  ): Promise<Result<T>> {
    const game = findGame(subject.game);
    return game.ok ? this.ofPlayer(subject.name, (userId) => read({ userId, game: game.value })) : game;
  }

  private async profileOf(id: string): Promise<Profile> {
    const { name, kind, createdAt, seenAt, bannedAt, ratings, climbs, ownedBy } =
      await this.needs.db.user.findUniqueOrThrow({
        where: { id },
        include: { ratings: true, climbs: true, ownedBy: { select: { owner: { select: USER_FIELDS } } } },
      });
    const records = GAME_NAMES.map((game) => {
      const row = ratings.find((rating) => rating.game === game);
      const { elo = INITIAL_ELO, games = 0, wins = 0, losses = 0, ties = 0, rivals = [] } = row ?? {};
      const climb = climbs.find((each) => each.game === game);
      const computer = climb && presentClimb(game, climb);
      return { game, elo, games, wins, losses, ties, rivalsNeeded: RIVALS_TO_RANK - rivals.length, computer };
    });
    return {
      id,
      name,
      kind,
      joinedAt: createdAt.toISOString(),
      isOnline: this.needs.presence.latest({ id, seenAt }) > onlineSince(this.needs).getTime(),
      isBanned: bannedAt !== null,
      owner: ownedBy?.owner ?? null,
      records,
    };
  }

  private async matchesWithSteps(
    userId: string,
    cursor?: string,
  ): Promise<[AsyncIterable<object>, string | null]> {
    const { matches, next } = await listPastMatches(this.needs.db, userId, { cursor });
    return [withHistories(this.needs.db, matches, userId), next];
  }
}
