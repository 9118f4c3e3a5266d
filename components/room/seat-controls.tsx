import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import type { Room } from '@/lib/protocol/resources';
import { useCommand } from '../shell/use-command';
import { Button } from '../ui/button';

interface Props {
  room: Room;
  userId: string | null;
  isRematch: boolean;
  onReply: (reply: Reply<{ room: Room }>) => void;
}

/** What there is to do between matches: sit down, get ready or leave. */
export function SeatControls({ room, userId, isRematch, onReply }: Props): ReactNode {
  const t = useTranslations('room');
  const router = useRouter();
  const { run, isBusy } = useCommand();
  const you = room.players.find(({ id }) => id === userId);
  const other = room.players.find(({ id }) => id !== userId);
  const send = (request: () => Promise<Reply<{ room: Room }>>): void => void run(request).then(onReply);

  if (room.classic) return <p className="text-sm text-muted">{t('classic')}</p>;
  if (!you) {
    if (room.status !== 'open') return <p className="text-sm text-muted">{t('watching')}</p>;
    return (
      <Button className="w-full" disabled={isBusy} onClick={() => send(() => api.join(room.id))}>
        {t('sitDown')}
      </Button>
    );
  }

  async function leave(): Promise<void> {
    if ((await run(() => api.leave(room.id))).ok) router.push('/');
  }

  return (
    <div>
      <div className="flex gap-2">
        <Button
          tone={you.ready ? 'quiet' : 'primary'}
          className="flex-1"
          onClick={() => send(() => api.ready(room.id, !you.ready))}
        >
          {t(you.ready ? 'unready' : isRematch ? 'rematch' : 'ready')}
        </Button>
        <Button tone="quiet" disabled={isBusy} onClick={() => void leave()}>
          {t('leave')}
        </Button>
      </div>
      <p aria-live="polite" className="text-sm text-muted not-empty:mt-2">
        {you.ready && (other ? t('waitingFor', { name: other.name }) : t('waitingForAnyone'))}
        {isRematch && other?.ready && !other.ai && t('rematchOffered', { name: other.name })}
      </p>
    </div>
  );
}
