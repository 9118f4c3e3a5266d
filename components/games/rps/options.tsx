import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RpsOptions } from '@/lib/games/rps/rules';
import { Choice } from '../../ui/choice';
import type { OptionsProps } from '../../game-kit/game-ui';

const FORMATS = ['bestOf', 'rounds'] as const;
const LENGTHS = { bestOf: [1, 3, 5, 7, 11], rounds: [3, 5, 10, 20, 50] };
const DEFAULTS = { bestOf: { bestOf: 3 }, rounds: { rounds: 10 } };

export function OptionsFields({ options, onChange }: OptionsProps<RpsOptions>): ReactNode {
  const t = useTranslations('games.rps');
  const format = 'rounds' in options ? 'rounds' : 'bestOf';
  return (
    <>
      <Choice
        label={t('format')}
        values={FORMATS}
        value={format}
        describe={(each) => t(`formats.${each}`)}
        onChange={(each) => onChange(DEFAULTS[each])}
      />
      <Choice
        label={t('length')}
        values={LENGTHS[format]}
        value={'rounds' in options ? options.rounds : options.bestOf}
        describe={String}
        onChange={(count) => onChange(format === 'rounds' ? { rounds: count } : { bestOf: count })}
      />
    </>
  );
}
