import { objectionTo } from '../../../../games/battleship/fleet';
import { shoot, startHunt, viewHunt, type Hunt } from '../../../../games/battleship/hunt';
import { covers, SEA, type Hull } from '../../../../games/battleship/ships';
import type { Shot } from '../../../../games/battleship/shot';
import { cellName, cellPoint } from '../../../../games/cell';
import type { Random } from '../../../../games/random';
import { range } from '../../../../games/range';
import { classicText } from '../common/wording';

export interface Boards {
  /** The caller's own ships, which nothing ever fires at. */
  own: readonly Hull[];
  hunt: Hunt<Hull>;
  isHidden: boolean;
}

/** The boards after a request, and the lines that tell of it. */
export interface Narrated {
  boards: Boards;
  results: string[];
}

/** Counts from 1. */
interface Position {
  row: number;
  column: number;
}

type Line = 'added' | 'overlap' | 'overhang' | 'badRow' | 'badColumn' | 'hitAgain' | Shot['result'];

const PRACTICE_FLEET: Hull[] = [
  { cell: 'a1', length: 3, vertical: false },
  { cell: 'c9', length: 5, vertical: false },
  { cell: 'c3', length: 4, vertical: true },
];

function say(line: Line, { row, column }: Position): string {
  return classicText(`solo.${line}`, { row: String(row), column: String(column) });
}

export function practiceBoards(): Narrated {
  const results = PRACTICE_FLEET.map(({ cell }) => cellPoint(cell)).map(({ row, column }) =>
    say('added', { row: row + 1, column: column + 1 }),
  );
  return { boards: { own: [], hunt: { fleet: PRACTICE_FLEET, shots: [] }, isHidden: false }, results };
}

export function hiddenBoards(random: Random): Narrated {
  return { boards: { own: [], hunt: startHunt(random), isHidden: true }, results: [] };
}

/** Runs `act` on the position's cell, unless the position is out of range. */
function at(boards: Boards, position: Position, act: (cell: string) => Narrated): Narrated {
  const { row, column } = position;
  if (row < 1 || row > SEA) return { boards, results: [say('badRow', position)] };
  if (column < 1 || column > SEA) return { boards, results: [say('badColumn', position)] };
  return act(cellName((row - 1) * SEA + column - 1, SEA));
}

export function addShip(boards: Boards, position: Position, length: number, vertical: boolean): Narrated {
  return at(boards, position, (cell) => {
    const hull = { cell, length, vertical };
    const objection = objectionTo(hull, boards.own, true);
    if (objection)
      return { boards, results: [say(objection === 'overlap' ? 'overlap' : 'overhang', position)] };
    return { boards: { ...boards, own: [...boards.own, hull] }, results: [say('added', position)] };
  });
}

export function attack(boards: Boards, position: Position): Narrated {
  return at(boards, position, (cell) => {
    const played = shoot(boards.hunt, cell);
    const hunt = played.ok ? played.state : boards.hunt;
    const { shots, isOver } = viewHunt(hunt);
    const result = shots.find((shot) => shot.cell === cell)?.result ?? 'miss';
    if (!played.ok) return { boards, results: [say(result === 'miss' ? 'miss' : 'hitAgain', position)] };

    const ending = isOver && result === 'sunk' ? [classicText('solo.allSunk', { shots: shots.length })] : [];
    return { boards: { ...boards, hunt }, results: [say(result, position), ...ending] };
  });
}

function draw(shown: readonly Hull[], shots: readonly Shot[]): string[] {
  const mark = (cell: string): string => {
    const shot = shots.find((each) => each.cell === cell);
    if (shot) return shot.result === 'miss' ? 'M' : 'H';
    return shown.some((hull) => covers(hull, cell)) ? 'B' : '-';
  };
  return range(SEA).map((row) =>
    range(SEA)
      .map((column) => `${mark(cellName(row * SEA + column, SEA))} `)
      .join(''),
  );
}

export function drawBoards({ own, hunt, isHidden }: Boards): {
  playerBoard: string[];
  opponentBoard: string[];
} {
  return {
    playerBoard: draw(own, []),
    opponentBoard: draw(isHidden ? [] : hunt.fleet, viewHunt(hunt).shots),
  };
}
