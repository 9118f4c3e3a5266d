'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { openRoom } from '@/lib/client/open-room';
import { DEFAULT_AI_LEVEL } from '@/lib/games/ai';
import type { CatalogEntry } from '@/lib/protocol/catalog';
import { Button } from '../ui/button';
import { NewRoomDialog } from './new-room-dialog';
import { QuickPlayDialog } from './quick-play-dialog';
import { useEnterRoom } from './use-enter-room';

export function PlayButtons({ entry, className }: { entry: CatalogEntry; className?: string }): ReactNode {
  const t = useTranslations('lobby');
  const [isCreating, setIsCreating] = useState(false);
  const [isQueuing, setIsQueuing] = useState(false);
  const { enter, isBusy } = useEnterRoom();
  const playComputer = (): void =>
    enter(() =>
      openRoom({ ...entry.defaults, ai: DEFAULT_AI_LEVEL, first: 'owner', visibility: 'unlisted' }),
    );

  return (
    <div
      className={clsx(
        'flex flex-wrap gap-2 *:flex-auto max-lg:[&>button]:px-3 max-sm:[&>button]:text-[0.9375rem]',
        className,
      )}
    >
      <Button className="basis-full!" onClick={() => setIsQueuing(true)}>
        {t('quickPlay')}
      </Button>
      <Button tone="quiet" onClick={() => setIsCreating(true)}>
        {t('playFriend')}
      </Button>
      <Button tone="quiet" disabled={isBusy} onClick={playComputer}>
        {t('playComputer')}
      </Button>
      {isQueuing && (
        <QuickPlayDialog
          game={entry.defaults.game}
          onGiveUp={playComputer}
          onClose={() => setIsQueuing(false)}
        />
      )}
      {isCreating && <NewRoomDialog entry={entry} onClose={() => setIsCreating(false)} />}
    </div>
  );
}
