import { useTranslations } from 'next-intl';
import type { Notification } from '@/lib/protocol/social';

export function useNotificationText(): (notification: Notification) => string {
  const t = useTranslations();
  return (notification) =>
    t(`inbox.${notification.kind}`, {
      name: notification.opponent.name,
      game: t(`games.${notification.game}.name`),
      outcome: notification.kind === 'ended' ? notification.outcome : '',
    });
}
