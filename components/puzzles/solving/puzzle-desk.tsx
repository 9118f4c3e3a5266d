import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { countDiscs } from '@/lib/games/reversi/board';
import { SEATS } from '@/lib/games/seat';
import type { PuzzleReply } from '@/lib/protocol/games/puzzles';
import styles from '../../games/reversi/coach/coach.module.css';
import { LineOfPlay } from '../../games/reversi/coach/line-of-play';
import { SideSign } from '../../games/reversi/side-sign';
import { RatingChange } from '../../players/rating-change';
import { Card } from '../../ui/card';
import { Stepper } from '../../ui/stepper';
import { useFocusCatch } from '../../ui/use-focus-catch';
import { isOver } from './attempt';
import { Controls, type Onward } from './controls';
import { PuzzleBoard } from './puzzle-board';
import { PuzzleTabs, type Tab } from './puzzle-tabs';
import { useAttempt, type Solving } from './use-attempt';
import { VerdictNote } from './verdict-note';

/** The discs on the board, and what a try means for the solver's rating. */
function Standing({ puzzle, solver, solving }: PuzzleReply & { solving: Solving }): ReactNode {
  const t = useTranslations('puzzles');
  const { rating, change } = solving.outcome ?? { ...solver, change: undefined };
  const discs = countDiscs(solving.state.board);
  return (
    <div className="flex items-center gap-3 px-3 py-1 text-sm tabular-nums wide:tall:py-2">
      {SEATS.map((seat) => (
        <span key={seat} className="flex items-center gap-1 font-semibold">
          <SideSign seat={seat} /> {discs[seat]}
        </span>
      ))}
      <p aria-live="polite" className="flex-1 text-right">
        <span className="text-muted">
          {puzzle.rating === null ? t('fromYourGame') : t(puzzle.counts ? 'yourRating' : 'triedBefore')}
        </span>{' '}
        {puzzle.rating !== null && (
          <span className="font-semibold">
            {change === undefined ? rating : <RatingChange before={rating - change} after={rating} />}
          </span>
        )}
      </p>
    </div>
  );
}

interface Props extends PuzzleReply {
  tab: Tab;
  onward: Onward;
  /** Whether it has replaced another puzzle, whose button had the focus. */
  isLater: boolean;
  /** What goes below, by whether a try has ended here. */
  extra?: (hasEnded: boolean) => ReactNode;
}

/** One puzzle, from its question to its answer. */
export function PuzzleDesk({ puzzle, solver, tab, onward, isLater, extra }: Props): ReactNode {
  const t = useTranslations('puzzles');
  const solving = useAttempt(puzzle);
  const { attempt, outcome } = solving;
  const noteRef = useFocusCatch(isLater || outcome !== null, attempt.phase.name);
  const due = solver.mistakesDue - (outcome?.backInDays === undefined ? 0 : 1);

  return (
    <div className={`${styles.desk} pb-6! [--beside-board:18.5rem]`}>
      <h1 className="sr-only">{t(`titles.${tab}`)}</h1>
      <PuzzleBoard puzzle={puzzle} solving={solving} />
      <div className={styles.side}>
        <div className={styles.score}>
          <PuzzleTabs current={tab} due={due} />
        </div>
        <Card className="divide-y divide-line">
          <div
            ref={noteRef}
            tabIndex={-1}
            role="status"
            className="flex min-h-19 items-center gap-3 rounded-t-2xl px-3 py-1.5 wide:tall:min-h-28"
          >
            <VerdictNote puzzle={puzzle} solving={solving} />
          </div>
          <Standing puzzle={puzzle} solver={solver} solving={solving} />
        </Card>
        <Controls puzzle={puzzle} solving={solving} onward={onward} />
        {isOver(attempt) && (
          <>
            <div className="flex items-center gap-1 px-2">
              <span className="shrink-0 text-sm text-muted">{t('line')}</span>
              <LineOfPlay
                label={t('line')}
                moves={attempt.moves}
                played={attempt.ply}
                onPick={({ length }) => solving.stepTo(length)}
              />
            </div>
            <Stepper step={attempt.ply} last={attempt.moves.length} onStep={solving.stepTo} />
          </>
        )}
        {outcome && puzzle.rating !== null && (
          <p className="px-2 text-sm text-muted">{t('puzzleRating', { rating: puzzle.rating })}</p>
        )}
        {extra?.(outcome !== null)}
      </div>
    </div>
  );
}
