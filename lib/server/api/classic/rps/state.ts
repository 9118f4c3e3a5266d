import type { RpsAction } from '../../../../games/rps/game';
import { roundWinner, type Hand } from '../../../../games/rps/rules';
import { opponent, type Pair } from '../../../../games/seat';
import type { HistoryEntry } from '../../../../match/history';
import { classicText } from '../common/wording';

/** The state of a game that both have joined, from a spectator's history, which hides a lone throw. */
export function describeGame(names: Pair<string>, history: readonly HistoryEntry[]): object {
  const [first, last] = history.flatMap(({ seat, action }) =>
    seat === null || !action ? [] : [{ seat, name: names[seat], hand: (action as Partial<RpsAction>).hand }],
  );
  if (!first) return { gameState: classicText('rps.joined') };
  if (!first.hand || !last?.hand) return { gameState: classicText('rps.firstMove'), firstMoveBy: first.name };

  const hands: Pair<Hand> = first.seat === 0 ? [first.hand, last.hand] : [last.hand, first.hand];
  const moves: Pair<string> = [hands[0].toUpperCase(), hands[1].toUpperCase()];
  const winner = roundWinner(hands);
  const gameResult =
    winner === null
      ? classicText('rps.tie', { move: moves[0] })
      : classicText('rps.won', {
          winner: names[winner],
          winning: moves[winner],
          loser: names[opponent(winner)],
          losing: moves[opponent(winner)],
        });
  return {
    gameState: classicText('rps.ended'),
    gameResult,
    firstMoveBy: classicText('rps.madeBy', { name: first.name, move: moves[first.seat] }),
    lastMoveBy: classicText('rps.madeBy', { name: last.name, move: moves[last.seat] }),
    winner: winner === null ? null : names[winner],
  };
}
