import { Flag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import type { Match, Room } from '@/lib/protocol/resources';
import { allows } from '@/lib/room/origin';
import { LeaveButton } from './leave-button';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { ConfirmDialog } from '../ui/confirm-dialog';

interface Props {
  matchId: string;
  room: Room;
  onReply: (reply: Reply<{ match: Match }>) => void;
}

export function SurrenderButton({ matchId, room, onReply }: Props): ReactNode {
  const t = useTranslations('match.surrender');
  const { run } = useCommand();
  const [isAsking, setIsAsking] = useState(false);

  return (
    <>
      <Button
        tone="plain"
        title={t('action')}
        className="min-w-11 text-sm text-muted"
        onClick={() => setIsAsking(true)}
      >
        <Flag className="size-5" />
        <span className="max-lg:@max-[21rem]:sr-only">{t('action')}</span>
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('title')}
          text={t(allows(room).forfeits ? 'textInTournament' : 'text')}
          action={t('action')}
          onConfirm={() => void run(() => api('POST /matches/{id}/surrender', matchId)).then(onReply)}
          onClose={() => setIsAsking(false)}
        >
          <LeaveButton roomId={room.id} label={t('andLeave')} />
        </ConfirmDialog>
      )}
    </>
  );
}
