import { SECOND_MS } from '../../../match/durations';
import { PAGE_SIZE } from '../../../protocol/limits';
import type { Room, User } from '../../../protocol/resources';
import type { Lobby } from '../../../protocol/social';
import { onlineSince } from '../../people/presence/presence';
import { USER_COLUMNS } from '../../people/users/users';
import { SharedBuilds } from '../../platform/base/shared-builds';
import { raw, sql, type Sql } from '../../platform/db/sql';
import { presentRoom, toRoomRecord, type StoredRoom } from '../../play/room-state/room-record';
import { selectRooms } from '../../play/room-state/stored-rooms';
import type { Needs } from '../feature';

/** A rating that moves in another room does not raise this room's `rev`, so it shows after this long at the latest. */
const RATINGS_MS = 5 * SECOND_MS;

function newest(status: 'open' | 'playing'): Sql {
  return sql`(SELECT * FROM "Room" WHERE listed AND status = '${raw(status)}'
    ORDER BY "updatedAt" DESC, id DESC LIMIT ${PAGE_SIZE})`;
}

const LISTED = sql`(${newest('open')} UNION ALL ${newest('playing')})`;

/** The part of the lobby that is the same for everyone. */
export class FrontPage {
  private readonly builds = new SharedBuilds<Room[]>(1);

  constructor(private readonly needs: Needs<'db' | 'now'>) {}

  /** The first page of open rooms, and then that of rooms at play. */
  rooms(): Promise<Room[]> {
    const { db, now } = this.needs;
    return this.builds.read(
      'rooms',
      async () => {
        const [row] = await db.$statements.alone<{ version: string | null }>(
          sql`SELECT md5(string_agg(id || rev, ' ' ORDER BY id)) AS version FROM ${LISTED} r`,
        );
        return `${Math.floor(now() / RATINGS_MS)} ${row?.version ?? ''}`;
      },
      async () => {
        const rows = await db.$statements.alone<{ room: StoredRoom }>(
          sql`${selectRooms(LISTED)} ORDER BY status = 'playing', "updatedAt" DESC, id DESC`,
        );
        return rows.map(({ room }) => presentRoom(toRoomRecord(room)));
      },
    );
  }

  /** To ask whether this has changed would cost as much as to read it. */
  async online(): Promise<Lobby['online']> {
    const [row] = await this.needs.db.$statements.alone<{ count: number; users: User[] | null }>(sql`
      WITH online AS (
        SELECT ${USER_COLUMNS}, "nameKey" FROM "User"
        WHERE "seenAt" > ${onlineSince(this.needs)} AND kind <> 'deleted' AND "bannedAt" IS NULL)
      SELECT (SELECT count(*)::int FROM online) AS count,
        (SELECT json_agg(u) FROM (SELECT ${USER_COLUMNS} FROM online ORDER BY "nameKey" LIMIT ${PAGE_SIZE}) u) AS users`);
    return { count: row?.count ?? 0, users: row?.users ?? [] };
  }
}
