import { bySeat } from '../../../games/seat';

import { clearReadiness } from '../../../room/seating';
import { newId } from '../../platform/base/ids';
import { KeyedQueue } from '../../platform/base/keyed-queue';
import { untilUncontested } from '../../platform/db/contest';
import type { OpenTransaction } from '../../platform/db/db';
import { commit, query, transact } from '../../platform/db/query';
import type { Platform } from '../../platform/platform';
import { openMatch, type LiveMatch } from '../match-state/live-match';
import { insertMatch } from '../matches/create';
import type { MatchStore } from '../matches/match-store';
import { decideStakes, pairKeyOf, type Start } from '../ratings/stakes';
import { announceRoom } from '../room-state/announce';
import type { RoomRecord } from '../room-state/room-record';
import type { Uptime } from '../uptime/uptime';
import { lineUp, type FullSeating } from './lineup';

/** Writes that must commit with a match's start. Returning false calls the start off. */
export type BeforeStart = (tx: OpenTransaction, matchId: string) => Promise<unknown>;

class CalledOff extends Error {}

/** Starts matches: the room's next revision, the match and its first step commit together. */
export class Starter {
  /** On one node a pair's starts take turns. Between nodes, the key of their slot decides. */
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly context: Pick<Platform, 'db' | 'push' | 'random' | 'limits'>,
    private readonly matches: MatchStore,
    private readonly uptime: Uptime,
  ) {}

  /** Null when the room has changed, or `first` called the start off, and nothing was written. */
  async start(room: RoomRecord, seating: FullSeating, first?: BeforeStart): Promise<RoomRecord | null> {
    const { push } = this.context;
    const { settings } = room;
    const { seated, opening } = await lineUp(this.context, room, seating);
    const players = bySeat((seat) => ({
      id: seated[seat].id,
      name: seated[seat].name,
      kind: seated[seat].kind,
    }));
    const guests = bySeat((seat) => players[seat].kind === 'guest');
    const head = {
      id: newId(),
      roomId: room.id,
      settings,
      opening,
      players,
      guests,
      startedAt: await this.uptime.now(),
    };
    const next = {
      ...room,
      rev: room.rev + 1,
      seating: clearReadiness(seating),
      playing: true,
      matchId: head.id,
    };

    const match = await this.queue.run(pairKeyOf(head), () =>
      untilUncontested(() => this.store(next, head, first)),
    );
    if (!match) return null;
    announceRoom(push, next);
    this.matches.begin(match);
    return next;
  }

  private async store(room: RoomRecord, head: Start, first?: BeforeStart): Promise<LiveMatch | null> {
    const { db, limits } = this.context;
    const { unrated, slot } = await decideStakes(db, head, limits.enabled);
    const match = openMatch({ ...head, unrated });
    const statement = insertMatch(room, match, slot);
    if (!first) return (await commit(db, statement)) ? match : null;

    try {
      await transact(db, async (tx) => {
        const isOn = (await first(tx, head.id)) !== false && (await query(tx, statement)).length > 0;
        if (!isOn) throw new CalledOff();
      });
      return match;
    } catch (error) {
      if (error instanceof CalledOff) return null;
      throw error;
    }
  }
}
