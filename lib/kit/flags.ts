/** How the commands' options are read. It loads no game, so that help and a mistake answer at once. */
import { InvalidArgumentError } from 'commander';
import type { Bounds } from './duel/sequential';

export function numberIn(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const value = typed.trim() === '' ? NaN : Number(typed);
    if (!(value >= least && value <= most))
      throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
    return value;
  };
}

export function wholeNumberIn(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const value = numberIn(least, most)(typed);
    if (!Number.isInteger(value)) throw new InvalidArgumentError('Give a whole number.');
    return value;
  };
}

/** Adds a game's option, such as `size=10`, to those before it. */
export function addOption(typed: string, before: object = {}): object {
  const [name = '', value, ...more] = typed.split('=').map((part) => part.trim());
  if (name === '' || value === undefined || more.length > 0)
    throw new InvalidArgumentError('Give NAME=VALUE, such as size=10.');
  const word = value.toLowerCase();
  return {
    ...before,
    [name]: /^(?:true|false|0|[1-9]\d*)$/.test(word) ? (JSON.parse(word) as unknown) : word,
  };
}

export function readBounds(typed: string): Bounds {
  const [low = NaN, high = NaN, ...more] = typed.split(',').map(numberIn(-1000, 1000));
  if (!(low < high) || more.length > 0)
    throw new InvalidArgumentError('Give a lower and a higher Elo, such as 0,10.');
  return { low, high };
}
