'use client';

import { clsx } from 'clsx';
import { SlidersHorizontal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { climbOn } from '@/lib/client/climb-on';
import { getReady } from '@/lib/client/open-room';

import type { CatalogEntry } from '@/lib/protocol/catalog';
import { Button } from '../ui/button';
import { NewRoomDialog } from './new-room-dialog';
import { QuickPlayDialog } from './quick-play-dialog';
import { useEnterRoom } from '../session/use-enter-room';

const ROW = 'flex flex-wrap gap-2 max-lg:*:px-3 max-lg:*:text-[0.9375rem]';

/** One tap to a stranger, a friend or the computer. Anything else is behind "Custom". */
export function PlayButtons({ entry, className }: { entry: CatalogEntry; className?: string }): ReactNode {
  const t = useTranslations('lobby');
  const [isCreating, setIsCreating] = useState(false);
  const [isQueuing, setIsQueuing] = useState(false);
  const { enter, isBusy } = useEnterRoom();
  // Unlisted, so that no stranger takes the friend's seat.
  const settings = { ...entry.defaults, visibility: 'unlisted' } as const;
  const playFriend = (): void => enter(() => api('POST /rooms', settings).then(getReady));
  const playComputer = (): void => enter(() => climbOn(settings));

  return (
    <div className={clsx('space-y-2', className)}>
      {isQueuing && (
        <QuickPlayDialog
          game={entry.defaults.game}
          onPlayComputer={playComputer}
          onClose={() => setIsQueuing(false)}
        />
      )}
      {isCreating && <NewRoomDialog entry={entry} onClose={() => setIsCreating(false)} />}
      <div className={ROW}>
        <Button className="flex-1" onClick={() => setIsQueuing(true)}>
          {t('quickPlay')}
        </Button>
        <Button tone="quiet" onClick={() => setIsCreating(true)}>
          <SlidersHorizontal className="size-4 text-muted" />
          <span className="sm:max-lg:sr-only">{t('custom')}</span>
        </Button>
      </div>
      <div className={`${ROW} *:flex-auto`}>
        <Button tone="quiet" isBusy={isBusy} onClick={playFriend}>
          {t('playFriend')}
        </Button>
        <Button tone="quiet" isBusy={isBusy} onClick={playComputer}>
          {t('playComputer')}
        </Button>
      </div>
    </div>
  );
}
