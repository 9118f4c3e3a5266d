import { MINUTE_MS } from '../../../match/durations';
import { roomChannel } from '../../../protocol/channels';
import type { Result } from '../../../protocol/refusal';
import type { ResultPage } from '../../../protocol/standings';
import type { TournamentBoard, TournamentPage, TournamentQuery } from '../../../protocol/tournaments';
import { SharedBuilds } from '../../platform/base/shared-builds';
import { every, type Job, type UserData } from '../../platform/duties/duties';
import type { Feature, Needs } from '../feature';
import { Agenda } from './agenda';
import { boardVersion, listTournaments, readBoard } from './board';
import { Director } from './director';
import { Entries } from './entries';
import { Organiser } from './organiser';
import { recountOldTournaments } from './recount';
import { listResults } from './results';

const BOARDS_KEPT = 100;
const ROOM_KEPT_MS = 10 * MINUTE_MS;

export class Tournaments implements Feature {
  readonly organiser: Organiser;
  readonly entries: Entries;
  readonly director: Director;
  private readonly boards = new SharedBuilds<Result<TournamentBoard>>(BOARDS_KEPT);
  readonly jobs: Job[];
  readonly userData: UserData = {
    Tournament: { erase: 'Others have played in it.', export: 'Anyone may read it.' },
    Pairing: { erase: 'It is the opponent’s game too.', export: 'Its match is exported.' },
    Entrant: {
      erase: 'The standings need it.',
      export: async (userId) => ({
        tournaments: await this.needs.db.entrant.findMany({
          where: { userId },
          select: { tournament: { select: { id: true, name: true } }, wins: true, ties: true, losses: true },
        }),
      }),
    },
  };

  constructor(
    private readonly needs: Needs<
      'db' | 'log' | 'now' | 'push' | 'users' | 'presence' | 'matchStore' | 'rooms' | 'threads'
    >,
  ) {
    const desk = { ...needs, agenda: new Agenda() };
    this.organiser = new Organiser(desk);
    this.entries = new Entries(desk);
    this.director = new Director(desk);
    this.jobs = [
      ...this.director.jobs,
      every(MINUTE_MS, 'recounting old tournaments', (stopping) => recountOldTournaments(desk, stopping)),
      every(MINUTE_MS, 'clearing tournament rooms', () => this.clearPlayedRooms()),
    ];
  }

  list(query: TournamentQuery): Promise<TournamentPage> {
    return listTournaments(this.needs.db, query);
  }

  board(id: string): Promise<Result<TournamentBoard>> {
    const { db } = this.needs;
    return this.boards.read(
      id,
      () => boardVersion(db, id),
      () => readBoard(db, id),
    );
  }

  results(id: string, cursor?: number): Promise<Result<ResultPage>> {
    return listResults(this.needs.db, id, cursor);
  }

  withdraw(userId: string): Promise<void> {
    return this.entries.withdrawFromAll(userId);
  }

  /** A room stays a while for its chat. Its match stays for good. */
  async clearPlayedRooms(): Promise<void> {
    const { db, now, push } = this.needs;
    const played = await db.room.findMany({
      where: {
        tournamentId: { not: null },
        status: { not: 'playing' },
        updatedAt: { lt: new Date(now() - ROOM_KEPT_MS) },
      },
      select: { id: true },
    });
    for (const { id } of played) {
      if ((await db.room.deleteMany({ where: { id } })).count === 1)
        push(roomChannel(id), 'room-closed', { roomId: id });
    }
  }
}
