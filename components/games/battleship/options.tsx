import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { BattleshipOptions } from '@/lib/games/battleship/rules';
import { Toggle } from '../../ui/toggle';
import type { OptionsProps } from '../../game-kit/game-ui';

const SWITCHES = ['touching', 'shootAgain', 'nameOnHit'] as const;

export function OptionsFields({ options, onChange }: OptionsProps<BattleshipOptions>): ReactNode {
  const t = useTranslations('games.battleship.options');
  return SWITCHES.map((name) => (
    <Toggle
      key={name}
      label={t(name)}
      checked={options[name]}
      onChange={(on) => onChange({ ...options, [name]: on })}
    />
  ));
}
