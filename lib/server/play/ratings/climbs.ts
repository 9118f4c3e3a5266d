import type { GameName } from '../../../games/registry';
import { SEATS } from '../../../games/seat';
import { afterAttempt, helpIn, levelAfter, type Climb, type Help } from '../../../match/climb';
import type { MatchResult } from '../../../match/state';
import { hasProfile } from '../../../protocol/user';
import { levelOf } from '../../../room/origin';
import type { Alongside, Transaction } from '../../platform/db/db';
import type { Climb as ClimbRow } from '../../platform/db/generated/client';
import type { LiveMatch } from '../match-state/live-match';

export function presentClimb(game: GameName, row?: ClimbRow | null): Climb {
  const { level, beaten = [], wins = 0, losses = 0, ties = 0 } = row ?? {};
  return { level: level ?? levelAfter(game, beaten), beaten, wins, losses, ties };
}

export async function readClimb(db: Transaction, userId: string, game: GameName): Promise<Climb> {
  return presentClimb(game, await db.climb.findUnique({ where: { userId_game: { userId, game } } }));
}

export async function readHelp(db: Transaction, { id, settings, log }: LiveMatch): Promise<Help | null> {
  return helpIn(settings.options, log, (await db.match.count({ where: { id, hinted: true } })) > 0);
}

/**
 * What a result against the built-in opponent writes after its last step, in the same transaction. That step's statement
 * has locked the match and the player's rating, so no hint and no other result can come in between.
 */
export function postClimb(match: LiveMatch, { winner, reason }: MatchResult): Alongside[] {
  const { players, settings } = match;
  const level = levelOf(settings);
  const seat = SEATS.find((each) => hasProfile(players[each]));
  if (level === null || seat === undefined) return [];

  const key = { userId: players[seat].id, game: settings.game };
  const outcome = winner === null ? 'tie' : winner === seat ? 'won' : 'lost';
  const write: Alongside = async (tx) => {
    const help = await readHelp(tx, match);
    const before = await readClimb(tx, key.userId, key.game);
    const after = afterAttempt(key.game, before, {
      level,
      outcome,
      help,
      isAbandoned: reason === 'abandoned',
    });
    await tx.climb.upsert({ where: { userId_game: key }, create: { ...key, ...after }, update: after });
  };
  return [write];
}
