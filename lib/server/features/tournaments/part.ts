/** The part that one user has in a tournament, and what it lets them do. */
import type { User } from '../../../protocol/resources';
import type { Meeting } from '../../../tournament/meeting';
import { USER_COLUMNS } from '../../people/users/users';
import type { RowReader } from '../../platform/db/json-rows';
import { sql } from '../../platform/db/sql';
import type { TournamentRecord } from './record';

export interface Part {
  user: User;
  isEntrant: boolean;
  /** They have entered, and not withdrawn. */
  isActive: boolean;
  isRemoved: boolean;
  isDirector: boolean;
  isModerator: boolean;
  /** Their games with no outcome. */
  undecided: (Meeting & { round: number | null; roomId: string | null })[];
}

export type Right = 'director' | 'moderator';

/** Every open page asks for this, so it is one statement. */
export async function readPart(
  read: RowReader,
  { id, creator }: TournamentRecord,
  userId: string,
): Promise<Part> {
  const [part] = await read<Part>(sql`
    SELECT (SELECT to_json(shown) FROM (SELECT ${USER_COLUMNS}) shown) AS "user", u."isModerator",
      e.active IS NOT NULL AS "isEntrant", e.active IS TRUE AS "isActive", a."isRemoved" IS TRUE AS "isRemoved",
      u.id = ${creator.id} OR a."isDirector" IS TRUE AS "isDirector",
      (SELECT coalesce(json_agg(game), '[]') FROM (
        SELECT round, "roomId", "firstId", "secondId" FROM "Pairing"
        WHERE "tournamentId" = ${id} AND outcome IS NULL AND u.id IN ("firstId", "secondId")) game) AS undecided
    FROM "User" u
      LEFT JOIN "Entrant" e ON e."tournamentId" = ${id} AND e."userId" = u.id
      LEFT JOIN "Attendee" a ON a."tournamentId" = ${id} AND a."userId" = u.id
    WHERE u.id = ${userId}`);
  if (!part) throw new Error(`There is no user ${userId}`);
  return part;
}

/** A moderator is not named in the tournament's log, and so has no right over one that they play in. */
export function rightToDirect({ isDirector, isModerator, isEntrant }: Part): Right | null {
  if (isDirector) return 'director';
  return isModerator && !isEntrant ? 'moderator' : null;
}

export function mayChat({ isDirector, isModerator, isEntrant, isRemoved }: Part): boolean {
  return isDirector || isModerator || (isEntrant && !isRemoved);
}
