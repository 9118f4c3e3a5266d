import { GAME_NAMES } from '../../../games/registry';
import { INITIAL_ELO } from '../../../match/elo';
import { RIVALS_TO_RANK } from '../../../protocol/limits';
import type { Profile } from '../../../protocol/players';
import { ok, type Result } from '../../../protocol/refusal';
import type { Context } from '../../platform/platform';
import { onlineSince } from '../../people/presence/presence';
import { findUser } from '../../people/users/users';

export async function profileOf(context: Context, id: string): Promise<Profile> {
  const { name, kind, createdAt, seenAt, bannedAt, ratings } = await context.db.user.findUniqueOrThrow({
    where: { id },
    include: { ratings: true },
  });
  const records = GAME_NAMES.map((game) => {
    const row = ratings.find((rating) => rating.game === game);
    const { elo = INITIAL_ELO, games = 0, wins = 0, losses = 0, ties = 0, rivals = [] } = row ?? {};
    return { game, elo, games, wins, losses, ties, rivalsNeeded: RIVALS_TO_RANK - rivals.length };
  });
  return {
    id,
    name,
    kind,
    joinedAt: createdAt.toISOString(),
    isOnline: seenAt !== null && seenAt > onlineSince(context),
    isBanned: bannedAt !== null,
    records,
  };
}

export async function readProfile(context: Context, name: string): Promise<Result<{ player: Profile }>> {
  const user = await findUser(context.db, name);
  return user.ok ? ok({ player: await profileOf(context, user.value.id) }) : user;
}
