import { isUniqueViolation } from '../failures/sql-state';

/** Each lost attempt is another node's success, so only damaged data can use these up. */
const MAX_ATTEMPTS = 100;

/** For a write that takes the next number in a series, and starts over if another writer has taken it first. */
export async function untilUncontested<T>(attempt: () => Promise<T>, onLost?: () => void): Promise<T> {
  for (let count = 1; ; count++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isUniqueViolation(error) || count === MAX_ATTEMPTS) throw error;
      onLost?.();
    }
  }
}
