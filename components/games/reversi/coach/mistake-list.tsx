import { clsx } from 'clsx';
import { RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { SideSign } from '../side-sign';
import { keepInList } from './move-tree';
import { GradeSign } from './signs';
import type { Study } from './use-study';

export function MistakeList({ study }: { study: Study }): ReactNode {
  const t = useTranslations('coach');
  const { mistakes = [], done } = study.review ?? {};
  const current = study.practice?.mistake ?? study.mistakeAt(study.node);
  if (mistakes.length === 0) {
    return <p className="p-3 text-center text-sm text-muted">{t(done ? 'flawless' : 'noMistakesYet')}</p>;
  }

  return (
    <ol className="p-1">
      {mistakes.map((mistake) => {
        const { ply, seat, move, better, cost, grade } = mistake;
        const isCurrent = ply === current?.ply;
        return (
          <li
            key={ply}
            ref={isCurrent ? keepInList : undefined}
            className={clsx('flex items-center rounded-lg hover:bg-well/50', isCurrent && 'bg-well!')}
          >
            <button
              type="button"
              aria-current={isCurrent}
              onClick={() => study.goToPly(ply)}
              className="grid h-10 flex-1 cursor-pointer grid-cols-[1.5rem_auto_1.75rem_auto_1fr_auto] items-center gap-1.5 rounded-lg px-1 text-left text-sm -outline-offset-3"
            >
              <span className="text-right text-muted tabular-nums">{ply}</span> <SideSign seat={seat} />{' '}
              <b className="text-base">{move}</b> <GradeSign grade={grade} />{' '}
              <span className="truncate tabular-nums">{t('lost', { cost })}</span>{' '}
              <span className="text-muted">
                {t.rich('better', {
                  better,
                  b: (text) => <b className="inline-block w-6 text-ink">{text}</b>,
                })}
              </span>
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
      })}
    </ol>
  );
}
