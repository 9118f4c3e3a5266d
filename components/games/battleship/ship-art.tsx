import type { ReactNode } from 'react';
import { LENGTHS, type Ship } from '@/lib/games/battleship/ships';

const PAINT = {
  afloat: { hull: '#aeb9c4', deck: '#7d8b99', fittings: '#e4eaf0', edge: '#1d2b38' },
  sunk: { hull: '#4a3a3c', deck: '#33282b', fittings: '#6d5859', edge: '#ff8a65' },
  misplaced: { hull: '#ff8f7d', deck: '#d84a35', fittings: '#ffd9d2', edge: '#5e1107' },
};

export type ShipLook = keyof typeof PAINT;

function Turret({ x, aim }: { x: number; aim: 1 | -1 }): ReactNode {
  return (
    <>
      <path d={`M${x} 45h${aim * 34}M${x} 55h${aim * 34}`} strokeWidth={5} />
      <circle cx={x} cy={50} r={15} />
    </>
  );
}

function Bridge({ x, width }: { x: number; width: number }): ReactNode {
  return (
    <>
      <rect x={x} y={34} width={width} height={32} rx={8} />
      <circle cx={x + 18} cy={50} r={6} fill="#1d2b38" />
    </>
  );
}

/** Seen from above, bow to the right, a hundred units a cell. */
const FITTINGS: Record<Ship, ReactNode> = {
  carrier: (
    <>
      <path d="M45 56H440" stroke="#fff" strokeWidth={4} strokeDasharray="24 16" />
      <rect x={270} y={16} width={80} height={22} rx={5} />
      <path d="m100 24 26 9-26 9 6-9zm50 0 26 9-26 9 6-9z" strokeWidth={2} />
    </>
  ),
  battleship: (
    <>
      <Turret x={85} aim={-1} />
      <Bridge x={120} width={95} />
      <Turret x={245} aim={1} />
      <Turret x={305} aim={1} />
    </>
  ),
  cruiser: (
    <>
      <Turret x={72} aim={-1} />
      <Bridge x={105} width={70} />
      <Turret x={207} aim={1} />
    </>
  ),
  submarine: <Bridge x={135} width={60} />,
  destroyer: (
    <>
      <Bridge x={38} width={52} />
      <Turret x={120} aim={1} />
    </>
  ),
};

function hullOf(ship: Ship): string {
  const bow = LENGTHS[ship] * 100 - 8;
  if (ship === 'carrier') return `M12 20 26 12H${bow - 50}L${bow} 30V70L${bow - 50} 88H26L12 80Z`;
  if (ship === 'submarine')
    return `M10 28 28 44Q70 24 120 24H${bow - 40}Q${bow} 26 ${bow} 50T${bow - 40} 76H120Q70 76 28 56L10 72Z`;
  return `M12 50Q12 17 48 17H${bow - 90}Q${bow - 30} 19 ${bow} 50Q${bow - 30} 81 ${bow - 90} 83H48Q12 83 12 50Z`;
}

interface Props {
  ship: Ship;
  vertical?: boolean;
  look?: ShipLook;
  className?: string;
}

export function ShipArt({
  ship,
  vertical = false,
  look = 'afloat',
  className = 'size-full',
}: Props): ReactNode {
  const length = LENGTHS[ship] * 100;
  const { hull, deck, fittings, edge } = PAINT[look];
  return (
    <svg aria-hidden viewBox={vertical ? `0 0 100 ${length}` : `0 0 ${length} 100`} className={className}>
      <g
        opacity={look === 'misplaced' ? 0.75 : 1}
        transform={vertical ? `translate(0 ${length}) rotate(-90)` : undefined}
        strokeLinejoin="round"
        strokeLinecap="round"
      >
        <path d={hullOf(ship)} fill="none" stroke="#fff" strokeOpacity={0.22} strokeWidth={16} />
        <path d={hullOf(ship)} fill={hull} stroke={edge} strokeWidth={4} />
        <path d={hullOf(ship)} fill={deck} transform={`translate(${length * 0.04} 12) scale(0.91 0.76)`} />
        <g fill={fittings} stroke="#1d2b38" strokeWidth={3}>
          {FITTINGS[ship]}
        </g>
      </g>
    </svg>
  );
}
