import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { levelBeside } from '@/lib/games/ladder';
import { countDiscs } from '@/lib/games/reversi/board';
import { levelAt, type LocalGame } from '@/lib/games/reversi/local-game';
import { lastMove, PASS, type ReversiState } from '@/lib/games/reversi/rules';
import { ahead, opponent, type Pair, type Seat } from '@/lib/games/seat';
import { about } from '../../../game-kit/about';
import { Note, NoteButton } from '../coach/note';

interface Props {
  game: LocalGame;
  state: ReversiState;
  names: Pair<string>;
  /** Null when two people play. */
  you: Seat | null;
}

export function TurnNote({
  state,
  turn,
  names,
  you,
  hint,
}: Omit<Props, 'game'> & { turn: Seat; hint?: string }): ReactNode {
  const t = useTranslations();
  const who = (seat: Seat): ReturnType<typeof about> => about(seat, { you, names });
  const move = lastMove(state.moves);
  const [black, white] = countDiscs(state.board);
  const news = [
    move ? t('games.reversi.played', { ...who(move.seat), cell: move.cell }) : t('games.reversi.opening'),
    state.moves.endsWith(PASS) && t('match.passed', who(opponent(turn))),
  ];
  return (
    <Note
      headline={you === opponent(turn) ? t('local.thinking') : t('match.toMove', who(turn))}
      detail={
        <>
          {hint ? t('local.hinted', { move: hint }) : news.filter(Boolean).join(' ')}
          <span className="sr-only"> {t('games.reversi.score', { black, white })}</span>
        </>
      }
    />
  );
}

/** Against the computer, a win offers the next level up, and a loss the next one down. */
export function ResultNote({
  game,
  state,
  names,
  you,
  onStart,
}: Props & { onStart: (game: LocalGame) => void }): ReactNode {
  const t = useTranslations();
  const [black, white] = countDiscs(state.board);
  const winner = ahead([black, white]);
  const { computer } = game;
  const isLost = winner === computer?.seat;
  const level =
    computer && winner !== null && levelAt(levelBeside('reversi', computer.level, isLost ? -1 : 1));
  return (
    <Note
      headline={
        winner === null
          ? t('match.tie')
          : isLost
            ? t('match.lost')
            : t('match.wins', about(winner, { you, names }))
      }
      detail={t('games.reversi.score', { black, white })}
    >
      {computer && level && level !== computer.level ? (
        <NoteButton onClick={() => onStart({ ...game, moves: '', computer: { ...computer, level } })}>
          {t(isLost ? 'local.easierLevel' : 'local.tryLevel', { level })}
        </NoteButton>
      ) : (
        <NoteButton onClick={() => onStart({ ...game, moves: '' })}>{t('local.again')}</NoteButton>
      )}
    </Note>
  );
}
