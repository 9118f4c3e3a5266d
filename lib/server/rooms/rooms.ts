import { bySeat } from '../../games/seat';
import { mapResult, ok, refuse, type Result } from '../../protocol/refusal';
import type { Room, RoomPlayer } from '../../protocol/resources';
import type { Settings } from '../../protocol/settings';
import { seatPlayers } from '../../room/first';
import {
  bothReady,
  clearReadiness,
  roleOf,
  setReady,
  sitDown,
  standUp,
  type Seating,
} from '../../room/seating';
import { COMPUTER_ID } from '../ai/computer';
import type { Change, Context } from '../context';
import type { Alongside, Transaction } from '../db/database';
import { newId } from '../ids';
import { KeyedQueue } from '../keyed-queue';
import { insertMatch } from '../matches/create';
import { toSurrender } from '../matches/decisions';
import { openMatch } from '../matches/live-match';
import type { MatchStore } from '../matches/match-store';
import type { Uptime } from '../uptime/uptime';
import { announceClosed, announceRoom, announceStoredRoom } from './announce';
import { seatedIn } from './lobby';
import {
  deleteRoom,
  insertRoom,
  loadPlayer,
  loadRoom,
  presentRoom,
  saveRoom,
  type RoomRecord,
} from './room-record';

/** Another writer changed the room first, so the command starts over. */
const RETRY = Symbol('retry');
type Attempt<T> = Promise<Result<T> | typeof RETRY>;

/** Writes that must commit with a match's start. */
type BeforeStart = (tx: Transaction, matchId: string) => Promise<unknown>;

/** Rolls back a transaction that has to start over. */
class Overtaken extends Error {}

/** The one way in to a room, for every interface. */
export class Rooms {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly context: Context,
    private readonly matches: MatchStore,
    private readonly uptime: Uptime,
  ) {}

  async create(userId: string, settings: Settings): Promise<Room> {
    const { db } = this.context;
    const owner = await loadPlayer(db, userId, settings.game);
    const visitor = settings.ai === undefined ? null : await loadPlayer(db, COMPUTER_ID, settings.game);
    return this.open(newId(), settings, { owner, visitor });
  }

  /** Makes a room for players who need not exist until `first` has run, in the same transaction. */
  async open(id: string, settings: Settings, seating: Seating<RoomPlayer>, first?: Alongside): Promise<Room> {
    const room = { id, rev: 1, settings, seating, playing: false, matchId: null, lastLoserId: null };
    await this.context.db.$transaction(async (tx) => {
      await first?.(tx);
      await insertRoom(tx, room);
    });
    announceRoom(this.context.push, room);
    return presentRoom(room);
  }

  async get(id: string): Promise<Result<Room>> {
    return mapResult(await this.load(id), presentRoom);
  }

  join(id: string, userId: string): Promise<Result<Change<Room>>> {
    return this.command(id, async (room) => {
      if (room.settings.classic) return refuse('classic-room');
      const seating = sitDown(room.seating, await loadPlayer(this.context.db, userId, room.settings.game));
      return seating ? this.reseat(room, seating) : refuse('room-full');
    });
  }

  /** Seats a visitor and starts the match in one transaction, for interfaces that know nothing of readiness. */
  startWith(id: string, visitor: RoomPlayer, first: BeforeStart): Promise<Result<Change<Room>>> {
    return this.command(id, async (room) =>
      room.seating.visitor
        ? refuse('room-full')
        : this.start(room, { owner: room.seating.owner, visitor }, first),
    );
  }

  /** Once both players are ready a match starts. During one this changes nothing, so a second click is harmless. */
  ready(id: string, userId: string, ready: boolean): Promise<Result<Change<Room>>> {
    return this.command(id, async (room) => {
      const role = roleOf(room.seating, userId);
      if (!role) return refuse('not-a-player');
      const seating = room.playing ? room.seating : setReady(room.seating, role, ready);
      return bothReady(seating) ? this.start(room, seating) : this.reseat(room, seating);
    });
  }

  /** Leaving a running match surrenders it. The last player to leave closes the room. */
  leave(id: string, userId: string): Promise<Result<unknown>> {
    return this.command<unknown>(id, async (room) => {
      const role = roleOf(room.seating, userId);
      if (!role) return ok(null);
      if (room.playing && room.matchId !== null) {
        const surrendered = await this.matches.update(room.matchId, toSurrender(userId));
        return surrendered.ok || surrendered.code === 'match-over' ? RETRY : surrendered;
      }

      const seating = standUp(room.seating, role);
      if (seating) return this.reseat(room, seating);
      if (!(await deleteRoom(this.context.db, room))) return RETRY;
      announceClosed(this.context.push, room);
      return ok(null);
    });
  }

  /** Shows a user's new name wherever they sit. */
  async refreshPlayer(userId: string): Promise<void> {
    this.matches.forgetPlayer(userId);
    const rooms = await this.context.db.room.updateManyAndReturn({
      where: seatedIn(userId),
      data: { rev: { increment: 1 } },
      select: { id: true },
    });
    for (const { id } of rooms) await announceStoredRoom(this.context, id);
  }

  private async load(id: string): Promise<Result<RoomRecord>> {
    const room = await loadRoom(this.context.db, id);
    return room ? ok(room) : refuse('room-not-found');
  }

  private command<T>(id: string, attempt: (room: RoomRecord) => Attempt<T>): Promise<Result<T>> {
    return this.queue.run(id, async () => {
      for (;;) {
        const room = await this.load(id);
        const result = room.ok ? await attempt(room.value) : room;
        if (result !== RETRY) return result;
      }
    });
  }

  private async reseat(room: RoomRecord, seating: Seating<RoomPlayer>): Attempt<Change<Room>> {
    if (seating === room.seating) return ok({ changed: false, current: presentRoom(room) });
    const next = { ...room, rev: room.rev + 1, seating };
    if (!(await saveRoom(this.context.db, next))) return RETRY;
    announceRoom(this.context.push, next);
    return ok({ changed: true, current: presentRoom(next) });
  }

  private async start(
    room: RoomRecord,
    seating: { owner: RoomPlayer; visitor: RoomPlayer },
    first?: BeforeStart,
  ): Attempt<Change<Room>> {
    const { db, push, random } = this.context;
    const { settings, lastLoserId } = room;
    const seated = seatPlayers(settings.first, { ...seating, lastLoserId }, random);
    const players = bySeat((seat) => ({ id: seated[seat].id, name: seated[seat].name }));
    const match = openMatch({
      id: newId(),
      roomId: room.id,
      settings,
      players,
      startedAt: await this.uptime.now(),
    });
    const next = {
      ...room,
      rev: room.rev + 1,
      seating: clearReadiness(seating),
      playing: true,
      matchId: match.id,
    };

    try {
      await db.$transaction(async (tx) => {
        await first?.(tx, match.id);
        if (!(await saveRoom(tx, next))) throw new Overtaken();
        await insertMatch(tx, match);
      });
    } catch (error) {
      if (error instanceof Overtaken) return RETRY;
      throw error;
    }
    announceRoom(push, next);
    this.matches.begin(match);
    return ok({ changed: true, current: presentRoom(next) });
  }
}
