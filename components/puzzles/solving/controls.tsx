import { ArrowRight, RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { recordQuery } from '@/lib/games/reversi/link';
import type { PuzzleView } from '@/lib/protocol/games/puzzles';
import { withQuery } from '@/lib/protocol/links';
import { ANALYSIS_PATH } from '../../games/reversi/paths';
import { Button, buttonClass } from '../../ui/button';
import { Link } from '../../ui/link';
import { useSettled } from '../../ui/use-settled';
import type { Solving } from './use-attempt';

/** The way on from a puzzle. */
export interface Onward {
  label: string;
  isBusy: boolean;
  go: () => void;
}

interface Props {
  puzzle: PuzzleView;
  solving: Solving;
  onward: Onward;
}

/** The two buttons under the board. Neither moves, and a double tap on one never presses the one that takes its place. */
export function Controls({ puzzle, solving, onward }: Props): ReactNode {
  const t = useTranslations('puzzles');
  const { name } = solving.attempt.phase;
  const isSettled = useSettled(Number(name === 'shown'));
  const isKnown = name === 'solved' || name === 'shown';
  const position = recordQuery({ size: solving.state.size, start: puzzle, moves: '' });

  return (
    <div className="grid grid-cols-2 gap-1.5 *:px-2!">
      {isKnown ? (
        <Link
          href={withQuery(ANALYSIS_PATH, position)}
          className={buttonClass('quiet')}
          onClick={(event) => isSettled || event.preventDefault()}
        >
          {t('analyse')}
        </Link>
      ) : (
        <Button tone="quiet" isBusy={solving.isBusy} onClick={() => void solving.reveal()}>
          {t('reveal')}
        </Button>
      )}
      {name === 'failed' ? (
        <Button key="retry" onClick={solving.retry}>
          <RotateCcw className="size-4" />
          {t('retry')}
        </Button>
      ) : (
        <Button
          tone={isKnown ? 'primary' : 'quiet'}
          disabled={!isKnown}
          isBusy={onward.isBusy}
          onClick={onward.go}
        >
          {onward.label}
          <ArrowRight className="size-4" />
        </Button>
      )}
    </div>
  );
}
