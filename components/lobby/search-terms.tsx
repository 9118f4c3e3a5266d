import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import type { GameName } from '@/lib/games/registry';
import { PACE_CLOCKS, type Pace } from '@/lib/room/pace';

const RECOUNT_MS = 5000;

export function clockOf(pace: Pace): { minutes: number; seconds: number } {
  const { initialSeconds, incrementSeconds } = PACE_CLOCKS[pace];
  return { minutes: initialSeconds / 60, seconds: incrementSeconds };
}

/** What quick play is looking for, and whether there is anybody to find. */
export function SearchTerms({ game, pace }: { game: GameName; pace: Pace }): ReactNode {
  const t = useTranslations();
  const [isAlone, setIsAlone] = useState(false);
  usePoll(game, RECOUNT_MS, async () => {
    const reply = await api('GET /quick-play/online');
    setIsAlone(reply.ok && reply.value.others === 0);
  });
  return (
    <div>
      <p className="text-muted">{t('quickPlay.text', { game: t(`games.${game}.name`), ...clockOf(pace) })}</p>
      <p role="status" className="font-semibold not-empty:mt-2">
        {isAlone && t('quickPlay.alone')}
      </p>
    </div>
  );
}
