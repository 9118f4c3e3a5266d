import { useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { strandOf, type Strand } from '@/lib/client/chat-log';
import type { Chat } from '@/lib/client/use-chat';

import type { ChatMessage } from '@/lib/protocol/social';
import { BotMark } from '../players/player-name';
import { useSession } from '../session/session';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';

function Line({
  message,
  onName,
}: {
  message: ChatMessage;
  onName: (message: ChatMessage) => void;
}): ReactNode {
  const t = useTranslations('chat');
  const { from, text, aside } = message;
  const isOwn = useSession().user?.id === from.id;
  return (
    <p className="overflow-hidden wrap-anywhere whitespace-pre-line">
      {isOwn ? (
        <bdi className="font-semibold text-muted">{from.name}</bdi>
      ) : (
        <button
          type="button"
          title={t('about', { name: from.name })}
          className="cursor-pointer font-semibold text-accent-text"
          onClick={() => onName(message)}
        >
          <bdi>{from.name}</bdi>
          <BotMark user={from} />
        </button>
      )}
      {aside && <i className="text-muted"> ({t('aside')})</i>} <bdi>{text}</bdi>
    </p>
  );
}

function EarlierButton({ chat, strand, before }: { chat: Chat; strand: Strand; before: number }): ReactNode {
  const t = useTranslations('chat.earlier');
  const { run, isBusy } = useCommand();
  return (
    <Button
      tone="plain"
      className="w-full text-accent-text"
      isBusy={isBusy}
      onClick={() => void run(() => chat.loadEarlier(strand, before))}
    >
      {t(strand)}
    </Button>
  );
}

/** A chat's lines in order, with a button wherever earlier ones have yet to be fetched. */
export function ChatLines({
  chat,
  onName,
}: {
  chat: Chat;
  onName: (message: ChatMessage) => void;
}): ReactNode {
  return chat.messages.map((message) => {
    const strand = strandOf(message);
    const { messages, more } = chat.log[strand];
    return (
      <Fragment key={message.id}>
        {more && chat.isOpen && message === messages[0] && (
          <EarlierButton chat={chat} strand={strand} before={message.id} />
        )}
        <Line message={message} onName={onName} />
      </Fragment>
    );
  });
}
