import { LoaderCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import { useElapsed } from '@/lib/client/use-elapsed';
import { usePoll } from '@/lib/client/use-poll';
import type { GameName } from '@/lib/games/registry';
import { roomPath } from '@/lib/protocol/links';
import type { Ticket } from '@/lib/protocol/social';
import { gameUis } from '../games/registry';
import { minutesAndSeconds } from '../ui/clock-text';
import { useCommand } from '../session/use-command';
import { FormDialog } from '../ui/form-dialog';

const POLL_MS = 1000;

interface Props {
  game: GameName;
  onGiveUp: () => void;
  onClose: () => void;
}

/** The user is in the queue for as long as this is open. */
export function QuickPlayDialog({ game, onGiveUp, onClose }: Props): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const { run } = useCommand();
  const [error, setError] = useState<string | null>(null);
  const [isStopping, setIsStopping] = useState(false);
  const joining = useRef<Promise<Reply<unknown>>>(undefined);
  const { Art } = gameUis[game];
  const waited = useElapsed(null, error === null);

  /** True when the ticket has found its room. */
  function follow(reply: Reply<{ ticket: Ticket | null }>): boolean {
    const roomId = reply.ok ? reply.value.ticket?.roomId : null;
    if (roomId) router.push(roomPath(roomId));
    return Boolean(roomId);
  }

  usePoll(error === null && !isStopping ? game : null, POLL_MS, async () => {
    await (joining.current ??= run(() => api('POST /quick-play', { game }), setError));
    const reply = await api('GET /quick-play');
    // The ticket lapses while a phone sleeps.
    if (!follow(reply) && reply.ok && !reply.value.ticket) joining.current = undefined;
  });

  useEffect(() => {
    const listening = new AbortController();
    const leave = (): void => void api('DELETE /quick-play');
    window.addEventListener('pagehide', leave, listening);
    return (): void => {
      listening.abort();
      void joining.current?.then(leave);
    };
  }, []);

  async function stop(then?: () => void): Promise<void> {
    setIsStopping(true);
    const joined = await joining.current;
    const isTooLate = joined?.ok === true && follow(await api('DELETE /quick-play'));
    onClose();
    if (!isTooLate) then?.();
  }

  return (
    <FormDialog
      title={t('quickPlay.title')}
      submit={t('quickPlay.giveUp')}
      tone="quiet"
      error={error}
      isBusy={isStopping}
      onSubmit={() => void stop(onGiveUp)}
      onClose={() => void stop()}
    >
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
    </FormDialog>
  );
}
