import { MAX_WAITING_POLLS } from '../../../protocol/limits';
import { refuse, type Result } from '../../../protocol/refusal';
import { Quota } from '../../platform/limits/quota';

/** Counts each caller's long polls on this node, since each holds a connection for as long as it waits. */
export class LongPolls {
  private readonly quota: Quota;

  constructor(areLimitsOn: boolean) {
    this.quota = new Quota(areLimitsOn ? MAX_WAITING_POLLS : Infinity);
  }

  async hold<T>(caller: string, wait: () => Promise<Result<T>>): Promise<Result<T>> {
    if (this.quota.take(caller)) return wait().finally(() => this.quota.giveBack(caller));
    return { ...refuse('too-many-polls', { most: MAX_WAITING_POLLS }), retryAfterSeconds: 1 };
  }
}
