import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { DAY_MS, HOUR_MS } from '@/lib/match/durations';
import { MOST_DAYS_AHEAD } from '@/lib/protocol/tournament-terms';
import { Choice } from '../../ui/choice';
import { Field } from '../../ui/field';
import { ownTimeZone } from '../../ui/local-time';
import { Toggle } from '../../ui/toggle';
import { localValue, type DraftProps } from './draft';

const STARTS = [2, 5, 15, 'date'] as const;

export function StartFields({ draft: { start, weekly }, change }: DraftProps): ReactNode {
  const t = useTranslations('tournament.form');
  const [now] = useState(() => Date.now());
  const timeZone = ownTimeZone();
  const tomorrow = localValue(now + DAY_MS + HOUR_MS).replace(/\d\d$/, '00');
  return (
    <>
      <Choice<number | 'date'>
        label={t('start')}
        values={STARTS}
        value={typeof start === 'number' ? start : 'date'}
        describe={(each) => (each === 'date' ? t('onDate') : t('inMinutes', { minutes: each }))}
        onChange={(each) => change({ start: each === 'date' ? tomorrow : each })}
      />
      {typeof start === 'string' && (
        <Field
          type="datetime-local"
          label={t('date', { timeZone })}
          min={localValue(now)}
          max={localValue(now + MOST_DAYS_AHEAD * DAY_MS)}
          value={start}
          onChange={({ target }) => change({ start: target.value })}
        />
      )}
      <Toggle
        label={t('weekly')}
        checked={weekly !== null}
        onChange={(isOn) => change({ weekly: isOn ? { timeZone } : null })}
      />
      {weekly && <p className="text-sm text-muted">{t('aboutWeekly', weekly)}</p>}
    </>
  );
}
