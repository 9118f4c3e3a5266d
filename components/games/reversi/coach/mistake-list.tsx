import { clsx } from 'clsx';
import { RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Mistake } from '@/lib/games/reversi/review';
import { opponent, type Seat } from '@/lib/games/seat';
import { Button } from '../../../ui/button';
import { SideSign } from '../side-sign';
import { keepInList } from './move-tree';
import { GradeSign } from './signs';
import type { Study } from './use-study';

function Row({ study, mistake }: { study: Study; mistake: Mistake }): ReactNode {
  const t = useTranslations('coach');
  const { ply, seat, move, cost, grade } = mistake;
  const isCurrent = ply === (study.practice?.mistake ?? study.mistakeAt(study.node))?.ply;
  const reason = study.reasons?.get(ply);
  return (
    <li
      ref={isCurrent ? keepInList : undefined}
      className={clsx('flex items-center rounded-lg hover:bg-well-tint', isCurrent && 'bg-well!')}
    >
      <button
        type="button"
        aria-current={isCurrent}
        onClick={() => study.goToPly(ply)}
        className="grid h-10 flex-1 cursor-pointer grid-cols-[1.5rem_auto_1.75rem_auto_auto_1fr] items-center gap-1.5 rounded-lg px-1 text-left text-sm -outline-offset-3"
      >
        <span className="text-right text-muted tabular-nums">{ply}</span> <SideSign seat={seat} />{' '}
        <b className="text-base">{move}</b> <GradeSign grade={grade} />{' '}
        <span className="whitespace-nowrap tabular-nums">{t('lost', { cost })}</span>{' '}
        {reason && <span className="truncate text-right text-muted">{t(`gave.${reason.kind}`)}</span>}
      </button>
      <Button
        tone="plain"
        aria-label={t('tryMoveAgain', { ply })}
        title={t('tryAgain')}
        className="h-10! text-accent-text -outline-offset-3"
        onClick={() => {
          study.tryAgain(mistake);
          window.scrollTo({ top: 0 });
        }}
      >
        <RotateCcw className="size-4" />
      </Button>
    </li>
  );
}

/** In the order of play, but a reader who played the game sees their own first. */
export function MistakeList({ study, you }: { study: Study; you: Seat | null }): ReactNode {
  const t = useTranslations('coach');
  const { mistakes = [], done } = study.review ?? {};
  if (mistakes.length === 0) {
    return <p className="p-3 text-center text-sm text-muted">{t(done ? 'flawless' : 'noMistakesYet')}</p>;
  }

  const list = (some: readonly Mistake[]): ReactNode => (
    <ol className="p-1">
      {some.map((mistake) => (
        <Row key={mistake.ply} study={study} mistake={mistake} />
      ))}
    </ol>
  );
  if (you === null) return list(mistakes);
  return [you, opponent(you)].map((side) => {
    const own = mistakes.filter(({ seat }) => seat === side);
    return (
      <div key={side}>
        <h2 className="px-3 pt-2 text-sm font-semibold text-muted">
          {t(side === you ? 'yourMistakes' : 'theirMistakes', { count: own.length })}
        </h2>
        {own.length > 0 && list(own)}
      </div>
    );
  });
}
