import { HOUR_MS } from '../../../match/durations';
import type { LobbyQuery } from '../../../protocol/requests';
import type { Room, RoomPage } from '../../../protocol/resources';
import type { Lobby as LobbyReply } from '../../../protocol/social';
import { FLUSH_MS } from '../../people/presence/presence';
import { allPages, cursorAt, olderThan, PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Prisma } from '../../platform/db/generated/client';
import { every, type UserData } from '../../platform/duties/duties';
import { presentRoom, toRoomRecord, WITH_SEATS } from '../../play/room-state/room-record';
import { seatedIn, turnsOf } from '../../play/room-state/seated';
import type { Feature, Needs } from '../feature';
import { Audiences } from './audiences';
import { clearDeserted, tendLobby } from './deserted';
import { FrontPage } from './front-page';

/** The lists of rooms, who is in them, and the clearing of those that everyone has left. */
export class Lobby implements Feature {
  readonly audiences: Audiences;
  private readonly frontPage: FrontPage;
  readonly jobs = [
    every(FLUSH_MS, 'the lobby’s upkeep', () => tendLobby(this.needs)),
    every(HOUR_MS, 'clearing deserted rooms', () => clearDeserted(this.needs)),
  ];
  readonly userData: UserData = {
    Room: {
      erase: 'The user has left every room by then.',
      export: (userId) => ({ rooms: allPages((cursor) => this.roomsWithSteps(userId, cursor)) }),
    },
    Watcher: {
      erase: (tx, userId) => tx.watcher.deleteMany({ where: { userId } }),
      export: 'It only says where someone is just now.',
    },
  };

  constructor(private readonly needs: Needs<'db' | 'log' | 'now' | 'push' | 'matches'>) {
    this.audiences = new Audiences(needs);
    this.frontPage = new FrontPage(needs);
  }

  /** All that the home page shows. */
  async read(userId: string | null): Promise<LobbyReply> {
    const [own, rooms, online] = await Promise.all([
      userId === null ? { rooms: [], yourTurn: [] } : this.ownGames(userId),
      this.frontPage.rooms(),
      this.frontPage.online(),
    ]);
    return { rooms: distinct([own, { rooms }]), yourTurn: own.yourTurn, online };
  }

  publicRooms({ status, cursor }: LobbyQuery): Promise<RoomPage> {
    return this.page({ listed: true, status }, cursor);
  }

  /** The rooms in which a user has a seat, unlisted ones included. A tournament's counts only while its match runs. */
  ownRooms(userId: string, cursor?: string): Promise<RoomPage> {
    return this.page(
      { AND: [seatedIn(userId), { OR: [{ tournamentId: null }, { status: 'playing' }] }] },
      cursor,
    );
  }

  /** The first page of a user's rooms, those where it is their turn first. */
  async ownGames(userId: string): Promise<{ rooms: Room[]; yourTurn: string[] }> {
    const yourTurn = (await turnsOf(this.needs.db, userId)).map(({ roomId }) => roomId);
    const onTurn = yourTurn.length === 0 ? [] : [this.page({ id: { in: yourTurn } })];
    const pages = await Promise.all([...onTurn, this.ownRooms(userId)]);
    return { rooms: distinct(pages), yourTurn };
  }

  private async page(where: Prisma.RoomWhereInput, cursor?: string): Promise<RoomPage> {
    const rows = await this.needs.db.room.findMany({
      where: { AND: [where, olderThan('updatedAt', cursor)] },
      include: WITH_SEATS,
      orderBy: [{ updatedAt: 'desc' }, { id: 'desc' }],
      take: PAGE_AND_ONE,
    });
    const [page, next] = pageOf(rows, ({ updatedAt, id }) => cursorAt(updatedAt, id));
    return { rooms: page.map((row) => presentRoom(toRoomRecord(row))), next };
  }

  private async roomsWithSteps(userId: string, cursor?: string): Promise<[object[], string | null]> {
    const { rooms, next } = await this.ownRooms(userId, cursor);
    const entries = rooms.map(async (room) => {
      if (room.status !== 'playing' || room.matchId === null) return room;
      const steps = await this.needs.matches.history(room.matchId, userId);
      if (!steps.ok) throw new Error(`Match ${room.matchId} cannot be exported: ${steps.code}`);
      return { ...room, steps: steps.value };
    });
    return [await Promise.all(entries), next];
  }
}

function distinct(pages: readonly { rooms: Room[] }[]): Room[] {
  return [...new Map(pages.flatMap(({ rooms }) => rooms).map((room) => [room.id, room])).values()];
}
