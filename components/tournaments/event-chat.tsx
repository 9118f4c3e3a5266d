import { useTranslations } from 'next-intl';
import { useRef, type ReactNode } from 'react';
import { useChat } from '@/lib/client/use-chat';
import { usePoll } from '@/lib/client/use-poll';
import { useChannel, useConnected } from '@/lib/client/use-realtime';
import { useWake } from '@/lib/client/use-wake';
import { userChannel } from '@/lib/protocol/channels';
import { ChatPanel } from '../chat/chat-panel';
import { SectionHead } from '../ui/section-head';

const POLL_MS = 15_000;

export function EventChat({ tournamentId, userId }: { tournamentId: string; userId: string }): ReactNode {
  const t = useTranslations('chat');
  const [lines, load] = useChat({ tournamentId }, userId);
  const isConnected = useConnected();
  const isLoaded = useRef(false);
  async function refetch(): Promise<void> {
    isLoaded.current = await load();
  }

  // While the socket is connected, messages arrive by push.
  usePoll(tournamentId, POLL_MS, async () => (isConnected && isLoaded.current ? undefined : refetch()));
  useWake(refetch);
  useChannel(userChannel(userId), { 'pusher:subscription_succeeded': () => void refetch() });

  return (
    <div>
      <SectionHead title={t('title')} />
      <ChatPanel chat={{ ...lines, isOpen: true, refetch }} className="max-h-64 min-h-28" />
    </div>
  );
}
