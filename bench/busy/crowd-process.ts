/** Runs beside `Crowd`, and answers each order with the statuses of its replies once it is told to stop. */
import { range } from '../../lib/games/range';
import { call, type Call } from './callers';

export type Order = { each: Call; callers: number } | 'stop';

let isOver = false;

async function callUntilOver(each: Call, callers: number): Promise<number[]> {
  const statuses: number[] = [];
  const keepCalling = async (): Promise<void> => {
    while (!isOver) statuses.push(await call(each));
  };
  const calling = Promise.all(range(callers).map(keepCalling));
  process.send?.('calling');
  await calling;
  return statuses;
}

process.on('message', (order: Order) => {
  isOver = order === 'stop';
  if (order !== 'stop')
    void callUntilOver(order.each, order.callers).then((statuses) => process.send?.(statuses));
});
