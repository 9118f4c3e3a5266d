import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RpsAction, RpsView } from '@/lib/games/rps/game';
import { roundWinner, winsNeeded, type RpsOptions } from '@/lib/games/rps/rules';
import { opponent, type Seat } from '@/lib/games/seat';
import type { BoardProps } from '../../game-kit/game-ui';
import { useSettled } from '../../ui/use-settled';
import styles from './board.module.css';
import { HandButtons } from './hand-buttons';
import { Token, type Face } from './token';

export function RpsBoard({
  view,
  you,
  names,
  options,
  toAct,
  canAct,
  pending,
  onAction,
}: BoardProps<RpsView, RpsAction, RpsOptions>): ReactNode {
  const t = useTranslations('games.rps');
  const own = pending?.hand ?? view.hand;
  // A finished round stays on show until the viewer throws again.
  const revealed = own === null ? view.recent.at(-1) : undefined;
  const winner = revealed && roundWinner(revealed);
  const number = revealed ? view.played : view.played + 1;
  const isSettled = useSettled(view.played);

  function side(seat: Seat): ReactNode {
    const secret: Face = seat === you && own ? own : view.thrown[seat] ? 'hidden' : 'empty';
    const face = revealed?.[seat] ?? secret;
    return (
      <figure
        className={styles.side}
        data-outcome={winner === seat ? 'won' : winner === opponent(seat) ? 'lost' : undefined}
      >
        <Token key={`${view.played} ${face}`} face={face} className={clsx(revealed && styles.reveal)} />
        <figcaption>
          <bdi className="block truncate font-semibold">{seat === you ? t('you') : names[seat]}</bdi>
          {face === 'hidden' || face === 'empty'
            ? t(face === 'hidden' ? 'thrown' : toAct.includes(seat) ? 'choosing' : 'noThrow')
            : t(`hands.${face}`)}
        </figcaption>
      </figure>
    );
  }

  return (
    <div className={styles.frame}>
      <div className={styles.velvet}>
        <p className={styles.round}>
          {'rounds' in options
            ? t('roundOf', { number, count: options.rounds })
            : `${t('round', { number })} · ${t('firstTo', { count: winsNeeded(options) })}`}
        </p>
        <div className={styles.sides}>
          {side(you ?? 0)}
          <p className={`font-display ${styles.score}`}>
            {view.score[you ?? 0]}–{view.score[opponent(you ?? 0)]}
          </p>
          {side(opponent(you ?? 0))}
        </div>
        <p key={view.played} className={clsx('font-display', styles.verdict, revealed && styles.reveal)}>
          {revealed &&
            (winner === null || winner === undefined ? t('tied') : t('beats', { hand: revealed[winner] }))}
        </p>
        {you !== null && (
          <HandButtons
            chosen={own}
            canThrow={canAct && isSettled}
            onThrow={(hand) => onAction({ type: 'throw', hand })}
          />
        )}
      </div>
    </div>
  );
}
