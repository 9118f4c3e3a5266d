import { availableParallelism } from 'node:os';
import { hash } from '@node-rs/argon2';
import { ok, type Result } from '../../../protocol/refusal';
import { networkOf } from '../../platform/base/network';
import { JobQueue } from '../../platform/limits/job-queue';
import type { Needs } from '../feature';

/** Half of Node's pool of four threads stays free for files and compression, and on two cores one core for moves. */
const AT_ONCE = availableParallelism() > 2 ? 2 : 1;

/** A hash takes a core for tens of milliseconds, so all the work on passwords takes turns here. */
export class Hashing {
  private readonly queue: JobQueue;

  constructor({ limits }: Needs<'limits'>) {
    this.queue = new JobQueue({ atOnce: AT_ONCE, ofAll: 1200, ofCaller: 400 }, limits.enabled);
  }

  /** Strangers take turns by `address`. Those who have an account already, and limits of their own, share one turn. */
  enqueue<T>(work: () => Promise<Result<T>>, address?: string): Promise<Result<T>> {
    return this.queue.run(address === undefined ? 'accounts' : networkOf(address), work);
  }

  hash(password: string, address?: string): Promise<Result<string>> {
    return this.enqueue(async () => ok(await hash(password)), address);
  }
}
