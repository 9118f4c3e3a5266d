import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { useState, type ReactNode } from 'react';
import type { Chat } from '@/lib/client/use-chat';
import type { Room } from '@/lib/protocol/resources';
import type { Company } from '@/lib/protocol/social';
import { allows } from '@/lib/room/origin';
import { useUnread } from '../chat/use-unread';
import { Watching } from '../players/company';
import { OnDemand } from '../ui/on-demand';
import { TabButton } from '../ui/tab-button';
import { bringIntoView } from '../ui/bring-into-view';

const ChatPanel = dynamic(() => import('../chat/chat-panel').then((module) => module.ChatPanel));

interface Props {
  room: Room;
  chat: Chat;
  company: Company | null;
  /** The game's own notes. */
  children: ReactNode;
}

/** The notes and the chat share the space beside the board. */
export function SideTabs({ room, chat, company, children }: Props): ReactNode {
  const t = useTranslations();
  const [isChatting, setIsChatting] = useState(false);
  const unread = useUnread(room.id, chat.log, isChatting);

  const { company: hasPeople, instantOpponent } = allows(room);
  // The built-in opponent does not talk, but an audience may.
  const isAlone = instantOpponent && !company?.watching && chat.messages.length === 0;
  if (isAlone && !isChatting) return children;

  return (
    <>
      <div className="flex items-center gap-1">
        <TabButton isOpen={!isChatting} onClick={() => setIsChatting(false)}>
          {t('match.game')}
        </TabButton>
        {hasPeople && (
          <TabButton
            isOpen={isChatting}
            className={clsx(unread > 0 && 'text-danger')}
            onClick={() => setIsChatting(true)}
          >
            {t('chat.tab', { unread })}
          </TabButton>
        )}
        <span className="ml-auto px-1 text-sm text-muted">
          <Watching company={company} />
        </span>
      </div>
      {isChatting ? (
        <OnDemand>
          <ChatPanel ref={bringIntoView} room={room} chat={chat} className="h-56 wide:h-auto wide:flex-1" />
        </OnDemand>
      ) : (
        children
      )}
    </>
  );
}
