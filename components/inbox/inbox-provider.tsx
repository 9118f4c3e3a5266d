import { useTranslations } from 'next-intl';
import { usePathname, useRouter } from 'next/navigation';
import { createContext, use, useRef, useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { playSound, tune } from '@/lib/client/sound';
import { useOffline } from '@/lib/client/use-offline';
import { usePoll } from '@/lib/client/use-poll';
import { useChannel } from '@/lib/client/use-realtime';
import { isOnShow, useWake } from '@/lib/client/use-wake';
import { userChannel } from '@/lib/protocol/channels';
import { playerPath, roomPath } from '@/lib/protocol/links';
import { pathOf } from '@/lib/protocol/notifications';
import type { Challenge, Inbox, Notification } from '@/lib/protocol/social';
import { useSession } from '../session/session';
import { useToast } from '../ui/toast';
import { useNotificationText } from './use-notification-text';
import { useTabTitle } from './use-tab-title';

const REFETCH_MS = 60_000;
/** With no socket, this is how an entrant hears that their clock is running. */
const DISCONNECTED_MS = 5000;
const CHIME = tune([880, 1175]);

interface LiveInbox extends Inbox {
  challenges: Challenge[];
  refetch: () => Promise<void>;
}

const EMPTY = { notifications: [], unread: 0, challenges: [] };
const InboxContext = createContext<LiveInbox>({ ...EMPTY, refetch: () => Promise.resolve() });

/** A notification about the room that is on the screen is marked read, and not shown. */
function isInView(notification: Notification): boolean {
  return 'roomId' in notification && isOnShow() && location.pathname === roomPath(notification.roomId);
}

async function fetchInbox(): Promise<Omit<LiveInbox, 'refetch'> | null> {
  const [fetched, challenges] = await Promise.all([api('GET /notifications'), api('GET /challenges')]);
  const seen = fetched.ok ? fetched.value.notifications.filter((each) => !each.read && isInView(each)) : [];
  const inbox =
    seen.length > 0 ? await api('POST /notifications/read', { ids: seen.map(({ id }) => id) }) : fetched;
  return inbox.ok && challenges.ok ? { ...inbox.value, ...challenges.value } : null;
}

export function InboxProvider({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('challenge');
  const [router, pathname, toast, textOf] = [useRouter(), usePathname(), useToast(), useNotificationText()];
  const { user } = useSession();
  const userId = user?.id ?? null;
  const [inbox, setInbox] = useState<Omit<LiveInbox, 'refetch'>>(EMPTY);
  const fetches = useRef(0);

  async function refetch(): Promise<void> {
    const number = ++fetches.current;
    const fetched = userId === null ? null : await fetchInbox();
    if (fetched && number === fetches.current) setInbox(fetched);
  }

  function hear(notification: Notification): void {
    void refetch();
    if (isInView(notification)) return;
    playSound(CHIME);
    // The shell takes the user there, or shows a button that a toast would cover.
    if ('isUrgent' in notification) return;
    // A clock is running, so go straight to the match from pages where that interrupts nothing: the home page, and a
    // profile while a challenge to this opponent is open.
    const isAwaited =
      notification.kind === 'started' &&
      isOnShow() &&
      pathname.startsWith(playerPath('')) &&
      inbox.challenges.some(({ to }) => to.id === notification.opponent.id);
    // A bot's matches are its program's to play, not its author's.
    if (notification.kind === 'started' && user?.kind !== 'bot' && (pathname === '/' || isAwaited))
      router.push(pathOf(notification));
    else toast(textOf(notification));
  }

  useChannel(userId === null ? null : userChannel(userId), {
    'pusher:subscription_succeeded': () => void refetch(),
    notification: ({ notification }) => hear(notification),
    'challenge-closed': ({ declinedBy }) => {
      void refetch();
      if (declinedBy && declinedBy.id !== userId) toast(t('declined', { name: declinedBy.name }));
    },
  });
  usePoll(userId && `${userId} ${pathname}`, useOffline() ? DISCONNECTED_MS : REFETCH_MS, refetch);
  useWake(refetch);

  const latest = inbox.notifications.find(({ read }) => !read);
  useTabTitle(inbox.unread, latest && textOf(latest));

  return <InboxContext value={{ ...inbox, refetch }}>{children}</InboxContext>;
}

export function useInbox(): LiveInbox {
  return use(InboxContext);
}
