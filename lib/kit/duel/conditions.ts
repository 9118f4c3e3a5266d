/** What all the games of a duel or a league have in common. */
import { RANDOM_OPENING } from '../../games/opening';
import { openingLists } from '../../games/opening-lists';
import { shuffled } from '../../games/random';
import { games, type GameName } from '../../games/registry';
import { perMoveClock, type ClockSettings } from '../../match/state';
import { UsageError } from '../base/errors';
import { randomFrom } from '../base/seeds';
import { causeOf } from '../base/text';
import { centred } from '../reversi/wide-openings';

export interface Conditions {
  game: GameName;
  clock: ClockSettings | null;
  /** The options of a pair of games, counted from 0, with its opening. */
  optionsOf(pair: number): object;
}

export interface ConditionFlags {
  game: GameName;
  option?: Record<string, unknown>;
  moveTime?: number;
  seed: string;
}

/** A game that has a list of openings goes through it in the seed's order, unless `opening` says otherwise. */
export function readConditions({ game, option = {}, moveTime, seed }: ConditionFlags): Conditions {
  const { opening = RANDOM_OPENING, ...others } = option;
  const list = opening === RANDOM_OPENING ? openingLists[game] : undefined;
  const parsed = games[game].options.safeParse(list ? others : option);
  if (!parsed.success) throw new UsageError(`These are not options of ${game}: ${causeOf(parsed.error)}`);

  const options = parsed.data;
  const openings = shuffled(list ?? [], randomFrom(seed));
  return {
    game,
    clock: moveTime === undefined ? null : perMoveClock(moveTime),
    optionsOf(pair): object {
      const drawn = openings[pair % openings.length];
      return drawn === undefined ? options : { ...options, opening: centred(drawn, options) };
    },
  };
}
