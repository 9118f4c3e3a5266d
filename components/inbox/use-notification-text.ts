import { useTranslations } from 'next-intl';
import { textOf } from '@/lib/protocol/notifications';
import type { Notification } from '@/lib/protocol/social';

export function useNotificationText(): (notification: Notification) => string {
  const t = useTranslations();
  return (notification) => textOf(notification, t);
}
