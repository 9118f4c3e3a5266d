import type messages from '../../messages/en.json';

export type Fault = keyof typeof messages.faults;

/**
 * A schema's own error message, as a key under `faults` in the messages. It is translated later, once the reader's
 * language is known. The wording may use the issue's `minimum`, `maximum` and `params`.
 */
export function fault(key: Fault): string {
  return key;
}
