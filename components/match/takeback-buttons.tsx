import { Check, Undo2, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import type { Seat } from '@/lib/games/seat';
import type { Match } from '@/lib/protocol/resources';
import { useCommand } from '../session/use-command';
import { Button, type Tone } from '../ui/button';
import { useSettled } from '../ui/use-settled';

interface Props {
  match: Match;
  you: Seat;
  /** While a move is on its way, the screen does not show what a takeback would undo. */
  isMoving: boolean;
  onReply: (reply: Reply<{ match: Match }>) => void;
}

/** Asks for a takeback, withdraws the request, or answers the opponent's. The status line beside it says which. */
export function TakebackButtons({ match, you, isMoving, onReply }: Props): ReactNode {
  const t = useTranslations('match.takeback');
  const { run, isBusy } = useCommand();
  const { id, seq, takeback, takebacks } = match;
  // A second tap must not undo what the first did, or take back a second move.
  const isSettled = useSettled(seq) || (takeback === null && !takebacks?.answer);
  if (!takebacks) return null;

  const takeBack = (): Promise<Reply<{ match: Match }>> => api('POST /matches/{id}/takeback', id, { seq });
  const cancel = (): Promise<Reply<{ match: Match }>> => api('DELETE /matches/{id}/takeback', id);
  const isOpen = isSettled && !isBusy && !isMoving && (takeback !== null || takebacks.mayAsk.includes(you));
  const button = (label: string, tone: Tone, icon: ReactNode, send: typeof cancel): ReactNode => (
    <Button
      tone={tone}
      title={label}
      aria-label={label}
      aria-disabled={!isOpen}
      className="w-11 shrink-0 px-0! aria-disabled:cursor-default aria-disabled:opacity-45"
      onClick={() => isOpen && void run(send).then(onReply)}
    >
      {icon}
    </Button>
  );

  // The last button stays mounted, so that it keeps the focus as its job changes.
  return (
    <>
      {takeback !== null &&
        takeback !== you &&
        button(t('accept'), 'primary', <Check className="size-5" />, takeBack)}
      {takeback === null
        ? button(t('ask'), 'plain', <Undo2 className="size-5 text-muted" />, takeBack)
        : button(t(takeback === you ? 'withdraw' : 'decline'), 'quiet', <X className="size-5" />, cancel)}
    </>
  );
}
