import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { cellName } from '@/lib/games/cell';
import type { Analysis } from '@/lib/games/reversi/ai/analyse';
import { SKIP, stateAfter } from '@/lib/games/reversi/line';
import { Baize, type Mark } from '../baize';
import styles from './coach.module.css';
import { mark, missMark } from './marks';
import { GLYPHS, signed } from './signs';
import { useStepping } from './use-stepping';
import type { Study } from './use-study';

export function StudyBoard({ study, analysis }: { study: Study; analysis?: Analysis }): ReactNode {
  const t = useTranslations('coach');
  const { node, practice, isAsking } = study;
  const stepping = useStepping((by) => study.stepTo(node.ply + by));
  const checked = practice?.phase === 'checking' ? practice.move : null;
  const { size, board, turn, legal } =
    (checked === null ? null : stateAfter(node.state, checked)) ?? node.state;

  const marks = new Map<string, Mark>();
  if (isAsking && practice && checked === null) {
    for (const { move } of [practice.mistake, ...practice.misses]) {
      marks.set(move, missMark(t('practice.worse')));
    }
  } else if (!isAsking) {
    const next = study.line[node.ply + 1]?.move;
    for (const { move, score } of analysis?.moves ?? []) {
      const isBest = score === analysis?.score;
      const kind = isBest ? 'best' : move === next ? 'next' : undefined;
      marks.set(
        move,
        mark(t(isBest ? 'scoresBest' : 'scores', { score: signed(score) }), kind, signed(score)),
      );
    }
    const { grade } = study.mistakeAt(node) ?? {};
    if (grade) {
      const content = (
        <span className={styles.badge} data-grade={grade}>
          {GLYPHS[grade]}
        </span>
      );
      marks.set(node.move, { label: t(`grades.${grade}`), content });
    }
  }

  return (
    <div className={styles.board} {...stepping}>
      <Baize
        isUndoable
        size={size}
        board={board}
        lastCell={checked ?? (node.move === SKIP ? undefined : node.move)}
        open={
          turn === null || checked !== null
            ? null
            : { seat: turn, cells: legal.map((cell) => cellName(cell, size)) }
        }
        marks={marks}
        onPick={(cell) => (isAsking ? study.attempt(cell) : study.play([cell]))}
      />
    </div>
  );
}
