import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Settings } from '@/lib/protocol/settings';
import { gameUis } from '../games/registry';

function ClockSummary({ clock }: Pick<Settings, 'clock'>): ReactNode {
  const t = useTranslations('settings');
  if (!clock) return t('noClock');
  if (clock.daysPerMove) return t('days', { days: clock.daysPerMove });
  const { initialSeconds: seconds, incrementSeconds: increment } = clock;
  const time = seconds % 60 === 0 ? t('minutes', { minutes: seconds / 60 }) : t('seconds', { seconds });
  return increment === 0 ? time : t('withIncrement', { time, increment });
}

export function SettingsSummary({ settings }: { settings: Settings }): ReactNode {
  const t = useTranslations('settings');
  const { OptionsSummary } = gameUis[settings.game];
  return (
    <>
      <OptionsSummary options={settings.options} /> · <ClockSummary clock={settings.clock} /> ·{' '}
      {t(settings.rated ? 'rated' : 'casual')}
    </>
  );
}
