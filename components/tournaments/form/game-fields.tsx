import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { dailyClock, perMoveClock } from '@/lib/match/state';
import {
  MAX_CLOCK_SECONDS,
  MAX_DAYS_PER_MOVE,
  MAX_INCREMENT_SECONDS,
  MAX_SECONDS_PER_MOVE,
} from '@/lib/protocol/limits';
import type { Settings } from '@/lib/protocol/settings';
import { DEFAULT_TERMS } from '@/lib/protocol/tournament-terms';
import { whyNeverRated } from '@/lib/room/rated';
import { FORMATS } from '@/lib/tournament/formats';
import { gameUis } from '../../games/registry';
import { Choice } from '../../ui/choice';
import { NumberField } from '../../ui/number-field';
import { Toggle } from '../../ui/toggle';
import type { DraftProps } from './draft';

const CLOCKS = { minutes: DEFAULT_TERMS.clock, seconds: perMoveClock(10), days: dailyClock(3) };

/** A room's form offers a few usual clocks. An organiser may have a rule book to follow, and types any. */
function AnyClockFields({ draft: { clock, format }, change }: DraftProps): ReactNode {
  const t = useTranslations('newRoom');
  const kind = 'daysPerMove' in clock ? 'days' : 'secondsPerMove' in clock ? 'seconds' : 'minutes';
  return (
    <>
      <Choice<keyof typeof CLOCKS>
        label={t('clock')}
        values={FORMATS[format].isTimed ? ['minutes', 'seconds'] : ['minutes', 'seconds', 'days']}
        value={kind}
        describe={(each) => t(`clocks.${each}`)}
        onChange={(each) => change({ clock: CLOCKS[each] })}
      />
      {kind === 'seconds' && (
        <NumberField
          label={t('seconds')}
          min={1}
          max={MAX_SECONDS_PER_MOVE}
          initial={clock.secondsPerMove}
          onChange={(seconds) => change({ clock: perMoveClock(seconds) })}
        />
      )}
      {kind === 'days' && (
        <NumberField
          label={t('days')}
          min={1}
          max={MAX_DAYS_PER_MOVE}
          initial={clock.daysPerMove}
          onChange={(days) => change({ clock: dailyClock(days) })}
        />
      )}
      {kind === 'minutes' && (
        <div className="grid grid-cols-2 items-end gap-3">
          <NumberField
            label={t('minutes')}
            min={0.01}
            max={MAX_CLOCK_SECONDS / 60}
            step="any"
            initial={Number((clock.initialSeconds / 60).toFixed(2))}
            onChange={(minutes) => change({ clock: { ...clock, initialSeconds: Math.round(minutes * 60) } })}
          />
          <NumberField
            label={t('increment')}
            min={0}
            max={MAX_INCREMENT_SECONDS}
            initial={clock.incrementSeconds}
            onChange={(incrementSeconds) => change({ clock: { ...clock, incrementSeconds } })}
          />
        </div>
      )}
    </>
  );
}

/** `games` has each game's default settings. */
export function GameFields({ games, ...props }: DraftProps & { games: Settings[] }): ReactNode {
  const t = useTranslations();
  const { draft, change, isOpen } = props;
  const { OptionsFields } = gameUis[draft.game];
  return (
    <>
      {isOpen('game') && (
        <Choice
          label={t('challenge.game')}
          values={games.map(({ game }) => game)}
          value={draft.game}
          describe={(game) => t(`games.${game}.name`)}
          onChange={(game) => change({ game, options: games.find((each) => each.game === game)?.options })}
        />
      )}
      {isOpen('options') && (
        <OptionsFields options={draft.options} onChange={(options) => change({ options })} />
      )}
      {isOpen('clock') && <AnyClockFields {...props} />}
      {isOpen('rated') && whyNeverRated(draft) === null && (
        <Toggle label={t('newRoom.rated')} checked={draft.rated} onChange={(rated) => change({ rated })} />
      )}
    </>
  );
}
