import { bySeat } from '../../games/seat';
import type { RoomPlayer } from '../../protocol/resources';
import { seatPlayers } from '../../room/first';
import { clearReadiness } from '../../room/seating';
import type { Context } from '../context';
import type { Transaction } from '../db/database';
import { newId } from '../ids';
import { insertMatch } from '../matches/create';
import { openMatch } from '../matches/live-match';
import type { MatchStore } from '../matches/match-store';
import { decideStakes } from '../ratings/stakes';
import type { Uptime } from '../uptime/uptime';
import { announceRoom } from './announce';
import type { RoomRecord } from './room-record';

export interface FullSeating {
  owner: RoomPlayer;
  visitor: RoomPlayer;
}

/** Writes that must commit with a match's start. Returning false calls the start off. */
export type BeforeStart = (tx: Transaction, matchId: string) => Promise<unknown>;

class CalledOff extends Error {}

/** Starts matches: the room's next revision, the match and its first step commit together. */
export class Starter {
  constructor(
    private readonly context: Context,
    private readonly matches: MatchStore,
    private readonly uptime: Uptime,
    /** Whether a pair has only so many rated matches a day. */
    private readonly isCapped: boolean,
  ) {}

  /** `store` writes the room. Null when it, or `first`, called the start off, and nothing was written. */
  async start(
    room: RoomRecord,
    seating: FullSeating,
    store: (tx: Transaction, room: RoomRecord) => Promise<unknown>,
    first?: BeforeStart,
  ): Promise<RoomRecord | null> {
    const { db, push, random } = this.context;
    const { settings, lastLoserId } = room;
    const seated = seatPlayers(settings.first, { ...seating, lastLoserId }, random);
    const players = bySeat((seat) => ({
      id: seated[seat].id,
      name: seated[seat].name,
      kind: seated[seat].kind,
    }));
    const head = { id: newId(), roomId: room.id, settings, players, startedAt: await this.uptime.now() };
    const next = {
      ...room,
      rev: room.rev + 1,
      seating: clearReadiness(seating),
      playing: true,
      matchId: head.id,
    };

    try {
      const match = await db.$transaction(async (tx) => {
        if ((await first?.(tx, head.id)) === false || (await store(tx, next)) === false)
          throw new CalledOff();
        const opened = openMatch({ ...head, unrated: await decideStakes(tx, head, this.isCapped) });
        await insertMatch(tx, opened);
        return opened;
      });
      announceRoom(push, next);
      this.matches.begin(match);
      return next;
    } catch (error) {
      if (error instanceof CalledOff) return null;
      throw error;
    }
  }
}
