import type { ReactNode } from 'react';
import type { Shot } from '@/lib/games/battleship/shot';
import type { Placement } from '@/lib/games/battleship/ships';
import type { FigureProps } from '../../game-kit/game-ui';
import { Sketch } from './sketch';
import type { WatersProps } from './waters';

const CRUISER: Placement = { ship: 'cruiser', cell: 'e6', vertical: false };

const SEARCH: Shot[] = [
  { cell: 'b4', result: 'miss' },
  { cell: 'h4', result: 'miss' },
  { cell: 'c7', result: 'miss' },
  { cell: 'e6', result: 'hit' },
  { cell: 'e5', result: 'miss' },
  { cell: 'f6', result: 'hit' },
];

const SKETCHES: Record<FigureProps['part'], WatersProps> = {
  start: {
    fleet: [
      { ship: 'carrier', cell: 'b3', vertical: false },
      { ship: 'battleship', cell: 'i4', vertical: true },
      CRUISER,
      { ship: 'submarine', cell: 'b5', vertical: true },
      { ship: 'destroyer', cell: 'e8', vertical: false },
    ],
    wrecks: [],
    shots: [],
  },
  turn: { fleet: [], wrecks: [], shots: SEARCH },
  end: { fleet: [], wrecks: [CRUISER], shots: [...SEARCH, { cell: 'g6', result: 'sunk' }] },
};

export function Figure({ part }: FigureProps): ReactNode {
  return <Sketch className="w-full" {...SKETCHES[part]} />;
}
