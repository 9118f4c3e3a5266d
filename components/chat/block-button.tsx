'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { User } from '@/lib/protocol/resources';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { PlayerDialog } from './player-dialog';
import { useBlocks } from './use-blocks';

export function BlockButton({ player }: { player: User }): ReactNode {
  const t = useTranslations();
  const [{ user }, { blocks, refetch, undo }] = [useSession(), useBlocks()];
  const [isAsking, setIsAsking] = useState(false);
  if (user?.id === player.id) return null;
  const isBlocked = blocks.some((each) => each.user.id === player.id && each.kind === 'block');
  return (
    <>
      <Button tone="quiet" onClick={() => (isBlocked ? undo(player.id) : setIsAsking(true))}>
        {isBlocked ? t('inbox.undo', { kind: 'block' }) : t('chat.kinds.block')}
      </Button>
      {isAsking && (
        <PlayerDialog user={player} first="block" onDone={refetch} onClose={() => setIsAsking(false)} />
      )}
    </>
  );
}
