import type { ReversiOptions, ReversiView } from '@/lib/games/reversi/game';
import { LEARN_PATH, LOCAL_PLAY_PATH } from '@/lib/protocol/links';
import { defineGameUi } from '../../game-kit/game-ui';
import { Art } from './art';
import { ANALYSIS_PATH } from './paths';
import { Figure } from './figure';
import { Glimpse } from './glimpse';
import { OptionsFields } from './options';
import { OptionsSummary } from './options-summary';
import { Side } from './side-sign';

export const reversi = defineGameUi<ReversiOptions, ReversiView>({
  analysisPath: ANALYSIS_PATH,
  lessonsPath: LEARN_PATH,
  localPath: LOCAL_PLAY_PATH,
  Art,
  OptionsFields,
  OptionsSummary,
  Side,
  Glimpse,
  Figure,
});
