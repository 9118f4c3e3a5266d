import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { PointerEvent, ReactNode } from 'react';
import { movesOf, type Line } from '@/lib/games/reversi/line';
import { advantage } from '@/lib/games/reversi/review';
import { forkFrom } from '@/lib/games/reversi/tree';
import { signed } from './signs';
import type { Study } from './use-study';

/** In hundredths of the graph. The margins leave room for a dot at each edge. */
const MARGIN = { x: 1.5, y: 8 };

/** The score through the game. Black's share of the height is Black's chances. */
export function Graph({ study, line }: { study: Study; line: Line }): ReactNode {
  const t = useTranslations('coach.graph');
  const { review } = study;
  const { positions = [], mistakes = [], done = false } = review ?? {};
  const last = movesOf(line.moves).length;
  const { ply } = forkFrom(study.cursor, line.moves);
  const score = positions[ply]?.score;

  const x = (at: number): number => MARGIN.x + (at / last) * (100 - 2 * MARGIN.x);
  const y = (at: number): number => 50 - advantage(positions[at]?.score ?? 0, line.size) * (50 - MARGIN.y);
  const reach = done ? 100 : positions.length === 0 ? 0 : x(positions.length - 1);
  const curve = positions.map((_, at) => `${x(at)},${y(at)}`).join(' ');

  function scrub({ currentTarget, clientX, buttons }: PointerEvent): void {
    if (buttons !== 1) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = (((clientX - left) / width) * 100 - MARGIN.x) / (100 - 2 * MARGIN.x);
    study.goToPly(Math.round(Math.min(1, Math.max(0, share)) * last));
  }

  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={t('label')}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={ply}
      aria-valuetext={score === undefined ? undefined : t('value', { ply, score: signed(score) })}
      onPointerDown={scrub}
      onPointerMove={scrub}
      className="relative h-14 cursor-pointer touch-pan-y overflow-hidden rounded-xl border border-line bg-well -outline-offset-3 select-none wide:tall:h-[min(11svh,6rem)]"
    >
      <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" className="size-full">
        <rect width={reach} height={100} fill="#f5efe0" />
        <polygon
          points={`0,100 0,${y(0)} ${curve} ${reach},${y(positions.length - 1)} ${reach},100`}
          fill="#2c2c30"
        />
        <path d="M0 50H100" stroke="#8d8778" strokeDasharray="3 3" vectorEffect="non-scaling-stroke" />
        <path d={`M${x(ply)} 0V100`} stroke="#e5ad3c" strokeWidth={2.5} vectorEffect="non-scaling-stroke" />
      </svg>
      {mistakes.map(({ ply: at, grade }) => (
        <span
          key={at}
          data-grade={grade}
          style={{ left: `${x(at)}%`, top: `${y(at)}%` }}
          className={clsx(
            'absolute -translate-1/2 rounded-full bg-(--grade) ring-white',
            at === review?.turningPoint ? 'z-1 size-3 ring-2' : 'size-1.5 ring-1',
          )}
        />
      ))}
    </div>
  );
}
