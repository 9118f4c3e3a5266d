import { LRUCache } from 'lru-cache';
import { SECOND_MS } from '../../../match/durations';
import { LOBBY_CHANNEL } from '../../../protocol/channels';
import { mapResult, ok, refuse, type Result } from '../../../protocol/refusal';
import type { Room, RoomPlayer } from '../../../protocol/resources';
import type { Settings } from '../../../protocol/settings';
import { allows } from '../../../room/origin';
import { bothReady, roleOf, setReady, sitDown, standUp, type Seating } from '../../../room/seating';
import { hasBlocked } from '../../people/blocks/blocks';
import type { Change } from '../../platform/base/change';
import { newId } from '../../platform/base/ids';
import { KeyedQueue } from '../../platform/base/keyed-queue';
import type { Alongside, OpenTransaction } from '../../platform/db/db';
import { transact } from '../../platform/db/query';
import type { Duties } from '../../platform/duties/duties';
import type { Platform } from '../../platform/platform';
import { toSurrender } from '../matches/decisions';
import type { MatchStore } from '../matches/match-store';
import { announceClosed, announceRoom, announceStoredRoom, inBulk } from '../room-state/announce';
import { loadPlayer, newRoom, presentRoom, seatedComputer, type RoomRecord } from '../room-state/room-record';
import { seatedIn } from '../room-state/seated';
import { deleteRoom, findRoom, insertRoom, saveRoom } from '../room-state/stored-rooms';
import type { FullSeating } from './lineup';
import { without, withSettings } from './owner-changes';
import { OpenRoomQuota } from './quota';
import type { BeforeStart, Starter } from './starter';

/** Another writer changed the room first, so the command starts over. */
const RETRY = Symbol('retry');
type Attempt<T> = Promise<Result<T> | typeof RETRY>;

type RoomChange = Promise<Result<Change<Room>>>;

/** The one way in to a room, for every interface. */
export class Rooms implements Duties {
  private readonly queue = new KeyedQueue();
  /** Bots are ready again the moment a match ends. A second is too short for the ratings in a room to go stale. */
  private readonly justAnnounced = new LRUCache<string, RoomRecord>({ max: 10_000, ttl: SECOND_MS });

  private readonly quota: OpenRoomQuota;

  constructor(
    private readonly context: Pick<Platform, 'db' | 'log' | 'now' | 'push' | 'bulletins' | 'limits'>,
    private readonly matches: MatchStore,
    private readonly starter: Starter,
  ) {
    this.quota = new OpenRoomQuota(context);
    matches.released.on('room', (room) => this.announce(room));
  }

  async create(userId: string, settings: Settings): Promise<Result<Room>> {
    const { db } = this.context;
    const seating = {
      owner: await loadPlayer(db, userId, settings.game),
      visitor: await seatedComputer(db, settings),
    };
    return this.quota.within(null, seating, async () => ok(await this.open(newId(), settings, seating)));
  }

  /** Makes a room for players who need not exist until `first` has run, in the same transaction. */
  async open(id: string, settings: Settings, seating: Seating<RoomPlayer>, first?: Alongside): Promise<Room> {
    const room = newRoom(id, settings, seating);
    await transact(this.context.db, async (tx) => {
      await first?.(tx);
      await insertRoom(tx, room, this.context.now());
    });
    announceRoom(this.context.push, room);
    return presentRoom(room);
  }

  /** Makes a room for two who have already agreed to play, with its match running. Null if `first` calls it off. */
  async openAndStart(
    id: string,
    settings: Settings,
    seating: FullSeating,
    first: BeforeStart,
  ): Promise<Room | null> {
    const room = newRoom(id, settings, seating);
    const started = await this.starter.start(
      room,
      seating,
      async (tx, matchId) => (await first(tx, matchId)) !== false && insertRoom(tx, room, this.context.now()),
    );
    return started && presentRoom(started);
  }

  async get(id: string): Promise<Result<Room>> {
    return mapResult(await findRoom(this.context.db, id), presentRoom);
  }

  join(id: string, userId: string): RoomChange {
    return this.command(id, async (room) => {
      const { db } = this.context;
      const { joinRefusal } = allows(room.settings);
      if (joinRefusal) return refuse(joinRefusal);
      const seating = sitDown(room.seating, await loadPlayer(db, userId, room.settings.game));
      if (!seating) return refuse('room-full');
      const isUnwelcome =
        room.removedIds.includes(userId) || (await hasBlocked(db, room.seating.owner.id, userId));
      return isUnwelcome && seating !== room.seating ? refuse('not-welcome') : this.reseat(room, seating);
    });
  }

  /** Moves a player to the audience. Only `leave` gives up a running match or closes a room. */
  watch(id: string, userId: string): RoomChange {
    return this.command(id, async (room) => {
      const role = roleOf(room.seating, userId);
      if (role && room.playing) return refuse('match-running');
      const { changeRefusal } = allows(room.settings);
      if (role && changeRefusal) return refuse(changeRefusal);
      const seating = role ? standUp(room.seating, role) : room.seating;
      return seating ? this.reseat(room, seating) : refuse('last-player');
    });
  }

  /** Seats a visitor and starts the match in one transaction, for interfaces that know nothing of readiness. */
  startWith(id: string, visitor: RoomPlayer, first: BeforeStart): RoomChange {
    return this.command(id, async (room) =>
      room.seating.visitor
        ? refuse('room-full')
        : this.start(room, { owner: room.seating.owner, visitor }, first),
    );
  }

  /**
   * Once both players are ready a match starts. During one this changes nothing, so a second click is harmless.
   * `settingsRev` keeps a click that crosses a change of settings from agreeing to it.
   */
  ready(
    id: string,
    userId: string,
    { ready, settingsRev }: { ready: boolean; settingsRev?: number },
  ): RoomChange {
    return this.commandFromCache(id, async (room) => {
      const role = roleOf(room.seating, userId);
      if (!role) return refuse('not-a-player');
      const { changeRefusal } = allows(room.settings);
      if (changeRefusal && !room.playing) return refuse(changeRefusal);
      if (ready && (settingsRev ?? room.settingsRev) !== room.settingsRev) return refuse('settings-changed');
      const seating = room.playing ? room.seating : setReady(room.seating, role, ready);
      return bothReady(seating) ? this.start(room, seating) : this.reseat(room, seating);
    });
  }

  configure(id: string, userId: string, change: object): RoomChange {
    return this.command(id, async (room) => {
      const next = await withSettings(room, userId, change, this.context.db);
      return next.ok
        ? this.quota.within(room.seating, next.value.seating, () => this.revise(room, next.value))
        : next;
    });
  }

  remove(id: string, userId: string, otherId: string): RoomChange {
    return this.command(id, async (room) => {
      const next = without(room, userId, otherId);
      return next.ok ? this.revise(room, next.value) : next;
    });
  }

  /** Leaving a running match surrenders it. The last player to leave closes the room, unless its seats are fixed. */
  leave(id: string, userId: string, push = this.context.push): Promise<Result<unknown>> {
    return this.command<unknown>(id, async (room) => {
      const role = roleOf(room.seating, userId);
      if (!role) return ok(null);
      if (room.playing && room.matchId !== null) {
        const surrendered = await this.matches.update(room.matchId, toSurrender(userId));
        return surrendered.ok || surrendered.code === 'match-over' ? RETRY : surrendered;
      }
      if (allows(room.settings).changeRefusal) return ok(null);

      const seating = standUp(room.seating, role);
      if (seating) return this.revise(room, { ...room, seating }, push);
      if (!(await deleteRoom(this.context.db, room))) return RETRY;
      announceClosed(push, room);
      return ok(null);
    });
  }

  async withdraw(userId: string): Promise<void> {
    const rooms = await this.context.db.room.findMany({ where: seatedIn(userId), select: { id: true } });
    await inBulk(this.context.push, async (push) => {
      for (const { id } of rooms) await this.leave(id, userId, push);
    });
  }

  /** Goes in the transaction that changes a user's name or kind, so that no node keeps the old one, even after a crash. */
  async refreshPlayer(tx: OpenTransaction, userId: string): Promise<void> {
    await this.context.bulletins.post(tx, 'player-changed', [userId]);
    // Locking the rooms while the user is locked could deadlock with a match's start.
    tx.afterCommit(async () => {
      const data = { rev: { increment: 1 }, updatedAt: new Date(this.context.now()) };
      const change = { where: seatedIn(userId), data, select: { id: true } };
      const rooms = await this.context.db.room.updateManyAndReturn(change);
      await inBulk(this.context.push, async (push) => {
        for (const { id } of rooms) await announceStoredRoom({ ...this.context, push }, id);
      });
    });
  }

  private command<T>(id: string, attempt: (room: RoomRecord) => Attempt<T>): Promise<Result<T>> {
    return this.queue.run(id, () => this.onStored(id, attempt));
  }

  /** Saves a read by trying the cached room first. Unless that commits a change, the command runs again on the stored one. */
  private commandFromCache(id: string, attempt: (room: RoomRecord) => Attempt<Change<Room>>): RoomChange {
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

  private announce(room: RoomRecord, push = this.context.push): void {
    this.justAnnounced.set(room.id, room);
    announceRoom(push, room);
  }

  private reseat(room: RoomRecord, seating: Seating<RoomPlayer>): Attempt<Change<Room>> {
    return this.revise(room, seating === room.seating ? room : { ...room, seating });
  }

  private async revise(
    room: RoomRecord,
    changed: RoomRecord,
    push = this.context.push,
  ): Attempt<Change<Room>> {
    if (changed === room) return ok({ changed: false, current: presentRoom(room) });
    const next = { ...changed, rev: room.rev + 1 };
    if (!(await saveRoom(this.context.db, next, this.context.now()))) return RETRY;
    this.announce(next, push);
    if (room.settings.visibility === 'public' && next.settings.visibility !== 'public') {
      push(LOBBY_CHANNEL, 'room-closed', { roomId: room.id });
    }
    return ok({ changed: true, current: presentRoom(next) });
  }

  private async start(room: RoomRecord, seating: FullSeating, first?: BeforeStart): Attempt<Change<Room>> {
    const next = await this.starter.start(room, seating, first);
    return next ? ok({ changed: true, current: presentRoom(next) }) : RETRY;
  }
}
