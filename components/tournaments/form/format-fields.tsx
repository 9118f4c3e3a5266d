import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { DEFAULT_TERMS, MOST_ARENA_MINUTES } from '@/lib/protocol/tournament-terms';
import { FORMAT_NAMES, FORMATS } from '@/lib/tournament/formats';
import { MOST_GAMES_PER_PAIR } from '@/lib/tournament/round-robin';
import { MOST_ROUNDS } from '@/lib/tournament/swiss';
import { Choice } from '../../ui/choice';
import { NumberField } from '../../ui/number-field';
import type { DraftProps } from './draft';

const RESTS = [0, 10, 30, 120, 600, 86_400];
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function RestField({
  seconds,
  onChange,
}: {
  seconds: number;
  onChange: (seconds: number) => void;
}): ReactNode {
  const t = useTranslations('tournament.form');
  const format = useFormatter();
  // The API takes any rest, and the form must be able to leave it as it is.
  const [values] = useState([...new Set([...RESTS, seconds])].sort((a, b) => a - b));
  function describe(rest: number): string {
    const [unit, size] = UNITS.find(([, each]) => rest > 0 && rest % each === 0) ?? ['second', 1];
    return format.number(rest / size, { style: 'unit', unit, unitDisplay: 'narrow' });
  }
  return <Choice label={t('rest')} values={values} value={seconds} describe={describe} onChange={onChange} />;
}

export function FormatFields({ draft, change, isOpen }: DraftProps): ReactNode {
  const t = useTranslations('tournament');
  const { isTimed, hasRounds, hasSeries } = FORMATS[draft.format];
  const count = (term: 'minutes' | 'rounds' | 'gamesPerPair', max: number): ReactNode =>
    isOpen(term) && (
      <NumberField
        label={t(`form.${term}`)}
        min={1}
        max={max}
        initial={draft[term] ?? undefined}
        onChange={(value) => change({ [term]: value })}
      />
    );
  return (
    <>
      {isOpen('format') && (
        <>
          <Choice
            label={t('form.format')}
            values={FORMAT_NAMES}
            value={draft.format}
            describe={(format) => t(`formats.${format}`)}
            onChange={(format) =>
              change({
                format,
                ...(FORMATS[format].isTimed &&
                  'daysPerMove' in draft.clock && { clock: DEFAULT_TERMS.clock }),
              })
            }
          />
          <p className="text-sm text-muted">{t(`rules.${draft.format}`)}</p>
        </>
      )}
      {isTimed && count('minutes', MOST_ARENA_MINUTES)}
      {hasRounds && count('rounds', MOST_ROUNDS)}
      {hasRounds && isOpen('restSeconds') && (
        <RestField seconds={draft.restSeconds ?? 0} onChange={(restSeconds) => change({ restSeconds })} />
      )}
      {hasSeries && count('gamesPerPair', MOST_GAMES_PER_PAIR)}
    </>
  );
}
