import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import type { Shot } from '@/lib/games/battleship/shot';
import { covers, extentOf, SEA, type Fleet, type Placement } from '@/lib/games/battleship/ships';
import { cellPoint } from '@/lib/games/cell';
import { ShipArt } from './ship-art';
import { ShotMark } from './shot-mark';
import styles from './waters.module.css';

function box(cell: string, columns = 1, rows = 1): CSSProperties {
  const { column, row } = cellPoint(cell);
  const share = (cells: number): string => `${(cells * 100) / SEA}%`;
  return {
    position: 'absolute',
    left: share(column),
    top: share(row),
    width: share(columns),
    height: share(rows),
  };
}

export function berthOf(placement: Placement): CSSProperties {
  const { columns, rows } = extentOf(placement);
  return box(placement.cell, columns, rows);
}

/** The shot that went into a ship that has since sunk is drawn as part of the wreck. */
export function markOf({ cell, result }: Shot, wrecks: Fleet): Shot['result'] {
  return wrecks.some((wreck) => covers(wreck, cell)) ? 'sunk' : result;
}

export interface WatersProps {
  /** The ships that the viewer may see, besides the wrecks. */
  fleet: Fleet;
  wrecks: Fleet;
  shots: readonly Shot[];
  /** The cell of a shot that the server has not answered yet. */
  aimedAt?: string;
}

/** The ships and the shots on one sea. It lies over a square that is ten cells each way. */
export function Waters({ fleet, wrecks, shots, aimedAt }: WatersProps): ReactNode {
  const afloat = fleet.filter(({ ship }) => !wrecks.some((wreck) => wreck.ship === ship));
  return (
    <>
      {[...afloat, ...wrecks].map((placement) => (
        <span key={placement.ship} data-ship={placement.ship} style={berthOf(placement)}>
          <ShipArt {...placement} look={afloat.includes(placement) ? 'afloat' : 'sunk'} />
        </span>
      ))}
      {shots.map((shot) => (
        <span key={shot.cell} style={box(shot.cell)} className={clsx(shot === shots.at(-1) && styles.last)}>
          <ShotMark result={markOf(shot, wrecks)} />
        </span>
      ))}
      {aimedAt && <span style={box(aimedAt)} className={styles.aim} />}
    </>
  );
}
