import { LoaderCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useElapsed } from '@/lib/client/use-elapsed';
import type { GameName } from '@/lib/games/registry';
import { roomPath } from '@/lib/protocol/links';
import { gameUis } from '../games/registry';
import { Button } from '../ui/button';
import { minutesAndSeconds } from '../ui/clock-text';
import { FormDialog } from '../ui/form-dialog';
import { useQuickPlay } from './use-quick-play';

function Searching({ game }: { game: GameName }): ReactNode {
  const t = useTranslations();
  const { Art } = gameUis[game];
  const waited = useElapsed(null, true);
  return (
    <>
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
      <p className="text-muted">{t('quickPlay.text', { game: t(`games.${game}.name`) })}</p>
    </>
  );
}

interface Props {
  game: GameName;
  onGiveUp: () => void;
  onClose: () => void;
}

/** The user is in the queue for no longer than this is open. */
export function QuickPlayDialog({ game, onGiveUp, onClose }: Props): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const { search, searchAnyway, stop } = useQuickPlay(game);

  async function close(then?: () => void): Promise<void> {
    const hasLeft = await stop();
    onClose();
    if (hasLeft) then?.();
  }
  const shared = {
    submit: t('quickPlay.giveUp'),
    onSubmit: (): void => void close(onGiveUp),
    onClose: (): void => void close(),
  };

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
        <FormDialog {...shared} title={t('lobby.quickPlay')} tone="quiet">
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
        >
          <Searching game={game} />
        </FormDialog>
      );
  }
}
