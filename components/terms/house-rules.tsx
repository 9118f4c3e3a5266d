import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { User } from '@/lib/protocol/resources';
import type { Settings } from '@/lib/protocol/settings';
import type { Emblem } from '../game-kit/game-ui';
import { useNameOf } from '../players/use-name-of';
import { useSession } from '../session/session';
import { hasGivenOpening, openingOf } from '@/lib/games/opening';

/** What happens to a player whose minutes run out. */
export function TimeoutRule({ clock }: Pick<Settings, 'clock'>): ReactNode {
  const t = useTranslations('settings.timeout');
  return clock && !clock.daysPerMove && t(clock.onTimeout);
}

interface Props {
  settings: Settings;
  emblem: Emblem<object>;
  /** The owner, and then the visitor if there is one. */
  players: readonly User[];
}

function FirstRule({ settings: { first }, players }: Omit<Props, 'emblem'>): ReactNode {
  const t = useTranslations('settings.first');
  const [nameOf, { user }] = [useNameOf(), useSession()];
  if (first !== 'owner' && first !== 'visitor') return t(first);
  const player = players[first === 'owner' ? 0 : 1];
  if (!player) return t('newcomer');
  return player.id === user?.id ? t('you') : t('named', { name: nameOf(player) });
}

/** The terms that are too long for a list, in sentences, for whoever is about to agree to them. */
export function HouseRules({ settings, emblem, players }: Props): ReactNode {
  const t = useTranslations('settings.first');
  return (
    <>
      {!emblem.isSimultaneous && <FirstRule settings={settings} players={players} />}{' '}
      {hasGivenOpening(settings.options) && `${t('given')} `}
      {openingOf(settings.options) !== null && `${t('swapped')} `}
      <TimeoutRule clock={settings.clock} />
    </>
  );
}
