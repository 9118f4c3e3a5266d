'use client';

import { clsx } from 'clsx';
import { Lightbulb, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useOffline } from '@/lib/client/use-offline';
import { recordQuery } from '@/lib/games/reversi/link';
import { currentState, undone, type LocalGame } from '@/lib/games/reversi/local-game';
import { bySeat, opponent } from '@/lib/games/seat';
import { withQuery } from '@/lib/protocol/links';
import { Button, buttonClass } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Choice } from '../../../ui/choice';
import { Link } from '../../../ui/link';
import { useFocusCatch } from '../../../ui/use-focus-catch';
import styles from '../coach/coach.module.css';
import { Note, NoteButton } from '../coach/note';
import { Scoreboard } from '../coach/scoreboard';
import { SIDES } from '../disc';
import { ANALYSIS_PATH } from '../paths';
import { StateBoard } from '../state-board';
import { ResultNote, TurnNote } from './game-note';
import { NewGameDialog } from './new-game-dialog';
import { OfflineNote } from './offline-note';
import { FRESH, MODES, save, useSavedGames } from './saved-games';
import { useComputer } from './use-computer';
import { useHint } from './use-hint';

const TOOL = 'flex-auto px-2! aria-disabled:opacity-50';

/** Reversi with no server: the rules run here, and the computer in a worker. */
export function LocalScreen(): ReactNode {
  const t = useTranslations();
  const saved = useSavedGames();
  const { mode } = saved ?? FRESH;
  const game = (saved ?? FRESH)[mode];
  const { computer } = game;
  const state = currentState(game);
  const you = computer ? opponent(computer.seat) : null;
  const canMove = state.turn !== null && state.turn !== computer?.seat;
  const before = undone(game);
  const names = bySeat((seat) => {
    if (!computer) return t(`coach.sides.${SIDES[seat]}`);
    return seat === you ? t('match.you') : t('local.computer', { level: computer.level });
  });

  const [hasPlayed, setHasPlayed] = useState(false);
  function change(next: LocalGame): void {
    setHasPlayed(true);
    save({ [mode]: next });
  }
  const play = (cell: string): void => change({ ...game, moves: game.moves + cell });
  const { retry } = useComputer(game, play);
  const hint = useHint(game);
  const isOffline = useOffline();
  const [isStarting, setIsStarting] = useState(false);
  const noteRef = useFocusCatch(hasPlayed, state.turn === null);

  return (
    <div className={clsx(styles.desk, 'pb-3 [--beside-board:19rem]', !saved && 'invisible')}>
      <h1 className="sr-only">{t('local.title')}</h1>
      <StateBoard
        key={mode}
        state={state}
        open={canMove ? 'legal' : 'none'}
        hinted={hint.move}
        onPick={play}
      />
      <div className={styles.side}>
        <div className="-order-2 [&_legend]:sr-only">
          <Choice
            label={t('local.mode')}
            values={MODES}
            value={mode}
            describe={(each) => t(`local.modes.${each}`)}
            onChange={(next) => save({ mode: next })}
          />
        </div>
        <Scoreboard state={state} names={names} />
        <Card>
          <div
            ref={noteRef}
            tabIndex={-1}
            role="status"
            className="flex min-h-16 items-center gap-2 rounded-2xl py-1 pr-1.5 pl-3 wide:tall:p-3"
          >
            {retry ? (
              <Note headline={t('local.stuck')} detail={t('connection.engineMissing')}>
                <NoteButton onClick={retry}>{t('failure.retry')}</NoteButton>
              </Note>
            ) : state.turn === null ? (
              <ResultNote game={game} state={state} names={names} you={you} onStart={change} />
            ) : (
              <TurnNote state={state} turn={state.turn} names={names} you={you} hint={hint.move} />
            )}
          </div>
        </Card>
        <div className="flex gap-1.5">
          <Button
            tone="quiet"
            className={TOOL}
            aria-disabled={!before}
            onClick={() => before && change(before)}
          >
            <Undo2 className="size-4" />
            {t('local.undo')}
          </Button>
          {computer && state.turn !== null && (
            <Button
              tone="quiet"
              className={TOOL}
              isBusy={hint.isBusy}
              aria-disabled={!canMove || hint.isBusy}
              onClick={() => canMove && hint.ask()}
            >
              <Lightbulb className="size-4" />
              {t('local.hint')}
            </Button>
          )}
          {state.turn === null && !isOffline && (
            <Link href={withQuery(ANALYSIS_PATH, recordQuery(game))} className={buttonClass('quiet', TOOL)}>
              {t('local.review')}
            </Link>
          )}
          <Button tone="quiet" className={TOOL} onClick={() => setIsStarting(true)}>
            {t('local.newGame')}
          </Button>
        </div>
        <OfflineNote />
      </div>
      {isStarting && <NewGameDialog game={game} onStart={change} onClose={() => setIsStarting(false)} />}
    </div>
  );
}
