import { useEffect, useRef, type ReactNode } from 'react';
import { playSound } from '@/lib/client/sound';
import { cellName } from '@/lib/games/cell';
import { movesOf } from '@/lib/games/reversi/line';
import type { ReversiState } from '@/lib/games/reversi/rules';
import { Baize, type Mark } from './baize';
import { CLACK } from './sounds';

interface Props {
  state: ReversiState;
  /** Which cells can be picked. */
  open: 'legal' | 'all' | 'none';
  marks?: ReadonlyMap<string, Mark>;
  hinted?: string;
  onPick: (cell: string) => void;
}

/** A board for a game that the browser itself holds. Each new move clacks. */
export function StateBoard({
  state: { size, board, turn, legal, moves },
  open,
  marks,
  hinted,
  onPick,
}: Props): ReactNode {
  const played = movesOf(moves);
  const heard = useRef(played.length);
  useEffect(() => {
    if (played.length === heard.current + 1) playSound(CLACK);
    heard.current = played.length;
  }, [played.length]);

  const cells = legal.map((cell) => cellName(cell, size));
  return (
    <Baize
      isUndoable
      size={size}
      board={board}
      lastCell={played.at(-1)}
      open={open === 'all' ? open : open === 'legal' && turn !== null ? { seat: turn, cells } : null}
      marks={marks}
      hinted={hinted}
      onPick={onPick}
    />
  );
}
