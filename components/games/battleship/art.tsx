import type { ReactNode } from 'react';
import { Sketch } from './sketch';

export function Art(): ReactNode {
  return (
    <Sketch
      className="w-[170%] rotate-6"
      fleet={[
        { ship: 'battleship', cell: 'c5', vertical: false },
        { ship: 'cruiser', cell: 'f6', vertical: false },
        { ship: 'submarine', cell: 'd8', vertical: false },
        { ship: 'destroyer', cell: 'f3', vertical: false },
      ]}
      wrecks={[]}
      shots={[
        { cell: 'd6', result: 'miss' },
        { cell: 'h5', result: 'miss' },
        { cell: 'e5', result: 'hit' },
        { cell: 'a1', result: 'miss' },
      ]}
    />
  );
}
