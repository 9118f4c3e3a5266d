import { mapResult, ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';
import type { Room, RoomPlayer } from '../../../protocol/resources';
import type { Settings } from '../../../protocol/settings';
import { allows } from '../../../room/origin';
import { bothReady, roleOf, setReady, sitDown, standUp, type Seating } from '../../../room/seating';
import { hasBlocked } from '../../people/blocks/blocks';

import { newId } from '../../platform/base/ids';

import { Listeners } from '../../platform/base/listeners';
import type { Alongside, OpenTransaction } from '../../platform/db/db';
import { transact } from '../../platform/db/query';
import type { Duties } from '../../platform/duties/duties';
import type { Platform } from '../../platform/platform';
import { toSurrender } from '../matches/decisions';
import type { MatchStore } from '../matches/match-store';
import { announceClosed, announceRoom, inBulk, reviseRoomsOf } from '../room-state/announce';
import { loadPlayer, newRoom, presentRoom, seatedComputer } from '../room-state/room-record';
import { seatedIn } from '../room-state/seated';
import { deleteRoom, findRoom, insertRoom } from '../room-state/stored-rooms';
import type { FullSeating } from './lineup';
import { without, withReadmitted, withSettings } from './owner-changes';
import { OpenRoomQuota } from './quota';
import { withSeating } from './reseat';
import { RETRY, RoomWriter, type RoomChange } from './room-writer';
import type { BeforeStart, Starter } from './starter';

export interface Visit {
  room: Room;
  userId: string;
}

/** Whether a user may play on these settings just now. */
type Condition = (userId: string, settings: Settings) => Promise<Result<null>>;

/** The one way in to a room, for every interface. */
export class Rooms implements Duties {
  /** Tells of each visitor who has sat down, or been removed from their seat, once that is committed. */
  readonly visitors = new Listeners<Visit>();
  /** What features ask of whoever makes a room, changes its settings or gets ready in it. */
  readonly conditions: Condition[] = [];
  private readonly writer: RoomWriter;

  private readonly quota: OpenRoomQuota;

  constructor(
    private readonly context: Pick<Platform, 'db' | 'log' | 'now' | 'push' | 'bulletins' | 'limits'>,
    private readonly matches: MatchStore,
    private readonly starter: Starter,
  ) {
    this.quota = new OpenRoomQuota(context);
    this.writer = new RoomWriter(context, starter);
    matches.released.on('room', (room) => this.writer.announce(room));
  }

  async create(userId: string, settings: Settings): Promise<Result<Room>> {
    const objection = await this.objection(userId, settings);
    if (objection) return objection;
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

  /**
   * Makes a room for two who have already agreed to play, with its match running. Null if `first` calls it off. The match
   * follows `lastMatchId` as a rematch would, and so plays its opening from the other side.
   */
  async openAndStart(
    id: string,
    settings: Settings,
    seating: FullSeating,
    first: BeforeStart,
    lastMatchId: string | null = null,
  ): Promise<Room | null> {
    const room = { ...newRoom(id, settings, seating), paired: true, matchId: lastMatchId };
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

  async join(id: string, userId: string): RoomChange {
    const joined = await this.writer.command(id, async (room) => {
      const { db } = this.context;
      const { joinRefusal } = allows(room.settings);
      if (joinRefusal) return refuse(joinRefusal);
      const seating = sitDown(room.seating, await loadPlayer(db, userId, room.settings.game));
      if (!seating) return refuse('room-full');
      const isUnwelcome =
        room.removedIds.includes(userId) || (await hasBlocked(db, room.seating.owner.id, userId));
      return isUnwelcome && seating !== room.seating
        ? refuse('not-welcome')
        : this.writer.reseat(room, seating);
    });
    if (joined.ok && joined.value.changed)
      this.visitors.emit('seated', { room: joined.value.current, userId });
    return joined;
  }

  /** Moves a player to the audience. Only `leave` gives up a running match or closes a room. */
  watch(id: string, userId: string): RoomChange {
    return this.writer.command(id, async (room) => {
      const role = roleOf(room.seating, userId);
      if (role && room.playing) return refuse('match-running');
      const { changeRefusal } = allows(room.settings);
      if (role && changeRefusal) return refuse(changeRefusal);
      const seating = role ? standUp(room.seating, role) : room.seating;
      return seating ? this.writer.reseat(room, seating) : refuse('last-player');
    });
  }

  /** Seats a visitor and starts the match in one transaction, for interfaces that know nothing of readiness. */
  startWith(id: string, visitor: RoomPlayer, first: BeforeStart): RoomChange {
    return this.writer.command(id, async (room) =>
      room.seating.visitor
        ? refuse('room-full')
        : this.writer.start(room, { owner: room.seating.owner, visitor }, first),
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
    return this.writer.commandFromCache(id, async (room) => {
      const role = roleOf(room.seating, userId);
      if (!role) return refuse('not-a-player');
      const { changeRefusal } = allows(room.settings);
      if (changeRefusal && !room.playing) return refuse(changeRefusal);
      if (ready && (settingsRev ?? room.settingsRev) !== room.settingsRev) return refuse('settings-changed');
      const objection = ready && !room.playing && (await this.objection(userId, room.settings));
      if (objection) return objection;
      const seating = room.playing ? room.seating : setReady(room.seating, role, ready);
      return bothReady(seating) ? this.writer.start(room, seating) : this.writer.reseat(room, seating);
    });
  }

  configure(id: string, userId: string, change: object): RoomChange {
    return this.writer.command(id, async (room) => {
      const next = await withSettings(room, userId, change, this.context.db);
      if (!next.ok) return next;
      return (
        (await this.objection(userId, next.value.settings)) ??
        this.quota.within(room.seating, next.value.seating, () => this.writer.revise(room, next.value))
      );
    });
  }

  remove(id: string, userId: string, otherId: string): RoomChange {
    return this.writer.command(id, async (room) => {
      const next = without(room, userId, otherId);
      const result = next.ok ? await this.writer.revise(room, next.value) : next;
      if (result !== RETRY && result.ok && roleOf(room.seating, otherId))
        this.visitors.emit('removed', { room: result.value.current, userId: otherId });
      return result;
    });
  }

  readmit(id: string, userId: string, otherId: string): RoomChange {
    return this.writer.command(id, async (room) => {
      const next = withReadmitted(room, userId, otherId);
      return next.ok ? this.writer.revise(room, next.value) : next;
    });
  }

  /** Leaving a running match surrenders it. The last player to leave closes the room, unless its seats are fixed. */
  leave(id: string, userId: string, push = this.context.push): Promise<Result<unknown>> {
    return this.writer.command<unknown>(id, async (room) => {
      const role = roleOf(room.seating, userId);
      if (!role) return ok(null);
      if (room.playing && room.matchId !== null) {
        const surrendered = await this.matches.update(room.matchId, toSurrender(userId));
        return surrendered.ok || surrendered.code === 'match-over' ? RETRY : surrendered;
      }
      if (allows(room.settings).changeRefusal) return ok(null);

      const seating = standUp(room.seating, role);
      if (seating) return this.writer.revise(room, withSeating(room, seating), push);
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
    tx.afterCommit(() => reviseRoomsOf(this.context, userId));
  }

  private async objection(userId: string, settings: Settings): Promise<Refusal | null> {
    for (const condition of this.conditions) {
      const met = await condition(userId, settings);
      if (!met.ok) return met;
    }
    return null;
  }
}
