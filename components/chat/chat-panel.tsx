import { clsx } from 'clsx';
import { SendHorizontal, UserX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { useState, type ReactNode, type Ref, type SubmitEvent } from 'react';

import type { Chat } from '@/lib/client/use-chat';
import { MAX_CHAT_LENGTH } from '@/lib/protocol/limits';
import type { Room, User } from '@/lib/protocol/resources';

import { useSession } from '../session/session';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { OnDemand } from '../ui/on-demand';
import { VANISHING_FIELD } from '../ui/use-page-keys';

import { ChatLines } from './chat-lines';

const PlayerDialog = dynamic(() => import('./player-dialog').then((module) => module.PlayerDialog));

export function ChatPanel({
  room,
  chat,
  className,
  ref,
}: {
  /** Where the chat is, if in a room. */
  room?: Room;
  chat: Chat;
  className?: string;
  ref?: Ref<HTMLElement>;
}): ReactNode {
  const t = useTranslations('chat');
  const userId = useSession().user?.id;
  const { run, isBusy } = useCommand();
  const { draft, setDraft } = chat;
  const [chosen, setChosen] = useState<{ from: User; id?: number } | null>(null);
  const opponent =
    room?.players.some(({ id }) => id === userId) && room.players.find(({ id, ai }) => id !== userId && !ai);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (draft.trim() === '' || isBusy) return;
    const reply = await run(() => chat.say(draft));
    // The user may have been removed.
    if (!reply.ok) return chat.refetch();

    setDraft((typed) => (typed.startsWith(draft) ? typed.slice(draft.length) : typed));
  }

  return (
    <Card
      ref={ref}
      aria-label={t('title')}
      className={clsx('flex min-h-0 flex-col overflow-hidden', className)}
    >
      <div
        role="log"
        tabIndex={0}
        className="flex flex-1 flex-col-reverse overflow-y-auto px-3 py-2 text-sm -outline-offset-3"
      >
        <div className="space-y-1">
          {chat.messages.length === 0 && chat.isOpen && <p className="text-muted">{t('empty')}</p>}
          <ChatLines chat={chat} onName={setChosen} />
        </div>
      </div>
      <form
        hidden={!chat.isOpen}
        className="flex border-t border-line"
        onSubmit={(event) => void send(event)}
      >
        {opponent && (
          <Button
            tone="plain"
            aria-label={t('about', { name: opponent.name })}
            title={t('about', { name: opponent.name })}
            className="text-muted"
            onClick={() => setChosen({ from: opponent })}
          >
            <UserX className="size-5" />
          </Button>
        )}
        <input
          aria-label={t('message')}
          placeholder={t('message')}
          value={draft}
          maxLength={MAX_CHAT_LENGTH}
          enterKeyHint="send"
          onChange={(event) => setDraft(event.target.value)}
          {...VANISHING_FIELD}
          className="min-w-0 flex-1 px-3 -outline-offset-3 placeholder:text-muted first:rounded-bl-2xl"
        />
        <Button type="submit" tone="plain" aria-label={t('send')}>
          <SendHorizontal className="size-5" />
        </Button>
      </form>
      {chosen && (
        <OnDemand>
          <PlayerDialog
            user={chosen.from}
            messageId={chosen.id}
            room={room}
            onDone={chat.refetch}
            onClose={() => setChosen(null)}
          />
        </OnDemand>
      )}
    </Card>
  );
}
