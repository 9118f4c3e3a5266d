import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SIZES } from '@/lib/games/reversi/board';
import type { ReversiOptions } from '@/lib/games/reversi/game';
import { Choice } from '../../ui/choice';
import type { OptionsProps } from '../../game-kit/game-ui';

export function OptionsFields({ options, onChange }: OptionsProps<ReversiOptions>): ReactNode {
  const t = useTranslations('games.reversi');
  return (
    <Choice
      label={t('board')}
      values={SIZES}
      value={options.size}
      describe={(size) => t('size', { size })}
      onChange={(size) => onChange({ size })}
    />
  );
}
