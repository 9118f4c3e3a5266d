import { Quota } from '../../platform/limits/quota';

/** What one caller may hold or send on one node. They guard that node's memory and time, so nodes share no count. */
export interface SocketQuotas {
  socketsOfAddress: Quota;
  socketsOfUser: Quota;
  subscriptionsOfAddress: Quota;
  /** Of any kind, between two probes. It is above what the limits on requests let through. */
  framesOfSocket: number;
  /** Between two probes, and other than commands, which count as requests. */
  framesOfAddress: Quota;
}

export function socketQuotas(areLimitsOn: boolean): SocketQuotas {
  const upTo = (most: number): number => (areLimitsOn ? most : Infinity);
  return {
    socketsOfAddress: new Quota(upTo(2000)),
    socketsOfUser: new Quota(upTo(100)),
    subscriptionsOfAddress: new Quota(upTo(20_000)),
    framesOfSocket: upTo(40_000),
    framesOfAddress: new Quota(upTo(40_000)),
  };
}
