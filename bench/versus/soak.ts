import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../lib/games/range';
import { allResidentBytes } from '../usage';
import { costOfMoves } from '../driver/cost';
import { percentile } from '../meter';
import type { Row } from './row';
import type { Figures } from './trial';

const GAMES = 5000;
const SECONDS_A_MOVE = 2;
const FIFTHS = range(5).map((index) => index + 1);
const MIB = 1024 * 1024;

export const soak: Row = {
  servers: ['parlor'],
  isLong: true,
  lines: [
    { figure: 'moves', title: 'Moves in 5,000 games, none refused or lost' },
    {
      figure: 'p99',
      title: 'p99 on 10,000 connections, ms',
      targets: [{ of: 'parlor', is: 'under', bound: 100 }],
    },
    ...FIFTHS.map((fifth) => ({ figure: `p99 ${fifth}`, title: `… in fifth ${fifth} of the run` })),
    {
      figure: 'growth',
      title: 'Resident memory, last fifth ÷ first',
      targets: [{ of: 'parlor', is: 'at most', bound: 1.1 }],
    },
    ...FIFTHS.map((fifth) => ({ figure: `resident ${fifth}`, title: `… MiB after fifth ${fifth}` })),
    { figure: 'heap before', title: 'Live heap before, MiB' },
    { figure: 'heap after', title: 'Live heap after, MiB' },
  ],
  async measure(trial) {
    const { hall, tables, processes, soakSeconds } = trial;
    await hall.seat(tables, GAMES);
    await hall.stagger();
    const figures: Figures = { 'heap before': (await trial.memory()).heapUsed / MIB };

    const ends = [0];
    async function sample(): Promise<void> {
      for (const fifth of FIFTHS) {
        await sleep((soakSeconds * 1000) / FIFTHS.length);
        ends.push(hall.tally.latencies.length);
        // With no forced collection, which would stall the very moves that are being timed.
        figures[`resident ${fifth}`] = allResidentBytes(processes.node) / MIB;
      }
    }
    const before = hall.tally.moves;
    const { p99, cpu, driver } = await costOfMoves(processes, hall, () =>
      Promise.all([hall.playPaced(soakSeconds, GAMES / SECONDS_A_MOVE), sample()]),
    );
    for (const fifth of FIFTHS)
      figures[`p99 ${fifth}`] = percentile(hall.tally.latencies.slice(ends[fifth - 1], ends[fifth]), 0.99);
    return {
      ...{ moves: hall.tally.moves - before, p99, cpu, driver, ...figures },
      growth: Number(figures['resident 5']) / Number(figures['resident 1']),
      'heap after': (await trial.memory()).heapUsed / MIB,
    };
  },
};
