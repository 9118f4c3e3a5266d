import { clsx } from 'clsx';
import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { extentOf, lengthOf, SEA, type Placement } from '@/lib/games/battleship/ships';
import { cellName, cellPoint } from '@/lib/games/cell';
import { useBerthText } from './sea';
import { ShipArt } from './ship-art';
import { berthOf } from './waters';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A press that strays no further than this, in cells, is a tap. */
const TAP_SLACK = 0.3;

/** Moves a ship by whole cells, as far as the sea allows. */
export function shifted(placement: Placement, right: number, down: number): Placement {
  const { column, row } = cellPoint(placement.cell);
  const { columns, rows } = extentOf(placement);
  const within = (value: number, length: number): number =>
    Math.max(0, Math.min(SEA - length, Math.round(value)));
  return {
    ...placement,
    cell: cellName(within(row + down, rows) * SEA + within(column + right, columns), SEA),
  };
}

/** Turns a ship about the cell that is `along` cells from its top left end. That cell stays covered. */
function turned(placement: Placement, along: number): Placement {
  const { vertical } = placement;
  const shift = vertical ? -along : along;
  return shifted({ ...placement, vertical: !vertical }, shift, -shift);
}

function isSameBerth(a: Placement, b: Placement): boolean {
  return a.cell === b.cell && a.vertical === b.vertical;
}

interface Drag {
  from: Placement;
  x: number;
  y: number;
  cellPixels: number;
  /** Which of the ship's cells was pressed. */
  along: number;
  hasMoved: boolean;
}

interface Props {
  placement: Placement;
  isMisplaced: boolean;
  /** Whether it is the one that a tap on the sea would move. */
  isHeld: boolean;
  onMove: (placement: Placement) => void;
}

/** Dragging and the arrow keys move it. A tap turns it about the cell tapped, and Enter or R about its top left end. */
export function MovableShip({ placement, isMisplaced, isHeld, onMove }: Props): ReactNode {
  const berthText = useBerthText();
  const drag = useRef<Drag | null>(null);
  const { ship, vertical } = placement;
  const lastTurn = useRef<{ from: Placement; to: Placement }>(null);

  /** An edge pushes a turning ship aside, so a second turn goes back to where the first began. */
  function turn(along = 0): void {
    const last = lastTurn.current;
    const to = last && isSameBerth(last.to, placement) ? last.from : turned(placement, along);
    lastTurn.current = { from: placement, to };
    onMove(to);
  }

  function onPointerDown({
    currentTarget,
    pointerId,
    clientX,
    clientY,
    button,
  }: PointerEvent<HTMLElement>): void {
    if (button !== 0) return;
    currentTarget.setPointerCapture(pointerId);
    const { x, y, width } = currentTarget.getBoundingClientRect();
    const cellPixels = width / extentOf(placement).columns;
    const pressed = Math.floor((vertical ? clientY - y : clientX - x) / cellPixels);
    const along = Math.max(0, Math.min(lengthOf(placement) - 1, pressed));
    drag.current = { from: placement, x: clientX, y: clientY, cellPixels, along, hasMoved: false };
  }

  function onPointerMove({ clientX, clientY }: PointerEvent): void {
    if (!drag.current) return;
    const { from, x, y, cellPixels } = drag.current;
    const [right, down] = [(clientX - x) / cellPixels, (clientY - y) / cellPixels];
    drag.current.hasMoved ||= Math.hypot(right, down) > TAP_SLACK;
    onMove(shifted(from, right, down));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || (!arrow && event.key.toLowerCase() !== 'r')) return;
    event.preventDefault();
    if (arrow) onMove(shifted(placement, ...arrow));
    else turn();
  }

  return (
    <button
      type="button"
      aria-label={berthText(placement)}
      style={berthOf(placement)}
      className={clsx(
        'cursor-grab touch-none rounded-lg outline-offset-0 outline-[#ffd873] transition-[left,top] duration-75 focus:z-10 active:z-10 active:cursor-grabbing',
        isHeld && 'bg-[#ffffff26] ring-2 ring-[#ffd873]',
        isMisplaced && 'outline-2 outline-dashed',
      )}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={() => drag.current?.hasMoved === false && turn(drag.current.along)}
      onLostPointerCapture={() => (drag.current = null)}
      onKeyDown={onKeyDown}
      // A click with no pointer behind it comes from a key or a screen reader.
      onClick={({ detail }) => detail === 0 && turn()}
    >
      <ShipArt
        ship={ship}
        vertical={vertical}
        look={isMisplaced ? 'misplaced' : 'afloat'}
        className="pointer-events-none size-full"
      />
    </button>
  );
}
