import { LoaderCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { usePreference } from '@/lib/client/preferences';
import { useElapsed } from '@/lib/client/use-elapsed';
import type { GameName } from '@/lib/games/registry';
import { PUZZLES_PATH, roomPath } from '@/lib/protocol/links';
import { PACES } from '@/lib/room/pace';
import { gameUis } from '../games/registry';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { minutesAndSeconds } from '../ui/clock-text';
import { FormDialog } from '../ui/form-dialog';
import { clockOf, SearchTerms } from './search-terms';
import { useQuickPlay } from './use-quick-play';

function Searching({ game }: { game: GameName }): ReactNode {
  const { Art } = gameUis[game];
  const waited = useElapsed(null, true);
  return (
    <div className="relative h-28 overflow-hidden rounded-xl not-tall:h-16">
      <Art />
      <span
        role="timer"
        className="absolute right-2 bottom-2 z-1 flex items-center gap-2 rounded-lg bg-card px-2.5 py-1 font-bold tabular-nums"
      >
        <LoaderCircle className="size-4 animate-spin" />
        {minutesAndSeconds(waited)}
      </span>
    </div>
  );
}

interface Props {
  game: GameName;
  onPlayComputer: () => void;
  onClose: () => void;
}

/** While this is open, a match starts as soon as someone is found. To play the computer or look around keeps the place. */
export function QuickPlayDialog({ game, onPlayComputer, onClose }: Props): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const [pace, setPace] = usePreference('pace');
  const { search, searchAnyway, stop, keepLooking } = useQuickPlay(game, pace);

  async function close(then?: () => void): Promise<void> {
    const hasLeft = await stop();
    onClose();
    if (hasLeft) then?.();
  }
  async function stay(then?: () => void): Promise<void> {
    if (!(await keepLooking())) return;
    onClose();
    then?.();
  }
  const shared = { submit: t('lobby.playComputer'), onClose: (): void => void close() };

  switch (search.kind) {
    case 'playing':
      return (
        <FormDialog
          {...shared}
          title={t('quickPlay.playing.title')}
          submit={t('quickPlay.playing.return')}
          onSubmit={() => router.push(roomPath(search.room.id))}
        >
          <p role="alert" className="text-muted">
            {t('quickPlay.playing.text', { game: t(`games.${search.room.game}.name`) })}
          </p>
          <Button tone="quiet" className="w-full" onClick={searchAnyway}>
            {t('quickPlay.playing.anyway')}
          </Button>
        </FormDialog>
      );
    case 'refused':
      return (
        <FormDialog
          {...shared}
          title={t('lobby.quickPlay')}
          tone="quiet"
          onSubmit={() => void close(onPlayComputer)}
        >
          <p role="alert">{search.reason}</p>
        </FormDialog>
      );
    case 'searching':
    case 'over':
      return (
        <FormDialog
          {...shared}
          title={t('quickPlay.title')}
          tone="quiet"
          error={search.kind === 'searching' && search.isCutOff ? t('quickPlay.cutOff') : null}
          isBusy={search.kind === 'over'}
          onSubmit={() => void stay(onPlayComputer)}
        >
          <Searching game={game} />
          <Choice
            label={t('newRoom.clock')}
            values={PACES}
            value={pace}
            describe={(each) => t(`quickPlay.paces.${each}`, clockOf(each))}
            onChange={setPace}
          />
          <SearchTerms game={game} pace={pace} />
          <p className="text-sm text-muted">{t('quickPlay.meanwhile')}</p>
          <div className="grid grid-cols-2 gap-2">
            <Button tone="quiet" isBusy={search.kind === 'over'} onClick={() => void stay()}>
              {t('quickPlay.lookAround')}
            </Button>
            <Button
              tone="quiet"
              isBusy={search.kind === 'over'}
              onClick={() => void stay(() => router.push(PUZZLES_PATH))}
            >
              {t('quickPlay.solve')}
            </Button>
          </div>
        </FormDialog>
      );
  }
}
