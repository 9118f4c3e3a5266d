import type { Highlights, Tournament, TournamentPage, TournamentQuery } from '../../../protocol/tournaments';
import { SharedBuilds } from '../../platform/base/shared-builds';
import { cursorAt, newerThan, olderThan, PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Prisma } from '../../platform/db/generated/client';
import { sql } from '../../platform/db/sql';
import type { Needs } from '../feature';
import { knownTo, PUBLIC, visibleTo } from './access';
import { NOT_OVER, presentTournament, toRecord, WITH_CREATOR } from './record';

/** Of those that are running, and again of those to come. */
const HIGHLIGHTS = 3;

type Order = Prisma.TournamentOrderByWithRelationInput[];

const EARLIEST: Order = [{ startsAt: 'asc' }, { id: 'asc' }];
const LATEST: Order = [{ startsAt: 'desc' }, { id: 'desc' }];

export class Lists {
  private readonly shared = new SharedBuilds<Tournament[]>(1);

  constructor(private readonly needs: Needs<'db' | 'moderators'>) {}

  async page({ status, order, cursor }: TournamentQuery, userId: string | null): Promise<TournamentPage> {
    const [after, orderBy] = order === 'earliest' ? [newerThan, EARLIEST] : [olderThan, LATEST];
    const visible = await visibleTo(this.needs, userId);
    const where = { AND: [status ? { status } : NOT_OVER, visible, after('startsAt', cursor)] };
    const found = await this.find(where, orderBy, PAGE_AND_ONE);
    const [tournaments, next] = pageOf(found, ({ startsAt, id }) => cursorAt(new Date(startsAt), id));
    return { tournaments, next };
  }

  /** A few public tournaments, and the user's own besides. */
  async highlights(userId: string | null): Promise<Highlights> {
    const shared = await this.shared.read(
      'public',
      () => this.version(),
      async () => [
        ...(await this.find({ ...PUBLIC, status: 'running' }, LATEST, HIGHLIGHTS)),
        ...(await this.find({ ...PUBLIC, status: 'scheduled' }, EARLIEST, HIGHLIGHTS)),
      ],
    );
    const others = { ...NOT_OVER, id: { notIn: shared.map(({ id }) => id) } };
    const own =
      userId === null ? [] : await this.find({ ...others, ...knownTo(userId) }, EARLIEST, HIGHLIGHTS);
    const all = [...own, ...shared];
    return {
      running: all.filter(({ status }) => status === 'running'),
      coming: all
        .filter(({ status }) => status === 'scheduled')
        .sort((a, b) => Date.parse(a.startsAt) - Date.parse(b.startsAt)),
    };
  }

  /** It leaves `rev` out, which every game of a running tournament raises. */
  private async version(): Promise<string> {
    const [row] = await this.needs.db.$statements.alone<{ version: string | null }>(sql`
      SELECT md5(string_agg(concat_ws(' ', t.id, amendments, round, "nextRoundAt", u.name, u.kind), ' ' ORDER BY t.id)) AS version
      FROM "Tournament" t JOIN "User" u ON u.id = "creatorId" WHERE status IN ('scheduled', 'running') AND key IS NULL`);
    return row?.version ?? '';
  }

  private async find(
    where: Prisma.TournamentWhereInput,
    orderBy: Order,
    take: number,
  ): Promise<Tournament[]> {
    const include = { ...WITH_CREATOR, _count: { select: { entrants: true } } };
    const rows = await this.needs.db.tournament.findMany({ where, include, orderBy, take });
    return rows.map((row) => presentTournament(toRecord(row), row._count.entrants));
  }
}
