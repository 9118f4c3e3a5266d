import type { BattleshipView } from '@/lib/games/battleship/game';
import type { BattleshipOptions } from '@/lib/games/battleship/rules';
import { defineGameUi } from '../../game-kit/game-ui';
import { Art } from './art';
import { Figure } from './figure';
import { Glimpse } from './glimpse';
import { OptionsFields } from './options';
import { OptionsSummary } from './options-summary';

export const battleship = defineGameUi<BattleshipOptions, BattleshipView>({
  soloPath: '/solo/battleship',
  Art,
  OptionsFields,
  OptionsSummary,
  Glimpse,
  Figure,
});
