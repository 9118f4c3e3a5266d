import { SECOND_MS } from '../../../match/durations';
import { LOBBY_CHANNEL } from '../../../protocol/channels';
import { ok, type Result } from '../../../protocol/refusal';
import type { Room, RoomPlayer } from '../../../protocol/resources';
import type { Seating } from '../../../room/seating';
import { cacheOf } from '../../platform/base/cache';
import type { Change } from '../../platform/base/change';
import { KeyedQueue } from '../../platform/base/keyed-queue';
import type { Platform } from '../../platform/platform';
import { announceRoom } from '../room-state/announce';
import { presentRoom, type RoomRecord } from '../room-state/room-record';
import { findRoom, saveRoom } from '../room-state/stored-rooms';
import type { FullSeating } from './lineup';
import { withSeating } from './reseat';
import type { BeforeStart, Starter } from './starter';

/** Another writer changed the room first, so the command starts over. */
export const RETRY = Symbol('retry');
type Attempt<T> = Promise<Result<T> | typeof RETRY>;

export type RoomChange = Promise<Result<Change<Room>>>;

/** Runs a room's commands one at a time, and stores and announces what they decide. */
export class RoomWriter {
  private readonly queue = new KeyedQueue();
  /** Bots are ready again the moment a match ends. A second is too short for the ratings in a room to go stale. */
  private readonly justAnnounced = cacheOf<RoomRecord>(10_000, SECOND_MS);

  constructor(
    private readonly context: Pick<Platform, 'db' | 'now' | 'push'>,
    private readonly starter: Starter,
  ) {}

  command<T>(id: string, attempt: (room: RoomRecord) => Attempt<T>): Promise<Result<T>> {
    return this.queue.run(id, () => this.onStored(id, attempt));
  }

  /** Saves a read by trying the cached room first. Unless that commits a change, the command runs again on the stored one. */
  commandFromCache(id: string, attempt: (room: RoomRecord) => Attempt<Change<Room>>): RoomChange {
    return this.queue.run(id, async () => {
      const known = this.justAnnounced.get(id);
      const result = known ? await attempt(known) : RETRY;
      return result !== RETRY && result.ok && result.value.changed ? result : this.onStored(id, attempt);
    });
  }

  private async onStored<T>(id: string, attempt: (room: RoomRecord) => Attempt<T>): Promise<Result<T>> {
    for (;;) {
      const room = await findRoom(this.context.db, id);
      const result = room.ok ? await attempt(room.value) : room;
      if (result !== RETRY) return result;
    }
  }

  announce(room: RoomRecord, push = this.context.push): void {
    this.justAnnounced.set(room.id, room);
    announceRoom(push, room);
  }

  reseat(room: RoomRecord, seating: Seating<RoomPlayer>): Attempt<Change<Room>> {
    return this.revise(room, withSeating(room, seating));
  }

  async revise(room: RoomRecord, changed: RoomRecord, push = this.context.push): Attempt<Change<Room>> {
    if (changed === room) return ok({ changed: false, current: presentRoom(room) });
    const next = { ...changed, rev: room.rev + 1 };
    if (!(await saveRoom(this.context.db, next, this.context.now()))) return RETRY;
    this.announce(next, push);
    if (room.settings.visibility === 'public' && next.settings.visibility !== 'public') {
      push(LOBBY_CHANNEL, 'room-closed', { roomId: room.id });
    }
    return ok({ changed: true, current: presentRoom(next) });
  }

  async start(room: RoomRecord, seating: FullSeating, first?: BeforeStart): Attempt<Change<Room>> {
    const next = await this.starter.start(room, seating, first);
    return next ? ok({ changed: true, current: presentRoom(next) }) : RETRY;
  }
}
