import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { RANDOM_OPENING } from '@/lib/games/opening';
import type { ReversiOptions } from '@/lib/games/reversi/game';
import type { OptionsProps } from '../../game-kit/game-ui';
import { Choice } from '../../ui/choice';
import { Field } from '../../ui/field';
import { SizeField } from './size-field';

/** What each way to start sets `opening` to at first. */
const OPENINGS = { usual: undefined, random: RANDOM_OPENING, given: '' };
const STARTS = ['usual', 'random', 'given'] as const;

export function OptionsFields({
  options: { size, opening },
  onChange,
}: OptionsProps<ReversiOptions>): ReactNode {
  const t = useTranslations('openings');
  const start = STARTS.find((each) => OPENINGS[each] === opening) ?? 'given';
  return (
    <>
      <SizeField
        size={size}
        onChange={(next) => onChange({ size: next, opening: start === 'given' ? opening : undefined })}
      />
      <Choice
        label={t('label')}
        values={STARTS.filter((each) => each !== 'random' || size === 8)}
        value={start}
        describe={(each) => t(`starts.${each}`)}
        onChange={(each) => onChange({ size, opening: OPENINGS[each] })}
      />
      {start === 'given' && (
        <Field
          label={t('moves')}
          placeholder={size === 8 ? 'f5 d6 c3' : undefined}
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          value={opening}
          onChange={({ target }) => onChange({ size, opening: target.value })}
        />
      )}
      {start !== 'usual' && <p className="text-sm text-muted">{t(`about.${start}`)}</p>}
    </>
  );
}
