import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Settings } from '@/lib/protocol/settings';
import type { Emblem } from '../game-kit/game-ui';

function ClockSummary({ clock }: Pick<Settings, 'clock'>): ReactNode {
  const t = useTranslations('settings');
  if (!clock) return t('noClock');
  if (clock.daysPerMove) return t('days', { days: clock.daysPerMove });
  if (clock.secondsPerMove) return t('perMove', { seconds: clock.secondsPerMove });
  const { initialSeconds: seconds, incrementSeconds: increment } = clock;
  const time = seconds % 60 === 0 ? t('minutes', { minutes: seconds / 60 }) : t('seconds', { seconds });
  return increment === 0 ? time : t('withIncrement', { time, increment });
}

/** A room's settings in a few words. */
export function Terms({ settings, emblem }: { settings: Settings; emblem: Emblem<object> }): ReactNode {
  const t = useTranslations('settings');
  return (
    <>
      <emblem.OptionsSummary options={settings.options} /> ·{' '}
      <span className="whitespace-nowrap">
        <ClockSummary clock={settings.clock} />
      </span>{' '}
      · {t(settings.rated ? 'rated' : 'casual')}
    </>
  );
}
