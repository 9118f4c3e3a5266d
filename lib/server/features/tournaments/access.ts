/** Who may see a tournament, and who takes part in it. */
import { tournamentPath } from '../../../protocol/links';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import { isId } from '../../platform/base/ids';
import type { Transaction } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';
import type { Needs } from '../feature';
import type { TournamentRecord } from './record';

export const PUBLIC = { key: null } satisfies Prisma.TournamentWhereInput;

/** The tournaments that a user has to do with, and so may see even if they are private. */
export function knownTo(userId: string): Prisma.TournamentWhereInput {
  return {
    OR: [{ creatorId: userId }, { attendees: { some: { userId } } }, { entrants: { some: { userId } } }],
  };
}

/** A moderator sees them all, since they may have to direct any. */
export async function visibleTo(
  { moderators }: Needs<'moderators'>,
  userId: string | null,
): Promise<Prisma.TournamentWhereInput> {
  if (userId === null) return PUBLIC;
  return (await moderators.has(userId)) ? {} : { OR: [PUBLIC, knownTo(userId)] };
}

export function linkTo({ id, key }: TournamentRecord): string {
  return tournamentPath(key ?? id);
}

/** The ids of its directors, and of its entrants who have not been removed. */
export async function participantIds(db: Transaction, { id }: TournamentRecord): Promise<string[]> {
  const rows = await query<{ userId: string }>(
    db,
    sql`SELECT "userId" FROM "Entrant" WHERE "tournamentId" = ${id}
      EXCEPT SELECT "userId" FROM "Attendee" WHERE "tournamentId" = ${id} AND "isRemoved"
      UNION SELECT "userId" FROM "Attendee" WHERE "tournamentId" = ${id} AND "isDirector"
      UNION SELECT "creatorId" FROM "Tournament" WHERE id = ${id}`,
  );
  return rows.map((row) => row.userId);
}

/** For a tournament that becomes private. Its entrants can then still see it after withdrawing, and its later weeks. */
export async function inviteEntrants(tx: Transaction, tournamentId: string): Promise<void> {
  await query(
    tx,
    sql`INSERT INTO "Attendee" ("tournamentId", "userId")
      SELECT "tournamentId", "userId" FROM "Entrant" WHERE "tournamentId" = ${tournamentId} ON CONFLICT DO NOTHING`,
  );
}

export class Access {
  constructor(private readonly needs: Needs<'db' | 'moderators'>) {}

  /** To a stranger, a private tournament does not exist. */
  async admit(id: string, userId: string | null): Promise<Result<unknown>> {
    const { db } = this.needs;
    const isVisible = async (): Promise<boolean> =>
      (await db.tournament.count({ where: { id, ...(await visibleTo(this.needs, userId)) } })) > 0;
    // Every open page asks this, and a prepared statement costs a fraction of Prisma's.
    const isPublic = async (): Promise<boolean> =>
      (await db.$statements.alone(sql`SELECT id FROM "Tournament" WHERE id = ${id} AND key IS NULL`)).length >
      0;
    const maySee = isId(id) && ((await isPublic()) || (await isVisible()));
    return maySee ? ok(null) : refuse('tournament-not-found');
  }

  async idOfKey(key: string): Promise<string | null> {
    return (await this.findByKey(key))?.id ?? null;
  }

  /** The key of one week opens the later weeks too. */
  async accept(key: string, userId: string): Promise<Result<{ tournamentId: string }>> {
    const { db } = this.needs;
    const found = await this.findByKey(key.trim());
    if (!found) return refuse('tournament-not-found');
    const { id, seriesId, startsAt } = found;
    const later =
      seriesId === null
        ? []
        : await db.tournament.findMany({
            where: { seriesId, startsAt: { gt: startsAt } },
            select: { id: true },
          });
    const data = [found, ...later].map((week) => ({ tournamentId: week.id, userId }));
    await db.attendee.createMany({ data, skipDuplicates: true });
    return ok({ tournamentId: id });
  }

  private async findByKey(
    key: string,
  ): Promise<{ id: string; seriesId: string | null; startsAt: Date } | null> {
    const select = { id: true, seriesId: true, startsAt: true };
    return isId(key) ? this.needs.db.tournament.findUnique({ where: { key }, select }) : null;
  }
}
