import { SECOND_MS } from '../../../match/durations';
import { ok, type Result } from '../../../protocol/refusal';
import { MOST_HELD, termsOf } from '../../../protocol/tournament-terms';
import { newId } from '../../platform/base/ids';
import type { OpenTransaction, Transaction } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';
import { every } from '../../platform/duties/duties';
import { participantIds } from './access';
import { tell } from './news';
import { amend, NOT_OVER, type Desk, type TournamentRecord } from './record';
import { columnsOf, NOT_WEEKLY, scheduleOf } from './terms';
import { weekAfter } from './weeks';

const LOOK_MS = 10 * SECOND_MS;

/** So many weeks in a row without a game end a series, which else would outlive its club for ever. */
const IDLE_WEEKS = 4;

type Chore = (tx: OpenTransaction, tournament: TournamentRecord) => Promise<Result<unknown>>;

async function isAbandoned(tx: Transaction, seriesId: string): Promise<boolean> {
  const weeks = await tx.tournament.findMany({
    where: { seriesId, status: { in: ['finished', 'cancelled'] } },
    select: { pairings: { select: { id: true }, take: 1 } },
    orderBy: { startsAt: 'desc' },
    take: IDLE_WEEKS,
  });
  return weeks.length === IDLE_WEEKS && weeks.every(({ pairings }) => pairings.length === 0);
}

/** Reminds entrants, and makes next week's tournament. Each is done once, for it clears its date under the lock. */
export class Schedule {
  readonly job = every(LOOK_MS, 'scheduling tournaments', () => this.run());

  constructor(private readonly desk: Desk) {}

  async run(): Promise<void> {
    const now = new Date(this.desk.now());
    await this.forEach({ status: 'scheduled', remindAt: { lte: now }, startsAt: { gt: now } }, (...given) =>
      this.remind(...given),
    );
    await this.forEach({ status: { not: 'scheduled' }, repeatsAt: { not: null } }, (...given) =>
      this.repeat(...given),
    );
  }

  /** For a creator who is banned or deleted. */
  async endSeriesOf(creatorId: string): Promise<void> {
    await this.forEach({ creatorId, repeatsAt: { not: null } }, (tx, { id }) => this.endSeries(tx, id));
  }

  private async forEach(where: Prisma.TournamentWhereInput, chore: Chore): Promise<void> {
    for (const { id } of await this.desk.db.tournament.findMany({ where, select: { id: true } })) {
      await amend(this.desk, id, async (tx, tournament) =>
        (await tx.tournament.count({ where: { ...where, id } })) === 0 ? ok(null) : chore(tx, tournament),
      );
    }
  }

  private async remind(tx: OpenTransaction, tournament: TournamentRecord): Promise<Result<unknown>> {
    await tell(this.desk, tx, tournament, 'soon', await participantIds(tx, tournament));
    return ok(await tx.tournament.updateMany({ where: { id: tournament.id }, data: { remindAt: null } }));
  }

  private async endSeries(tx: Transaction, id: string): Promise<Result<unknown>> {
    return ok(await tx.tournament.updateMany({ where: { id }, data: NOT_WEEKLY }));
  }

  /** Weeks that have passed while the site was down are left out. */
  private async repeat(tx: Transaction, tournament: TournamentRecord): Promise<Result<unknown>> {
    const { id, weekly, creator } = tournament;
    const row = await tx.tournament.findUniqueOrThrow({ where: { id } });
    const seriesId = row.seriesId ?? id;
    if (!weekly || !row.weeklyFrom || !row.repeatsAt || (await isAbandoned(tx, seriesId)))
      return this.endSeries(tx, id);

    // Each may have one running and one to come. Past that it waits, or starting early would make any number.
    if ((await tx.tournament.count({ where: { creatorId: creator.id, ...NOT_OVER } })) >= 2 * MOST_HELD)
      return ok(null);

    const [nextId, now] = [newId(), this.desk.now()];
    const start =
      row.repeatsAt.getTime() > now ? row.repeatsAt : weekAfter(now, row.weeklyFrom, weekly.timeZone);
    const schedule = scheduleOf({ startsAt: start.toISOString(), weekly }, now, row.weeklyFrom);
    await tx.tournament.create({
      data: { ...columnsOf(nextId, termsOf(tournament)), ...schedule, seriesId, creatorId: creator.id },
    });
    await query(
      tx,
      sql`INSERT INTO "Attendee" ("tournamentId", "userId", "isDirector")
        SELECT ${nextId}, "userId", "isDirector" FROM "Attendee" WHERE "tournamentId" = ${id} AND ("isDirector" OR NOT "isRemoved")`,
    );
    return ok(await tx.tournament.updateMany({ where: { id }, data: { nextId, seriesId, repeatsAt: null } }));
  }
}
