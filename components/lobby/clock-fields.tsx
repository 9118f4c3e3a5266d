import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TIMEOUT_RULES, type ClockSettings } from '@/lib/match/state';
import { Choice } from '../ui/choice';

const NO_CLOCK = 0;
const MINUTES = [NO_CLOCK, 1, 3, 5, 10, 15, 30];
const INCREMENTS = [0, 2, 5, 10, 30];

interface Props {
  clock: ClockSettings | null;
  canPass: boolean;
  onChange: (clock: ClockSettings | null) => void;
}

export function ClockFields({ clock, canPass, onChange }: Props): ReactNode {
  const t = useTranslations('newRoom');
  const rest = clock ?? { incrementSeconds: 0, onTimeout: canPass ? 'pass' : 'lose' };
  return (
    <>
      <Choice
        label={t('minutes')}
        values={MINUTES}
        value={(clock?.initialSeconds ?? NO_CLOCK) / 60}
        describe={(minutes) => (minutes === NO_CLOCK ? t('noClock') : String(minutes))}
        onChange={(minutes) =>
          onChange(minutes === NO_CLOCK ? null : { ...rest, initialSeconds: minutes * 60 })
        }
      />
      {clock && (
        <Choice
          label={t('increment')}
          values={INCREMENTS}
          value={clock.incrementSeconds}
          describe={String}
          onChange={(incrementSeconds) => onChange({ ...clock, incrementSeconds })}
        />
      )}
      {clock && canPass && (
        <Choice
          label={t('onTimeout')}
          values={TIMEOUT_RULES}
          value={clock.onTimeout}
          describe={(rule) => t(`timeoutRules.${rule}`)}
          onChange={(onTimeout) => onChange({ ...clock, onTimeout })}
        />
      )}
    </>
  );
}
