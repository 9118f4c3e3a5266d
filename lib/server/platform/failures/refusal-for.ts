import { refuse, type Refusal } from '../../../protocol/refusal';
import { isUnavailable } from './unavailable';

export const UNAVAILABLE: Refusal = { ...refuse('unavailable'), retryAfterSeconds: 2 };

/** What a caller is told when a command throws. */
export function refusalFor(error: unknown): Refusal {
  return isUnavailable(error) ? UNAVAILABLE : refuse('internal');
}
