import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { dailyClock, perMoveClock, refills, TIMEOUT_RULES, type ClockSettings } from '@/lib/match/state';
import { Choice } from '../ui/choice';

const KINDS = ['none', 'minutes', 'seconds', 'days'] as const;
const DAYS = [1, 2, 3, 7, 14];
const DEFAULT_DAYS = 3;
const SECONDS = [1, 2, 5, 10, 30, 60];
const DEFAULT_SECONDS = 10;
const DEFAULT_MINUTES = 5;
const MINUTES = [1, 3, 5, 10, 15, 30];
const INCREMENTS = [0, 2, 5, 10, 30];

interface Props {
  clock: ClockSettings | null;
  canPass: boolean;

  onChange: (clock: ClockSettings | null) => void;
}

export function ClockFields({ clock, canPass, onChange }: Props): ReactNode {
  const t = useTranslations('newRoom');
  const days = clock?.daysPerMove;
  const seconds = clock?.secondsPerMove;
  const hasMinutes = clock !== null && !refills(clock);
  const rest = hasMinutes
    ? clock
    : {
        initialSeconds: DEFAULT_MINUTES * 60,
        incrementSeconds: 0,
        onTimeout: canPass ? ('pass' as const) : ('lose' as const),
      };
  const clocks = {
    none: null,
    minutes: rest,
    seconds: perMoveClock(seconds ?? DEFAULT_SECONDS),
    days: dailyClock(days ?? DEFAULT_DAYS),
  };
  return (
    <>
      <Choice
        label={t('clock')}
        values={KINDS}
        value={days ? 'days' : seconds ? 'seconds' : clock ? 'minutes' : 'none'}
        describe={(kind) => t(`clocks.${kind}`)}
        onChange={(kind) => onChange(clocks[kind])}
      />
      {seconds && (
        <Choice
          label={t('seconds')}
          values={SECONDS}
          value={seconds}
          describe={String}
          onChange={(count) => onChange(perMoveClock(count))}
        />
      )}
      {days && (
        <Choice
          label={t('days')}
          values={DAYS}
          value={days}
          describe={String}
          onChange={(count) => onChange(dailyClock(count))}
        />
      )}
      {hasMinutes && (
        <Choice
          label={t('minutes')}
          values={MINUTES}
          value={clock.initialSeconds / 60}
          describe={String}
          onChange={(minutes) => onChange({ ...clock, initialSeconds: minutes * 60 })}
        />
      )}
      {hasMinutes && (
        <Choice
          label={t('increment')}
          values={INCREMENTS}
          value={clock.incrementSeconds}
          describe={String}
          onChange={(incrementSeconds) => onChange({ ...clock, incrementSeconds })}
        />
      )}
      {hasMinutes && canPass && (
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
