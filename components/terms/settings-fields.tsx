import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DEFAULT_AI_LEVEL } from '@/lib/games/ai';
import { hasGivenOpening } from '@/lib/games/opening';
import type { Settings } from '@/lib/protocol/settings';
import { FIRST_RULES } from '@/lib/room/first';
import { atLevel } from '@/lib/room/at-level';
import { levelOf } from '@/lib/room/origin';
import { whyNeverRated } from '@/lib/room/rated';
import { LevelField } from '../game-kit/level-field';
import { gameUis } from '../games/registry';
import { Choice } from '../ui/choice';
import { Toggle } from '../ui/toggle';
import { ClockFields } from './clock-fields';

interface Props {
  settings: Settings;
  canPass: boolean;
  /** False where the opponent is a particular person. */
  offersComputer: boolean;
  onChange: (settings: Settings) => void;
}

export function SettingsFields({ settings, canPass, offersComputer, onChange }: Props): ReactNode {
  const t = useTranslations('newRoom');
  const { OptionsFields, isSimultaneous } = gameUis[settings.game];
  const level = levelOf(settings);
  const change = (part: Partial<Settings>): void => onChange({ ...settings, ...part });

  return (
    <>
      {offersComputer && (
        <Choice
          label={t('opponent')}
          values={['friend', 'computer'] as const}
          value={level === null ? 'friend' : 'computer'}
          describe={(kind) => t(`opponents.${kind}`)}
          onChange={(kind) =>
            change(kind === 'computer' ? atLevel(DEFAULT_AI_LEVEL) : { ...atLevel(null), rated: true })
          }
        />
      )}
      {level !== null && (
        <LevelField game={settings.game} level={level} onChange={(next) => change(atLevel(next))} />
      )}
      <OptionsFields options={settings.options} onChange={(options) => change({ options })} />
      <ClockFields clock={settings.clock} canPass={canPass} onChange={(clock) => change({ clock })} />
      {!isSimultaneous && (
        <Choice
          // Given moves can leave either side to move.
          label={t(hasGivenOpening(settings.options) ? 'firstSeat' : 'first')}
          values={FIRST_RULES}
          value={settings.first}
          describe={(rule) => t(`firstRules.${rule}`)}
          onChange={(first) => change({ first })}
        />
      )}
      {whyNeverRated(settings) === null && (
        <Toggle label={t('rated')} checked={settings.rated} onChange={(rated) => change({ rated })} />
      )}
      <Toggle
        label={t('listed')}
        checked={settings.visibility === 'public'}
        onChange={(listed) => change({ visibility: listed ? 'public' : 'unlisted' })}
      />
    </>
  );
}
