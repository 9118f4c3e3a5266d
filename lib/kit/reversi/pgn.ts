import type { ReversiOptions } from '../../games/reversi/game';
import type { EarlyEnd } from '../../games/reversi/records/record';
import { writePgn } from '../../games/reversi/records/write-pgn';
import type { FaultKind } from '../base/errors';
import type { PlayedGame } from '../base/played-game';

const ENDINGS: Record<FaultKind, EarlyEnd['reason']> = {
  crash: 'abandoned',
  illegal: 'abandoned',
  timeout: 'timeout',
  resignation: 'surrender',
};

export function pgnOf({ number, options, players, actions, forfeit }: PlayedGame): string {
  const { size, opening = '' } = options as ReversiOptions;
  return writePgn({
    size,
    moves: opening + actions.map(({ action }) => (action as { cell: string }).cell).join(''),
    names: players,
    ending: forfeit ? { loser: forfeit.seat, reason: ENDINGS[forfeit.kind] } : undefined,
    tags: {
      Event: 'Duel',
      Round: String(number),
      ...(forfeit && { Forfeit: `${players[forfeit.seat]} ${forfeit.reason}` }),
    },
  });
}
