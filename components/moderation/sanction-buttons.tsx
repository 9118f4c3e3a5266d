'use client';

import { useTranslations } from 'next-intl';
import { useState, type ComponentType, type ReactNode } from 'react';
import type { PlayerFile } from '@/lib/protocol/moderation';
import { hasProfile } from '@/lib/protocol/user';
import { Button } from '../ui/button';
import {
  BanDialog,
  RenameDialog,
  ResetDialog,
  SilenceDialog,
  UnbanDialog,
  UnsilenceDialog,
  type DialogProps,
} from './sanction-dialogs';

type Sanction = 'silence' | 'unsilence' | 'rename' | 'reset' | 'ban' | 'changeBan' | 'unban';

/** Each has its button's name under `moderation.sanctions` in the messages. */
const SANCTIONS: Record<
  Sanction,
  { Dialog: ComponentType<DialogProps>; fits: (player: PlayerFile) => boolean }
> = {
  silence: { Dialog: SilenceDialog, fits: (player) => hasProfile(player) && !player.silence },
  unsilence: { Dialog: UnsilenceDialog, fits: ({ silence }) => silence !== null },
  rename: { Dialog: RenameDialog, fits: hasProfile },
  reset: { Dialog: ResetDialog, fits: ({ hasAccount }) => hasAccount },
  ban: { Dialog: BanDialog, fits: ({ ban }) => ban === null },
  changeBan: { Dialog: BanDialog, fits: ({ ban }) => ban !== null },
  unban: { Dialog: UnbanDialog, fits: ({ ban }) => ban !== null },
};

export function SanctionButtons({ player }: { player: PlayerFile }): ReactNode {
  const t = useTranslations('moderation.sanctions');
  const [open, setOpen] = useState<Sanction | null>(null);
  const Dialog = open && SANCTIONS[open].Dialog;
  return (
    <div className="grid grid-cols-2 gap-2 sm:flex sm:flex-wrap">
      {(Object.keys(SANCTIONS) as Sanction[])
        .filter((sanction) => SANCTIONS[sanction].fits(player))
        .map((sanction) => (
          <Button
            key={sanction}
            tone={sanction === 'ban' ? 'danger' : 'quiet'}
            onClick={() => setOpen(sanction)}
          >
            {t(`${sanction}.action`)}
          </Button>
        ))}
      {Dialog && <Dialog player={player} onClose={() => setOpen(null)} />}
    </div>
  );
}
