import { MINUTE_MS } from '../../../match/durations';
import { every, type Duties } from '../../platform/duties/duties';

const SAMPLES = 3;
/** Far more than any quota would credit. */
const MOST_MS = 10_000;
/** Sockets are measured every ten seconds, and browsers without one every twenty. */
const FRESH_MS = MINUTE_MS;

/** The round trips that the server has measured on one connection. */
export class Line {
  /** Of the last few, the middle one, or the lower of two, so that one slow answer counts for nothing. */
  lagMs: number | null = null;
  measuredAt = 0;
  private samples: readonly number[] = [];

  measure(sentAt: number, now: number): void {
    this.samples = [...this.samples.slice(1 - SAMPLES), Math.min(MOST_MS, Math.max(0, now - sentAt))];
    this.lagMs = this.samples.toSorted((a, b) => a - b)[(this.samples.length - 1) >> 1] ?? null;
    this.measuredAt = now;
  }
}

/** How far each user is from this node: by the connection that they last opened or sent a command on. */
export class RoundTrips implements Duties {
  readonly jobs = [every(FRESH_MS, 'forgetting round trips', () => Promise.resolve(this.forgetOld()))];
  private readonly lines = new Map<string, Line>();

  constructor(private readonly now: () => number) {}

  use(userId: string, line: Line): void {
    this.lines.set(userId, line);
  }

  /** For a user with no socket here, who has sent back the time that a reply gave them. */
  echo(userId: string, sentAt: number): void {
    const line = this.lines.get(userId) ?? new Line();
    line.measure(sentAt, this.now());
    this.use(userId, line);
  }

  lagOf(userId: string): number | null {
    return this.lines.get(userId)?.lagMs ?? null;
  }

  private forgetOld(): void {
    const since = this.now() - FRESH_MS;
    for (const [userId, { measuredAt }] of this.lines) if (measuredAt < since) this.lines.delete(userId);
  }
}
