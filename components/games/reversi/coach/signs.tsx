import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SKIP } from '@/lib/games/reversi/line';
import type { Grade } from '@/lib/games/reversi/review';

export const GLYPHS: Record<Grade, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** In whole discs, with its sign. */
export function signed(score: number): string {
  const discs = Math.round(Math.abs(score));
  return discs === 0 ? '0' : `${score > 0 ? '+' : '−'}${discs}`;
}

export function GradeSign({ grade }: { grade: Grade }): ReactNode {
  const t = useTranslations('coach.grades');
  return (
    <span
      role="img"
      aria-label={t(grade)}
      title={t(grade)}
      data-grade={grade}
      className="inline-grid size-5 shrink-0 place-items-center rounded-full bg-(--grade) font-sans text-[0.6875rem] leading-none font-extrabold text-white"
    >
      {GLYPHS[grade]}
    </span>
  );
}

export function MoveName({ move }: { move: string }): ReactNode {
  const t = useTranslations('games.reversi');
  return move === SKIP ? <em>{t('pass')}</em> : move;
}
