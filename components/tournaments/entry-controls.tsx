'use client';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { roomPath } from '@/lib/protocol/links';
import type { User } from '@/lib/protocol/resources';
import type { EntryReply, TournamentBoard } from '@/lib/protocol/tournaments';
import { isAdmitted } from '@/lib/protocol/user';
import { FORMATS } from '@/lib/tournament/formats';
import { useCommand } from '../session/use-command';
import { Button, buttonClass } from '../ui/button';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { Link } from '../ui/link';
import { useNextGame } from './next-game';

const COMMANDS = {
  join: 'PUT /tournaments/{id}/entry',
  withdraw: 'DELETE /tournaments/{id}/entry',
  start: 'POST /tournaments/{id}/start',
  cancel: 'DELETE /tournaments/{id}',
} as const;

/** The board tells of most changes to an entry. This finds the rest, such as an arena that starts no more games. */
const POLL_MS = 60_000;

interface Props extends EntryReply {
  board: TournamentBoard;
  user: User;
  onChange: () => Promise<unknown>;
}

/** Differs when the board says something new of a user's entry. */
function newsOf({ tournament, standings, playing }: TournamentBoard, userId: string): string {
  const place = standings.find(({ player }) => player.id === userId);
  const game = playing.find(({ players }) => players.some(({ id }) => id === userId));
  return [tournament.status, place?.active, game?.id].join();
}

export function EntryControls({ board, entry: initial, user, onChange }: Props): ReactNode {
  const t = useTranslations('tournament');
  const { run, isBusy } = useCommand();
  const { id, format, status, admits, creator } = board.tournament;
  // Someone who has left their game to look at the standings is not sent back to it.
  const [leftRoomId] = useState(initial?.roomId ?? null);
  const [asking, setAsking] = useState<'withdraw' | 'cancel' | null>(null);
  const [entry, look] = useNextGame(id, leftRoomId, {
    initial,
    news: newsOf(board, user.id),
    pollMs: POLL_MS,
  });
  const { active = false, roomId = null } = entry ?? {};
  const isClosed = status === 'running' && !FORMATS[format].takesLateEntries;

  function send(command: keyof typeof COMMANDS): void {
    void run<unknown>(() => api(COMMANDS[command], id)).then(() => Promise.all([look(), onChange()]));
  }

  return (
    <div>
      <div className="flex flex-wrap gap-2 *:flex-auto">
        {roomId !== null && (
          <Link href={roomPath(roomId)} className={buttonClass('primary')}>
            {t('toGame')}
          </Link>
        )}
        {!active && !isClosed && isAdmitted(user, admits) && (
          <Button isBusy={isBusy} onClick={() => send('join')}>
            {t('join')}
          </Button>
        )}
        {active && (
          <Button
            tone="quiet"
            isBusy={isBusy}
            onClick={() => (isClosed ? setAsking('withdraw') : send('withdraw'))}
          >
            {t('withdraw')}
          </Button>
        )}
        {status === 'scheduled' && creator.id === user.id && (
          <>
            <Button tone="quiet" isBusy={isBusy} onClick={() => send('start')}>
              {t('start')}
            </Button>
            <Button tone="quiet" isBusy={isBusy} onClick={() => setAsking('cancel')}>
              {t('cancel')}
            </Button>
          </>
        )}
      </div>
      {active && roomId === null && <p className="mt-2 text-sm text-muted">{t('waiting')}</p>}
      {asking && (
        <ConfirmDialog
          title={t(`asking.${asking}.title`)}
          text={t(`asking.${asking}.text`)}
          action={t(`asking.${asking}.action`)}
          onConfirm={() => send(asking)}
          onClose={() => setAsking(null)}
        />
      )}
    </div>
  );
}
