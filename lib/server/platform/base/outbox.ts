import { MINUTE_MS, SECOND_MS } from '../../../match/durations';

export const DELIVERY_MS = SECOND_MS;

/** Longer than an attempt can take. If its node dies, the message falls due again after this. */
const LEASE_MS = 2 * MINUTE_MS;
const FIRST_RETRY_MS = 2 * SECOND_MS;
const LAST_RETRY_MS = 5 * MINUTE_MS;

/** The update that takes a due message, so that no other node sends it too. */
export function lease(now: number): { dueAt: Date; attempts: { increment: 1 } } {
  return { dueAt: new Date(now + LEASE_MS), attempts: { increment: 1 } };
}

export function retryAt(now: number, earlierAttempts: number): Date {
  return new Date(now + Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** earlierAttempts));
}
