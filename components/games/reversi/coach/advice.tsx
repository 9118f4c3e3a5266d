import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { countDiscs } from '@/lib/games/reversi/board';
import type { Mistake } from '@/lib/games/reversi/review';
import { nodeAt, ROOT } from '@/lib/games/reversi/tree';
import { ahead, opponent, type Pair, type Seat } from '@/lib/games/seat';
import { useExplain } from '../../../session/use-explain';
import { ProgressBar } from '../../../ui/progress-bar';
import { about } from '../../../game-kit/about';
import { Note, NoteButton } from './note';
import { PracticeNote } from './practice-note';
import { GradeSign } from './signs';
import type { Study } from './use-study';
import { Why } from './why';

interface Props {
  study: Study;
  names: Pair<string>;
  you: Seat | null;
}

function MistakeNote({
  study,
  mistake,
  isSummary,
  ...seen
}: Props & { mistake: Mistake; isSummary?: boolean }): ReactNode {
  const t = useTranslations('coach');
  const values = { ...mistake, ...about(mistake.seat, seen), exact: String(mistake.exact) };
  const reason = study.reasons?.get(mistake.ply);
  const isTurningPoint = mistake.ply === study.review?.turningPoint;
  return (
    <Note
      headline={
        <>
          {!isTurningPoint && <GradeSign grade={mistake.grade} />}
          {isTurningPoint ? t('turningPoint', values) : t('mistake', values)}
        </>
      }
      detail={
        <>
          {t('cost', values)}
          {reason && (
            <>
              {' '}
              <Why mistake={mistake} reason={reason} />
            </>
          )}
        </>
      }
    >
      <NoteButton onClick={() => study.tryAgain(mistake)}>{t('tryAgain')}</NoteButton>
      <NoteButton
        tone="quiet"
        onClick={() => (isSummary ? study.goToPly(mistake.ply) : study.showBetter(mistake))}
      >
        {t(isSummary ? 'showMe' : 'showBetter')}
      </NoteButton>
    </Note>
  );
}

/** Whose move it is or who has won, and the way back from a line that is not the game's. */
function PositionNote({ study, names }: Props): ReactNode {
  const t = useTranslations();
  const { node, fork, cursor, game, verdict, review, reviewed } = study;
  const { turn, board } = node.state;
  const of = (seat: Seat): ReturnType<typeof about> => about(seat, { you: null, names });
  const ending = node.path === game.moves ? game.ending : undefined;
  const winner = ending ? opponent(ending.loser) : ahead(countDiscs(board));
  const before = node.parent === null ? null : nodeAt(cursor.tree, node.parent).state;
  const isAside = fork !== node;

  function detail(): string {
    if (ending) return t(`match.reasons.${ending.reason}`, of(ending.loser));
    if (turn !== null && before?.turn === turn) return t('match.passed', of(opponent(turn)));
    if (isAside) return t('coach.aside');
    if (review?.done && review.mistakes.length === 0 && node.path === reviewed?.moves)
      return t('coach.flawless');
    if (verdict && review?.positions[node.ply - 1]?.line[0] === node.move)
      return t('coach.wasBest', { ply: node.ply, move: node.move });
    return before ? t('coach.moveNumber', { ply: node.ply }) : t('coach.hint');
  }

  const outcome = winner === null ? t('match.tie') : t('match.wins', of(winner));
  return (
    <Note headline={turn === null || ending ? outcome : t('match.toMove', of(turn))} detail={detail()}>
      {isAside && (
        <NoteButton tone="quiet" onClick={() => study.goTo(fork.path)}>
          {t('coach.backToGame')}
        </NoteButton>
      )}
      {!isAside && node.ply > 1 && game.moves !== reviewed?.moves && (
        <NoteButton onClick={study.startReview}>{t('coach.startReview')}</NoteButton>
      )}
    </Note>
  );
}

function ProgressNote({ study: { review, problem, startReview } }: Pick<Props, 'study'>): ReactNode {
  const t = useTranslations();
  const explain = useExplain();
  if (problem !== undefined) {
    return (
      <Note headline={t('coach.stopped')} detail={explain(problem)}>
        <NoteButton onClick={startReview}>{t('coach.resume')}</NoteButton>
      </Note>
    );
  }
  return (
    <Note
      headline={t('coach.reviewing')}
      detail={
        <ProgressBar
          aria-label={t('coach.progress')}
          max={review?.total ?? 1}
          value={review?.positions.length ?? 0}
        />
      }
    />
  );
}

/** The one most useful thing to say about the position. At either end of the game, that is where it turned. */
export function Advice(props: Props): ReactNode {
  const { study } = props;
  const { practice, review, reviewed, node } = study;
  if (practice) return <PracticeNote study={study} practice={practice} />;

  const mistake = study.mistakeAt(node);
  if (mistake) return <MistakeNote {...props} mistake={mistake} />;

  const isAtEnd = reviewed !== null && (node.path === reviewed.moves || node.path === ROOT);
  if (reviewed && !review?.done && (isAtEnd || study.problem !== undefined))
    return <ProgressNote study={study} />;

  const turningPoint = review?.mistakes.find(({ ply }) => ply === review.turningPoint);
  return isAtEnd && turningPoint ? (
    <MistakeNote {...props} mistake={turningPoint} isSummary />
  ) : (
    <PositionNote {...props} />
  );
}
