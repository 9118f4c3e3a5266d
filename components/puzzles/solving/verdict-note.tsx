import { CircleCheck, CircleX, Lightbulb } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { seatToMove } from '@/lib/games/reversi/line';
import { opponent, type Seat } from '@/lib/games/seat';
import type { PuzzleView, VerdictReply } from '@/lib/protocol/games/puzzles';
import { Why } from '../../games/reversi/coach/why';
import { Disc, SIDES } from '../../games/reversi/disc';
import type { Solving } from './use-attempt';

interface SaidProps {
  sign: ReactNode;
  headline: string;
  children?: ReactNode;
}

function Said({ sign, headline, children }: SaidProps): ReactNode {
  return (
    <>
      <span aria-hidden className="relative size-9 shrink-0 *:size-full">
        {sign}
      </span>
      <div className="min-w-0">
        <p className="font-display text-lg leading-tight font-semibold wide:tall:text-xl">{headline}</p>
        <p className="text-sm leading-snug text-muted">{children}</p>
      </div>
    </>
  );
}

function SideDisc({ seat }: { seat: Seat }): ReactNode {
  return (
    <span className="block rounded-full bg-(image:--baize)">
      <Disc seat={seat} />
    </span>
  );
}

/** Where the result is at stake it is told, and else the cost in discs. */
function Refuted({
  puzzle,
  refutation,
}: {
  puzzle: PuzzleView;
  refutation: VerdictReply['refutation'];
}): ReactNode {
  const t = useTranslations('puzzles');
  if (!refutation) return null;
  const { cost, lead, reason } = refutation;
  const seat = seatToMove(puzzle);
  const changesResult = lead !== null && Math.sign(lead) < Math.sign(lead + cost);
  return (
    <>
      {reason && <Why mistake={{ seat }} reason={reason} />}{' '}
      {changesResult
        ? t('loses', { by: Math.abs(lead), other: SIDES[opponent(seat)] })
        : t('costs', { cost, exact: String(lead !== null) })}
    </>
  );
}

/** What to do now, or how the try went. */
export function VerdictNote({ puzzle, solving }: { puzzle: PuzzleView; solving: Solving }): ReactNode {
  const t = useTranslations('puzzles');
  const { attempt, outcome } = solving;
  const { phase, moves, own, judged, misses } = attempt;
  const seat = seatToMove(puzzle);
  const sides = { side: SIDES[seat], other: SIDES[opponent(seat)] };
  const days = outcome?.backInDays;
  const comesBack = days === undefined ? '' : days === null ? t('learnt') : t('backIn', { days });
  const themes = outcome?.themes?.map((theme) => t(`themes.${theme}`)).join(' · ');

  switch (phase.name) {
    case 'solved':
      return (
        <Said sign={<CircleCheck className="text-accent-text" />} headline={t('solved')}>
          {themes ?? comesBack}
        </Said>
      );
    case 'shown':
      return (
        <Said
          sign={<Lightbulb className="text-accent-text" />}
          headline={t('shown', { moves: moves.slice(0, phase.length).join(' ') })}
        >
          {themes ?? comesBack}
        </Said>
      );
    case 'failed':
      return (
        <Said
          sign={<CircleX className="text-danger" />}
          headline={t('failed', { move: moves[judged - 1] ?? '' })}
        >
          <Refuted puzzle={puzzle} refutation={phase.refutation} />
        </Said>
      );
    case 'checking':
      return <Said sign={<SideDisc seat={seat} />} headline={t('checking', { move: moves.at(-1) ?? '' })} />;
    case 'asking': {
      const reply = moves.slice(judged);
      const isAfterRight = own.length > 0 && misses.length === 0;
      const goal = t(`goals.${puzzle.goal}`);
      return (
        <Said sign={<SideDisc seat={seat} />} headline={isAfterRight ? t('goOn') : t('toPlay', sides)}>
          {isAfterRight && `${t('replied', { ...sides, count: reply.length, moves: reply.join(' ') })} `}
          {goal}
        </Said>
      );
    }
  }
}
