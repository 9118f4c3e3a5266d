import { HOUR_MS, MINUTE_MS } from '../../../match/durations';
import { roomChannel } from '../../../protocol/channels';
import type { LogPage } from '../../../protocol/organising';
import { mapResult, type Result } from '../../../protocol/refusal';
import type { ResultPage } from '../../../protocol/standings';
import type { TournamentBoard } from '../../../protocol/tournaments';
import { SharedBuilds } from '../../platform/base/shared-builds';
import { every, type Job, type UserData } from '../../platform/duties/duties';
import type { Feature, Needs } from '../feature';
import { Access } from './access';
import { Agenda } from './agenda';
import { Archive } from './archive';
import { boardVersion, readBoard } from './board';
import { calendarOf, type CalendarFile } from './calendar';
import { Controls } from './controls';
import { placeAnew } from './cheats';
import { Director } from './director';
import { Entries } from './entries';
import { Lists } from './lists';
import { readLog } from './log';
import { Organiser } from './organiser';
import { findTournament } from './record';
import { recountOldTournaments } from './recount';
import { listResults } from './results';
import { Roster } from './roster';
import { Schedule } from './schedule';
import { tournamentUserData } from './user-data';

const BOARDS_KEPT = 100;
const ROOM_KEPT_MS = 10 * MINUTE_MS;

export class Tournaments implements Feature {
  readonly access: Access;
  readonly lists: Lists;
  readonly organiser: Organiser;
  readonly controls: Controls;
  readonly roster: Roster;
  readonly schedule: Schedule;
  readonly entries: Entries;
  readonly director: Director;
  readonly archive: Archive;
  /** After a player has been marked as a cheat, or cleared. */
  readonly placeAnew: (userId: string) => Promise<void>;
  private readonly boards = new SharedBuilds<Result<TournamentBoard>>(BOARDS_KEPT);
  readonly jobs: Job[];
  readonly userData: UserData;

  constructor(
    private readonly needs: Needs<
      | 'db'
      | 'access'
      | 'log'
      | 'now'
      | 'push'
      | 'users'
      | 'moderators'
      | 'moderationLog'
      | 'presence'
      | 'matchStore'
      | 'rooms'
      | 'threads'
    >,
  ) {
    const desk = { ...needs, agenda: new Agenda() };
    this.access = new Access(needs);
    this.lists = new Lists(needs);
    this.organiser = new Organiser(desk);
    this.controls = new Controls(desk);
    this.roster = new Roster(desk);
    this.schedule = new Schedule(desk);
    this.userData = tournamentUserData(needs.db);
    this.entries = new Entries(desk);
    this.director = new Director(desk);
    this.archive = new Archive(needs);
    this.placeAnew = (userId): Promise<void> => placeAnew(desk, userId);
    this.jobs = [
      ...this.director.jobs,
      this.schedule.job,
      every(MINUTE_MS, 'recounting old tournaments', (stopping) => recountOldTournaments(desk, stopping)),
      every(MINUTE_MS, 'clearing tournament rooms', () => this.clearPlayedRooms()),
      ...(needs.access === 'members'
        ? [every(HOUR_MS, 'withdrawing guests', () => this.entries.withdrawGuests())]
        : []),
    ];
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

  log(id: string, cursor?: number): Promise<LogPage> {
    return readLog(this.needs.db, id, cursor);
  }

  async calendar(id: string, site: URL): Promise<Result<CalendarFile>> {
    const { db, now } = this.needs;
    return mapResult(await findTournament(db, id), (tournament) => calendarOf(tournament, site, now()));
  }

  async withdraw(userId: string): Promise<void> {
    await this.entries.withdrawFromAll(userId);
    await this.schedule.endSeriesOf(userId);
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
