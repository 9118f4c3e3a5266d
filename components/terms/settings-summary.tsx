import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Settings } from '@/lib/protocol/settings';
import { gameUis } from '../games/registry';
import { Terms } from './terms';

/** A game's name and terms, for a list that may hold any game. */
export function SettingsSummary({ settings }: { settings: Settings }): ReactNode {
  const t = useTranslations('games');
  return (
    <>
      {t(`${settings.game}.name`)} · <Terms settings={settings} emblem={gameUis[settings.game]} />
    </>
  );
}
