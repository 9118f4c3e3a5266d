import { MAX_OPEN_ROOMS } from '../../../protocol/limits';
import { refuse, type Refusal } from '../../../protocol/refusal';
import type { Seating, Sitter } from '../../../room/seating';
import { KeyedQueue } from '../../platform/base/keyed-queue';
import type { Platform } from '../../platform/platform';

/** Caps the rooms in which one owner waits for an opponent. Only a visitor's going can leave them with more. */
export class OpenRoomQuota {
  private readonly queue = new KeyedQueue();

  constructor(private readonly context: Pick<Platform, 'db' | 'limits'>) {}

  /** Runs a change of seats, unless it opens one room too many. `before` is null for a new room. */
  within<T>(
    before: Seating<Sitter> | null,
    { owner, visitor }: Seating<Sitter>,
    change: () => Promise<T>,
  ): Promise<T | Refusal> {
    const { db, limits } = this.context;
    if (!limits.enabled || visitor || before?.visitor === null) return change();
    return this.queue.run(owner.id, async () =>
      (await db.room.count({ where: { ownerId: owner.id, status: 'open' } })) < MAX_OPEN_ROOMS
        ? change()
        : refuse('too-many-rooms', { most: MAX_OPEN_ROOMS }),
    );
  }
}
