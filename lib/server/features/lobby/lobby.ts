import { HOUR_MS, SECOND_MS } from '../../../match/durations';
import type { LobbyQuery } from '../../../protocol/requests';
import type { RoomPage } from '../../../protocol/resources';
import type { Lobby as LobbyReply, OwnGames } from '../../../protocol/social';
import { FLUSH_MS } from '../../people/presence/presence';
import { allPages, cursorAt, olderThan, PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Prisma } from '../../platform/db/generated/client';
import { every, type UserData } from '../../platform/duties/duties';
import { presentRoom, toRoomRecord, WITH_SEATS } from '../../play/room-state/room-record';
import { seatedIn } from '../../play/room-state/seated';
import type { Feature, Needs } from '../feature';
import { Audiences } from './audiences';
import { clearDeserted, tendLobby } from './deserted';
import { FrontPage } from './front-page';
import { readOwnGames, type Lengths } from './own-games';
import { SeatNews } from './seat-news';
import { isId } from '../../platform/base/ids';

/** The lists of rooms, who is in them, and the clearing of those that everyone has left. */
export class Lobby implements Feature {
  readonly audiences: Audiences;
  readonly seatNews: SeatNews;
  private readonly frontPage: FrontPage;
  readonly jobs = [
    every(SECOND_MS, 'news of seats', () => this.seatNews.flush()),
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

  constructor(private readonly needs: Needs<'db' | 'log' | 'now' | 'push' | 'matches' | 'rooms'>) {
    this.audiences = new Audiences(needs);
    this.frontPage = new FrontPage(needs);
    this.seatNews = new SeatNews(needs);
  }

  /** All that the home page shows. */
  async read(userId: string | null, lengths?: Lengths): Promise<LobbyReply> {
    const [own, rooms, online] = await Promise.all([
      userId === null ? { rooms: [], yourTurn: [], results: [] } : this.ownGames(userId, lengths),
      this.frontPage.rooms(),
      this.frontPage.online(),
    ]);
    const ownIds = new Set(own.rooms.map(({ id }) => id));
    return { ...own, rooms: [...own.rooms, ...rooms.filter(({ id }) => !ownIds.has(id))], online };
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

  ownGames(userId: string, lengths?: Lengths): Promise<OwnGames> {
    return readOwnGames(this.needs.db, userId, lengths);
  }

  /** A room's matches outlive it, so a link to a closed room can still lead to the last one. */
  async lastMatchIn(roomId: string): Promise<string | null> {
    if (!isId(roomId)) return null;
    const match = await this.needs.db.match.findFirst({
      where: { roomId },
      orderBy: { startedAt: 'desc' },
      select: { id: true },
    });
    return match?.id ?? null;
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
