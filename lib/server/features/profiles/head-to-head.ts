import { GAME_NAMES } from '../../../games/registry';
import type { Pair } from '../../../games/seat';
import { sum } from '../../../games/sum';
import { estimate } from '../../../match/margin';
import type { HeadToHead } from '../../../protocol/players';
import type { User } from '../../../protocol/resources';
import type { Db } from '../../platform/db/db';
import { seatsOf } from '../../play/match-state/past-matches';

export async function readHeadToHead(db: Db, players: Pair<User>): Promise<HeadToHead> {
  const [{ id }, opponent] = players;
  const groups = await db.match.groupBy({
    by: ['game', 'player0Id', 'winner'],
    where: { status: 'over', OR: seatsOf({ userId: id, opponentId: opponent.id }) },
    _count: true,
  });
  const pointsIn = ({ player0Id, winner }: (typeof groups)[number]): number =>
    winner === null ? 0.5 : Number((winner === 0) === (player0Id === id));

  const records = GAME_NAMES.map((game) => {
    const series = groups
      .filter((group) => group.game === game)
      .map((group) => ({ games: 1, points: pointsIn(group), times: group._count }));
    const count = (wanted: number): number =>
      sum(series, ({ points, times }) => (points === wanted ? times : 0));
    const found = estimate(series);
    return {
      game,
      wins: count(1),
      losses: count(0),
      ties: count(0.5),
      elo: found && Math.round(found.elo),
      margin: found && Math.round(found.margin),
    };
  });
  return { players, records };
}
