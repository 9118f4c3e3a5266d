import type { RpsView } from '@/lib/games/rps/game';
import type { RpsOptions } from '@/lib/games/rps/rules';
import { defineGameUi } from '../../game-kit/game-ui';
import { Art } from './art';
import { Figure } from './figure';
import { Glimpse } from './glimpse';
import { OptionsFields } from './options';
import { OptionsSummary } from './options-summary';

export const rps = defineGameUi<RpsOptions, RpsView>({
  Art,
  OptionsFields,
  OptionsSummary,
  Glimpse,
  Figure,
  isSimultaneous: true,
});
