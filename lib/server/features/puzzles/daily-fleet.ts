import { shoot, viewHunt, type Hunt, type HuntView } from '../../../games/battleship/hunt';
import { mapResult, ok, refuse, refuseBroken, type Result } from '../../../protocol/refusal';
import type { Needs } from '../feature';
import { readBoard, withBoard } from '../solo/boards';
import { dayAfter, dayAt, startOfDay, type Calendar, type Day } from './calendar';
import { recordScore } from './daily-scores';

interface DailyHunt {
  day: Day;
  hunt: HuntView;
}

type Reply = Result<DailyHunt>;

function ownerOf(userId: string, day: Day): string {
  return `daily ${day} ${userId}`;
}

/** Solo Battleship against the day's fleet. A user has one hunt a day, and cannot start it again. */
export class DailyFleet {
  constructor(
    private readonly needs: Needs<'db' | 'now'>,
    private readonly calendar: Calendar,
  ) {}

  async read(userId: string | null, day = dayAt(this.needs.now())): Promise<Reply> {
    const found = this.huntOf(await this.stored(userId, day), day);
    return mapResult(found, (hunt) => ({ day, hunt: viewHunt(hunt) }));
  }

  /** Yesterday's and today's. No older one is kept. */
  async begunBy(userId: string): Promise<DailyHunt[]> {
    const today = dayAt(this.needs.now());
    const begun = [];
    for (const day of [dayAfter(today, -1), today]) {
      const hunt = await this.stored(userId, day);
      if (hunt) begun.push({ day, hunt: viewHunt(hunt) });
    }
    return begun;
  }

  async countShots(userId: string | null, day: Day): Promise<number> {
    return (await this.stored(userId, day))?.shots.length ?? 0;
  }

  fire(userId: string, cell: string, day = dayAt(this.needs.now())): Promise<Reply> {
    // Midnight must not cut a hunt short, so its board lasts through the next day.
    const keeper = { owner: ownerOf(userId, day), userId, expiresAt: startOfDay(day, 2) };
    return withBoard<Hunt, Reply>(this.needs, keeper, (state) => {
      const found = this.huntOf(state, day);
      if (!found.ok) return { state, reply: found };
      if (viewHunt(found.value).isOver) return { state, reply: refuse('daily-sunk') };
      const played = shoot(found.value, cell);
      if (!played.ok) return { state, reply: refuseBroken('battleship', played) };

      const hunt = viewHunt(played.state);
      const scored = { userId, day, daily: 'fleet', score: hunt.shots.length } as const;
      return {
        state: played.state,
        reply: ok({ day, hunt }),
        alongside: hunt.isOver ? (tx): Promise<void> => recordScore(tx, scored) : undefined,
      };
    });
  }

  private async stored(userId: string | null, day: Day): Promise<Hunt | null> {
    const { db, now } = this.needs;
    return userId === null ? null : readBoard<Hunt>(db, ownerOf(userId, day), now());
  }

  private huntOf(stored: Hunt | null, day: Day): Result<Hunt> {
    if (stored) return ok(stored);
    const today = dayAt(this.needs.now());
    return day === today ? ok(this.calendar.huntOn(day)) : refuse('day-over', { today });
  }
}
