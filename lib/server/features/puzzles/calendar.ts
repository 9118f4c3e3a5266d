import { createCipheriv, createHmac } from 'node:crypto';
import { startHunt, type Hunt } from '../../../games/battleship/hunt';
import { shuffled, type Random } from '../../../games/random';
import type { Heading } from '../../../games/reversi/puzzles/entry';
import { DAY_MS } from '../../../match/durations';
import { deriveKey } from '../../platform/base/ids';
import { HEADINGS } from './list';

/** A day in UTC, as in `2027-01-31`. */
export type Day = string;

/** By the list's ratings, which never move: a daily puzzle is for everyone, and stays the same all day. */
const DAILY_RATINGS = { least: 1000, most: 1600 };
const BYTES_IN_A_DRAW = 6;

function suitsEveryone({ rating }: Heading): boolean {
  return rating >= DAILY_RATINGS.least && rating <= DAILY_RATINGS.most;
}

export function dayAt(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

/** When a day begins, or the one so many days after it. */
export function startOfDay(day: Day, after = 0): number {
  return Date.parse(day) + after * DAY_MS;
}

export function dayAfter(day: Day, days: number): Day {
  return dayAt(startOfDay(day, days));
}

/** Each day's puzzle and fleet. Every node draws the same, and nobody can without the site's secret. */
export class Calendar {
  private order: Heading[] | undefined;

  constructor(private readonly authSecret: string) {}

  /** The days go through one secret order, so no puzzle comes twice until all have come. */
  puzzleOn(day: Day): Heading {
    this.order ??= shuffled(HEADINGS.filter(suitsEveryone), this.randomFor('puzzles'));
    const heading = this.order[(startOfDay(day) / DAY_MS) % this.order.length];
    if (!heading) throw new RangeError(`There is no puzzle for ${day}`);
    return heading;
  }

  huntOn(day: Day): Hunt {
    return startHunt(this.randomFor(`fleet ${day}`));
  }

  /** Draws from a cipher's key stream, so that no draw tells anything of another. */
  private randomFor(purpose: string): Random {
    const key = createHmac('sha256', deriveKey(this.authSecret, 'dailies')).update(purpose).digest();
    const stream = createCipheriv('aes-256-ctr', key, Buffer.alloc(16));
    const zeros = Buffer.alloc(BYTES_IN_A_DRAW);
    return () => stream.update(zeros).readUIntBE(0, BYTES_IN_A_DRAW) / 256 ** BYTES_IN_A_DRAW;
  }
}
