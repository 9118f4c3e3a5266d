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
  match: Match;
  room: Room;
  onReply: (reply: Reply<{ match: Match }>) => void;
}

export function SurrenderButton({ match, room, onReply }: Props): ReactNode {
  const t = useTranslations('match');
  const { run } = useCommand();
  const [isAsking, setIsAsking] = useState(false);
  // Whoever ran out of time first has lost, so for the other player the same command ends the game with a win.
  const hasWon = match.outOfTime !== null && match.outOfTime !== match.you;
  const kind = hasWon ? 'finish' : 'surrender';

  return (
    <>
      <Button
        tone="plain"
        title={t(`${kind}.action`)}
        className="min-w-11 text-sm text-muted"
        onClick={() => setIsAsking(true)}
      >
        <Flag className="size-5" />
        <span className={match.takebacks ? 'sr-only' : 'max-lg:@max-[21rem]:sr-only'}>
          {t(`${kind}.action`)}
        </span>
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t(`${kind}.title`)}
          text={t(allows(room).forfeits && !hasWon ? 'surrender.textInTournament' : `${kind}.text`)}
          action={t(`${kind}.action`)}
          onConfirm={() => void run(() => api('POST /matches/{id}/surrender', match.id)).then(onReply)}
          onClose={() => setIsAsking(false)}
        >
          <LeaveButton roomId={room.id} label={t(`${kind}.andLeave`)} />
        </ConfirmDialog>
      )}
    </>
  );
}
