import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import { isRegistered } from '../../../protocol/user';
import { hasBlocked } from '../../people/blocks/blocks';
import { isBeyondModerators } from '../../people/moderators/moderators';
import { findUser, USER_FIELDS } from '../../people/users/users';
import { isId } from '../../platform/base/ids';
import type { Transaction } from '../../platform/db/db';
import { takeOut } from './entries';
import { direct, type Command, type DirectorsDesk } from './log';
import { isOver } from './record';

const MOST_CO_DIRECTORS = 10;

type Mark = 'isDirector' | 'isRemoved';

/** Says whether that changed anything. */
async function setMark(
  tx: Transaction,
  tournamentId: string,
  userId: string,
  mark: Mark,
  value: boolean,
): Promise<boolean> {
  if (!isId(userId)) return false;
  if (value) await tx.attendee.createMany({ data: { tournamentId, userId }, skipDuplicates: true });
  const { count } = await tx.attendee.updateMany({
    where: { tournamentId, userId, [mark]: !value },
    data: { [mark]: value },
  });
  return count > 0;
}

/** What directors can do about people: remove entrants, and name co-directors. */
export class Roster {
  constructor(private readonly desk: DirectorsDesk) {}

  async list(tournamentId: string, mark: Mark): Promise<Result<{ users: User[] }>> {
    const where = { attending: { some: { tournamentId, [mark]: true } } };
    return ok({
      users: await this.desk.db.user.findMany({ where, select: USER_FIELDS, orderBy: { nameKey: 'asc' } }),
    });
  }

  /**
   * As with a withdrawal, their results stand and a game in hand goes on. The chat outlasts an entry and the tournament
   * itself, so whoever has written there can be removed at any time.
   */
  remove(id: string, directorId: string, userId: string): Promise<Result<unknown>> {
    return this.directAt(id, directorId, userId, async (tx, tournament) => {
      if (!isId(userId)) return refuse('entrant-not-found');
      const where = { tournamentId: id, userId };
      if (await tx.attendee.count({ where: { ...where, isRemoved: true } })) return ok(null);
      const hasTakenPart = (await tx.entrant.count({ where })) + (await tx.chatMessage.count({ where })) > 0;
      if (!hasTakenPart) return refuse('entrant-not-found');
      if (!isOver(tournament)) await takeOut(tx, id, userId);
      await setMark(tx, id, userId, 'isRemoved', true);
      return ok({
        facts: { kind: 'remove' },
        playerIds: [userId],
        notice: { news: 'removed', userIds: [userId] },
      });
    });
  }

  readmit(id: string, directorId: string, userId: string): Promise<Result<unknown>> {
    return this.directAt(id, directorId, userId, async (tx) =>
      ok(
        (await setMark(tx, id, userId, 'isRemoved', false))
          ? { facts: { kind: 'readmit' }, playerIds: [userId] }
          : null,
      ),
    );
  }

  async appoint(id: string, directorId: string, name: string): Promise<Result<unknown>> {
    const found = await findUser(this.desk.db, name);
    return this.directAt(id, directorId, found.ok ? found.value.id : null, async (tx, { creator }) => {
      if (!found.ok) return found;
      const userId = found.value.id;
      if (userId === creator.id) return ok(null);
      if (!isRegistered(found.value) || (await hasBlocked(tx, userId, directorId)))
        return refuse('cannot-direct');
      const others = await tx.attendee.count({
        where: { tournamentId: id, isDirector: true, userId: { not: userId } },
      });
      if (others >= MOST_CO_DIRECTORS) return refuse('too-many-directors', { most: MOST_CO_DIRECTORS });
      if (!(await setMark(tx, id, userId, 'isDirector', true))) return ok(null);
      return ok({
        facts: { kind: 'appoint' },
        playerIds: [userId],
        notice: { news: 'appointed', userIds: [userId] },
      });
    });
  }

  dismiss(id: string, directorId: string, userId: string): Promise<Result<unknown>> {
    return this.directAt(id, directorId, userId, async (tx) =>
      ok(
        (await setMark(tx, id, userId, 'isDirector', false))
          ? { facts: { kind: 'dismiss' }, playerIds: [userId] }
          : null,
      ),
    );
  }

  /** A moderator's right reaches no moderator. They could else make themselves a director, out of their log's sight. */
  private directAt(
    id: string,
    directorId: string,
    userId: string | null,
    command: Command,
  ): Promise<Result<unknown>> {
    return direct(this.desk, id, directorId, async (tx, tournament, right) =>
      right === 'moderator' && userId !== null && (await isBeyondModerators(tx, userId))
        ? refuse('is-a-moderator')
        : command(tx, tournament, right),
    );
  }
}
