import { costOfMoves, type MoveCost } from '../driver/cost';
import { toColyseus, type Row } from './row';
import type { Trial } from './trial';

const GAMES = 100;
const OFFERED = 2000;
/** A full collection slows about a hundred moves. In a short run, whether one falls in it would decide the p99. */
const PACED_TIMES_LONGER = 4;

async function warmUp({ hall, tables, warmUpSeconds }: Trial): Promise<void> {
  await hall.seat(tables, GAMES);
  await hall.stagger();
  await hall.playFlatOut(warmUpSeconds);
}

function flatOut({ processes, hall, seconds }: Trial): Promise<MoveCost> {
  return costOfMoves(processes, hall, () => hall.playFlatOut(seconds));
}

async function paced({ processes, hall, seconds }: Trial): Promise<MoveCost> {
  await hall.playPaced(1, OFFERED);
  return costOfMoves(processes, hall, () => hall.playPaced(PACED_TIMES_LONGER * seconds, OFFERED));
}

export const moves: Row = {
  servers: ['parlor', 'embedded', 'colyseus', 'boardgame'],
  lines: [
    {
      figure: 'rate',
      title: `Moves a second, ${GAMES} games`,
      targets: [toColyseus('at least', 2.5), toColyseus('at least', 1, 'embedded')],
    },
    { figure: 'cpu', title: 'CPU a move, µs' },
    { figure: 'node', title: '… in Node' },
    { figure: 'postgres', title: '… in PostgreSQL' },
    { figure: 'driver', title: 'The driver’s own CPU a move, µs' },
  ],
  measure: (trial) => warmUp(trial).then(() => flatOut(trial)),
};

/** boardgame.io cannot carry this load, so its figure would only tell how long the run was. */
export const latency: Row = {
  servers: ['parlor', 'colyseus'],
  lines: [
    { figure: 'p99', title: 'p99 at 2,000 moves a second, ms', targets: [toColyseus('at most', 1)] },
    { figure: 'p50', title: '… and p50' },
  ],
  measure: (trial) => warmUp(trial).then(() => paced(trial)),
};

/** Both loads again, as on the disks that most sites have. */
export const slowDisk: Row = {
  servers: ['parlor', 'colyseus'],
  hasSlowDisk: true,
  lines: [
    { figure: 'rate', title: 'Moves a second, with a sync of 1 ms', targets: [toColyseus('at least', 2.5)] },
    { figure: 'p99', title: '… p99 at 2,000 a second, ms', targets: [toColyseus('at most', 1)] },
    { figure: 'p50', title: '… and p50' },
  ],
  async measure(trial) {
    await warmUp(trial);
    const { rate } = await flatOut(trial);
    const { p50, p99 } = await paced(trial);
    return { rate, p50, p99 };
  },
};
