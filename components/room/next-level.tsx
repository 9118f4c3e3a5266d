import { ArrowDown, ArrowUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import { getReady } from '@/lib/client/open-room';
import { levelBeside } from '@/lib/games/ladder';
import type { Help } from '@/lib/match/climb';
import type { Match, Room } from '@/lib/protocol/resources';
import { levelOf } from '@/lib/room/origin';

import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';

interface Props {
  room: Room;
  /** The user's finished match against the computer, at `level`. */
  match: Match;
  level: number;
  help: Help | null;
  onReply: (reply: Reply<{ room: Room }>) => void;
}

/** Says what a result did on the ladder, and offers the level above a win or below a loss. */
export function NextLevel({ room, match, level, help, onReply }: Props): ReactNode {
  const t = useTranslations('ladder');
  const { run, isBusy } = useCommand();

  const winner = match.result?.winner ?? null;
  if (winner === null) return null;

  const hasWon = winner === match.you;
  const next = levelBeside(match.game, level, hasWon ? 1 : -1);
  const isOnLadder = hasWon ? help === null : help !== 'opening';
  // Once the owner has chosen another opponent, the rematch is the offer.
  const isOffered = isOnLadder && next !== level && levelOf(room) === level;
  const play = (): void =>
    void run(() => api('PATCH /rooms/{id}', room.id, { level: next }).then(getReady)).then(onReply);
  const Arrow = hasWon ? ArrowUp : ArrowDown;
  return (
    <>
      {hasWon && (
        <p role="note" className="px-1 text-sm">
          {help ? t('helped', { help }) : t(next === level ? 'top' : 'beaten', { level })}
        </p>
      )}
      {isOffered && (
        <Button tone={hasWon ? 'primary' : 'quiet'} className="w-full" isBusy={isBusy} onClick={play}>
          <Arrow className="size-4" />
          {t(hasWon ? 'up' : 'down', { level: next })}
        </Button>
      )}
    </>
  );
}
