import type { Shot } from '../../../../games/battleship/shot';
import { opponent, SEATS, type Seat } from '../../../../games/seat';
import type { Transaction } from '../../../platform/db/db';
import { localeOfUser } from '../../../platform/language/stored';
import { TRANSLATORS } from '../../../platform/language/wording';
import { playersOf, watchUrl, type StartedGame } from '../common/games';
import { IDLE_DAYS } from '../common/idle-days';
import type { ClassicNeeds } from '../common/needs';
import { pointOf } from './vocabulary';

type Topic = 'turn' | 'end' | 'reminder';

/** A letter links to the public page and never holds the game's key. */
async function post(
  needs: ClassicNeeds,
  tx: Transaction,
  game: StartedGame,
  seat: Seat,
  topic: Topic,
  facts: Record<string, string | number>,
): Promise<void> {
  const players = playersOf(game);
  const { user, email, mailed } = players[seat];
  if (email === null || !mailed) return;

  const locale = await localeOfUser(tx, user.id);
  const t = TRANSLATORS[locale];
  const ship = t('mail.classic.ship', { ship: facts.ship ?? '' });
  const values = { ...facts, ship, opponent: players[opponent(seat)].user.name };
  const news = t(`mail.classic.${topic}.text`, values);
  await needs.mailer.post(tx, {
    address: email,
    // Anyone can start a game against a name.
    kind: game.madeById === user.id || !needs.limits.enabled ? 'wanted' : 'unasked',
    isRoutine: topic === 'turn',
    locale,
    subject: t(`mail.classic.${topic}.subject`, values),
    text: t('mail.classic.letter', {
      name: user.name,
      news,
      link: watchUrl(game, needs.ownUrl),
    }),
  });
}

export function postShot(
  needs: ClassicNeeds,
  tx: Transaction,
  game: StartedGame,
  to: Seat,
  { cell, result, ship }: Shot,
): Promise<void> {
  return post(needs, tx, game, to, 'turn', {
    ...pointOf(cell),
    result,
    ship: ship ?? '',
  });
}

/** Posting may lock an address, so every transaction takes the two in one order. */
function inLockOrder(game: StartedGame, seats: readonly Seat[]): Seat[] {
  const address = (seat: Seat): string => playersOf(game)[seat].email ?? '';
  return seats.toSorted((a, b) => address(a).localeCompare(address(b)));
}

export async function postReminders(
  needs: ClassicNeeds,
  tx: Transaction,
  game: StartedGame,
  to: readonly Seat[],
): Promise<void> {
  for (const seat of inLockOrder(game, to))
    await post(needs, tx, game, seat, 'reminder', { days: IDLE_DAYS.battleship });
}

export async function postEnding(
  needs: ClassicNeeds,
  tx: Transaction,
  game: StartedGame,
  winner: Seat,
): Promise<void> {
  for (const seat of inLockOrder(game, SEATS)) {
    await post(needs, tx, game, seat, 'end', { outcome: seat === winner ? 'won' : 'lost' });
  }
}
