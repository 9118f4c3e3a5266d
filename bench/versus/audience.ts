import { residentBytes } from '../usage';
import { spentOn } from '../driver/cost';
import { inTurns } from '../driver/hall';
import type { Row } from './row';

const SPECTATORS = 1000;
const IDLERS = 3000;
/** About one match of Reversi. */
const BURST = 60;

/** One game before a crowd, and then more spectators who are sent nothing. */
export const audience: Row = {
  servers: ['parlor', 'colyseus'],
  lines: [
    {
      figure: 'delivery',
      title: 'CPU a delivery, 1,000 spectators, µs',
    },
    {
      figure: 'burst',
      title: '… when the players do not wait for them',
    },
    { figure: 'resident', title: 'Memory an idle connection, KiB' },
    { figure: 'heap', title: '… of it in the JavaScript heap' },
    { figure: 'uncollected', title: '… with the garbage that connecting leaves' },
  ],
  async measure(trial) {
    const { hall, tables, processes, seconds } = trial;
    await hall.seat(tables, 1);
    const [play] = hall.plays;
    const watch = play?.table.watch?.bind(play.table);
    if (!play || !watch) throw new Error('This server has no spectators');

    let delivered = 0;
    let owed = 0;
    let caughtUp = (): void => undefined;
    const heard = (): void => {
      if (++delivered === owed) caughtUp();
    };
    /** After every few moves, play waits until all have heard. At one, no server gains by sending two at once. */
    const playFor = async (ms: number, moves: number): Promise<void> => {
      for (const end = performance.now() + ms; performance.now() < end;) {
        await play.play(moves);
        await new Promise<void>((resolve) => {
          caughtUp = resolve;
          owed = (hall.tally.moves + hall.tally.matches) * SPECTATORS;
          if (delivered >= owed) resolve();
        });
      }
    };

    await hall.guard(inTurns(SPECTATORS, () => watch(heard)));
    const costOfDelivery = async (moves: number): Promise<number> => {
      await hall.guard(playFor(1000, moves));
      const warm = delivered;
      const { node } = await spentOn(processes, () => hall.guard(playFor(seconds * 1000, moves)));
      return node / (delivered - warm);
    };
    const delivery = await costOfDelivery(1);
    const burst = await costOfDelivery(BURST);

    const before = await trial.memory();
    await hall.guard(inTurns(IDLERS, () => watch(heard)));
    const uncollected = (residentBytes(processes.node) - before.rss) / IDLERS / 1024;
    const after = await trial.memory();
    const each = (kind: 'rss' | 'heapUsed'): number => (after[kind] - before[kind]) / IDLERS / 1024;
    return { delivery, burst, resident: each('rss'), heap: each('heapUsed'), uncollected };
  },
};
