import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Reason } from '@/lib/games/reversi/reason';
import type { Mistake } from '@/lib/games/reversi/review';
import { opponent } from '@/lib/games/seat';
import { SIDES } from '../disc';

interface Props {
  /** `better` is left out where it is not known. */
  mistake: Pick<Mistake, 'seat'> & Partial<Pick<Mistake, 'better'>>;
  reason: Reason;
}

/** What a mistake gave away, in a sentence. It never names the better move, which "try again" is about to ask for. */
export function Why({ mistake: { seat, better }, reason }: Props): ReactNode {
  const t = useTranslations('coach');
  return t(`why.${reason.kind}`, {
    ...reason,
    isSecret: String('cell' in reason && reason.cell === better),
    side: t(`sides.${SIDES[seat]}`),
    other: t(`sides.${SIDES[opponent(seat)]}`),
  });
}
