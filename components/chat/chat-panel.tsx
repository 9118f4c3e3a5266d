import { clsx } from 'clsx';
import { SendHorizontal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode, type Ref, type SubmitEvent } from 'react';
import { api } from '@/lib/client/api';
import type { Chat } from '@/lib/client/use-room-talk';
import { MAX_CHAT_LENGTH } from '@/lib/protocol/limits';
import type { Room, User } from '@/lib/protocol/resources';
import { BotMark } from '../players/player-name';
import { useSession } from '../session/session';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { VANISHING_FIELD } from '../ui/use-page-keys';
import { SilenceDialog } from './silence-dialog';

export function ChatPanel({
  room,
  chat,
  className,
  ref,
}: {
  room: Room;
  chat: Chat;
  className?: string;
  ref?: Ref<HTMLElement>;
}): ReactNode {
  const t = useTranslations('chat');
  const userId = useSession().user?.id;
  const { run, isBusy } = useCommand();
  const { draft, setDraft } = chat;
  const [silencing, setSilencing] = useState<User | null>(null);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (draft.trim() === '' || isBusy) return;
    const reply = await run(() => api('POST /rooms/{id}/chat', room.id, { text: draft }));
    if (!reply.ok) return;
    chat.add(reply.value.message);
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
          {chat.messages.length === 0 && <p className="text-muted">{t('empty')}</p>}
          {chat.messages.map(({ id, from, text, aside }) => (
            <p key={id} className="overflow-hidden wrap-anywhere whitespace-pre-line">
              {from.id === userId ? (
                <bdi className="font-semibold text-muted">{from.name}</bdi>
              ) : (
                <button
                  type="button"
                  title={t('about', { name: from.name })}
                  className="cursor-pointer font-semibold text-accent-text"
                  onClick={() => setSilencing(from)}
                >
                  <bdi>{from.name}</bdi>
                  <BotMark user={from} />
                </button>
              )}
              {aside && <i className="text-muted"> ({t('aside')})</i>} <bdi>{text}</bdi>
            </p>
          ))}
        </div>
      </div>
      <form className="flex border-t border-line" onSubmit={(event) => void send(event)}>
        <input
          aria-label={t('message')}
          placeholder={t('message')}
          value={draft}
          maxLength={MAX_CHAT_LENGTH}
          enterKeyHint="send"
          onChange={(event) => setDraft(event.target.value)}
          {...VANISHING_FIELD}
          className="min-w-0 flex-1 rounded-bl-2xl px-3 -outline-offset-3 placeholder:text-muted"
        />
        <Button type="submit" tone="plain" aria-label={t('send')}>
          <SendHorizontal className="size-5" />
        </Button>
      </form>
      {silencing && (
        <SilenceDialog
          user={silencing}
          room={room}
          onDone={chat.refetch}
          onClose={() => setSilencing(null)}
        />
      )}
    </Card>
  );
}
