import { useState } from 'react';
import { playSound } from '@/lib/client/sound';
import { movesOf, type Line } from '@/lib/games/reversi/line';
import { hasVerdict, type GameRecord } from '@/lib/games/reversi/records/record';
import { withMoves } from '@/lib/games/reversi/records/with-moves';
import type { Mistake, PositionScore } from '@/lib/games/reversi/review';
import {
  ancestry,
  endOf,
  forkFrom,
  grow,
  nodeAt,
  promote,
  ROOT,
  type Cursor,
  type TreeNode,
} from '@/lib/games/reversi/tree';
import { CLACK } from '../sounds';
import { useKeptLines } from './kept-lines';
import { usePractice, type Practising, type Puzzle } from './use-practice';
import { useReview, type Reviewing } from './use-review';

/** All that the coach's screen shows and does. */
export interface Study extends Reviewing, Pick<Practising, 'practice' | 'attempt' | 'reveal'> {
  cursor: Cursor;
  node: TreeNode;
  /** The record with the main line and the variations as they now stand. */
  game: GameRecord;
  /** The line under review, which stays the same while other lines are tried. */
  reviewed: Line | null;
  /** The last position on the way to this one that is in the game. */
  fork: TreeNode;
  verdict: PositionScore | undefined;
  /** Whether a "try again" is waiting for its answer, which nothing may give away. */
  isAsking: boolean;
  mistakeAt: (node: TreeNode) => Mistake | undefined;
  /** The line on the board, from the start to its end. A node's index is its ply. */
  line: TreeNode[];
  goTo: (path: string) => void;
  /** In the line on the board. */
  stepTo: (ply: number) => void;
  /** In the line under review. */
  goToPly: (ply: number) => void;
  /** From this position, unless another is named. */
  play: (moves: readonly string[], from?: string) => void;
  edit: (change: (cursor: Cursor) => Cursor) => void;
  startReview: () => void;
  tryAgain: (mistake: Mistake) => void;
  showBetter: (mistake: Mistake) => void;
}

/** With `isFixed`, as for a match, moves that the user adds never become part of the game. */
export function useStudy(record: GameRecord, opening: () => Cursor, isFixed: boolean): Study {
  const [cursor, setCursor] = useState(opening);
  const { tree, path } = cursor;
  const node = nodeAt(tree, path);
  // Moves played on after a resignation are another line, until they are made the main one.
  const [isReopened, setIsReopened] = useState(false);
  const staysAsIs =
    isFixed || (hasVerdict(record) && record.moves !== '' && !isReopened && tree.has(record.moves));
  const moves = staysAsIs ? record.moves : endOf(tree, ROOT);
  const main = withMoves(record, moves);
  const game = { ...main, variations: useKeptLines(main, cursor, setCursor) };

  const [asked, setAsked] = useState<Line | null>(() => {
    const isOver = hasVerdict(record) || nodeAt(tree, record.moves).state.turn === null;
    return record.moves !== '' && (isFixed || isOver) ? record : null;
  });
  const reviewed = asked && tree.has(asked.moves) ? asked : null;
  const reviewing = useReview(reviewed);
  const { review } = reviewing;
  const pathAt = (ply: number): string =>
    movesOf(reviewed?.moves ?? '')
      .slice(0, ply)
      .join('');
  const isReviewed = (each: TreeNode): boolean => each.path === pathAt(each.ply);

  const practising = usePractice(record, ({ from: { path: from }, line }) => {
    setCursor(({ tree }) => ({ tree: grow({ tree, path: from }, line).tree, path: from + (line[0] ?? '') }));
    playSound(CLACK);
  });

  function moveTo(next: Cursor): void {
    if (nodeAt(next.tree, next.path).parent === path) playSound(CLACK);
    // An answer stays up for as long as its line is being followed.
    const { practice, isOpen } = practising;
    if (practice && (isOpen || !next.path.startsWith(practice.from.path + (practice.line[0] ?? '')))) {
      practising.end();
    }
    setCursor(next);
  }

  function puzzleOf(mistake: Mistake): Puzzle {
    const from = nodeAt(tree, pathAt(mistake.ply - 1));
    return { mistake, from, line: review?.positions[from.ply]?.line ?? [] };
  }

  const fork = forkFrom(cursor, moves);
  const line = ancestry(tree, fork === node ? moves : endOf(tree, path));
  return {
    ...reviewing,
    cursor,
    node,
    game,
    reviewed,
    fork,
    verdict: isReviewed(node) ? review?.positions[node.ply] : undefined,
    practice: practising.practice,
    isAsking: practising.isOpen,
    attempt: practising.attempt,
    reveal: practising.reveal,
    mistakeAt(each): Mistake | undefined {
      const mistake = review?.mistakes.find(({ ply }) => ply === each.ply);
      return mistake && isReviewed(each) ? mistake : undefined;
    },
    line,
    goTo: (to) => moveTo({ tree, path: to }),
    stepTo: (ply) => moveTo({ tree, path: line[ply]?.path ?? path }),
    goToPly: (ply) => moveTo({ tree, path: pathAt(ply) }),
    play: (played, from = path) => moveTo(grow({ tree, path: from }, played)),
    edit(change): void {
      practising.end();
      if (change === promote) setIsReopened(true);
      setCursor(change(cursor));
    },
    startReview(): void {
      practising.end();
      setAsked({ ...game });
    },
    tryAgain(mistake): void {
      setCursor({ tree, path: pathAt(mistake.ply - 1) });
      practising.begin(puzzleOf(mistake));
    },
    showBetter: (mistake) => practising.reveal(puzzleOf(mistake)),
  };
}
