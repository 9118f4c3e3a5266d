import type { ReactNode } from 'react';

interface Props {
  label: string;
  moves: readonly string[];
  /** How many of them are on the board. */
  played?: number;
  onPick: (moves: readonly string[]) => void;
}

/** One row of moves, as many as fit. Picking one plays up to it. */
export function LineOfPlay({ label, moves, played = 0, onPick }: Props): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex h-7 min-w-0 flex-wrap overflow-hidden text-sm">
      {moves.map((move, index) => (
        <button
          key={move}
          type="button"
          aria-current={index + 1 === played}
          onClick={() => onPick(moves.slice(0, index + 1))}
          className="h-7 min-w-6 cursor-pointer rounded-md px-1.5 font-medium text-ink -outline-offset-3 hover:bg-well aria-[current=true]:bg-accent aria-[current=true]:text-on-accent"
        >
          {move}
        </button>
      ))}
    </div>
  );
}
