'use client';

import { RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { Solo } from '@/lib/games/battleship/hunt';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { HuntLayout, Tally } from './hunt-layout';
import { useHunt, type HuntRequests } from './use-hunt';

const UNSTARTED: Solo = { shots: [], wrecks: [], isOver: false, best: null };

const REQUESTS: HuntRequests<{ solo: Solo }, Solo> = {
  read: () => api('GET /solo/battleship'),
  // A newcomer's game is only made with their first shot, so that a visit stores nothing.
  async shoot(cell) {
    const reply = await api('POST /solo/battleship/shots', { cell });
    if (reply.ok || reply.problem?.code !== 'solo-not-found') return reply;
    await api('POST /solo/battleship');
    return api('POST /solo/battleship/shots', { cell });
  },
  huntIn: ({ solo }) => solo,
};

export function SoloScreen({ initial }: { initial: Solo | null }): ReactNode {
  const t = useTranslations('games.battleship.solo');
  const hunting = useHunt(initial ?? UNSTARTED, REQUESTS);
  const { shots, isOver, best } = hunting.hunt;
  const [isAsking, setIsAsking] = useState(false);
  const restart = (): void => void hunting.change(() => api('POST /solo/battleship'));

  return (
    <>
      <HuntLayout
        title={t('title')}
        pitch={t('pitch')}
        hunting={hunting}
        ending={t(shots.length === best ? 'record' : 'won', { shots: shots.length })}
        tally={<Tally label={t('best')} count={best} />}
        action={
          <Button
            tone={isOver ? 'primary' : 'quiet'}
            className="order-1 col-span-2 shrink-0 aria-disabled:opacity-60"
            aria-disabled={shots.length === 0}
            onClick={() => (isOver ? restart() : setIsAsking(shots.length > 0))}
          >
            <RotateCcw className="size-4" />
            {t('restart')}
          </Button>
        }
      />
      {isAsking && (
        <ConfirmDialog
          title={t('giveUp.title')}
          text={t('giveUp.text')}
          action={t('restart')}
          onConfirm={restart}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
