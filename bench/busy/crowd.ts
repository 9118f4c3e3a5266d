import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Call } from './callers';
import type { Order } from './crowd-process';

/** Callers in a process of their own. In the one that times the moves, their megabytes would delay its stopwatch. */
export class Crowd {
  private readonly child = fork('bench/busy/crowd-process.ts', { serialization: 'advanced' });

  constructor() {
    this.child.on('exit', (code) => {
      if (code) throw new Error('A caller has failed.');
    });
  }

  /** Each caller asks again as soon as it is answered, for as long as `work` takes. Resolves to every reply's status. */
  async callDuring(each: Call, callers: number, work: () => Promise<unknown>): Promise<number[]> {
    await this.order({ each, callers });
    await work();
    return (await this.order('stop')) as number[];
  }

  close(): void {
    this.child.kill();
  }

  private async order(order: Order): Promise<unknown> {
    this.child.send(order);
    const [answer] = (await once(this.child, 'message')) as [unknown];
    return answer;
  }
}
