import { games } from '../../../games/registry';
import { MINUTE_MS } from '../../../match/durations';
import { tournamentChannel, TOURNAMENTS_CHANNEL } from '../../../protocol/channels';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { TournamentProgress } from '../../../protocol/standings';
import type { Tournament } from '../../../protocol/tournaments';
import { USER_FIELDS } from '../../people/users/users';
import { isId } from '../../platform/base/ids';
import type { OpenTransaction, Transaction } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { lockRows } from '../../platform/db/locks';
import { transact } from '../../platform/db/query';
import { storedSettings } from '../../platform/db/stored-settings';
import type { Core, Needs } from '../feature';
import type { Agenda } from './agenda';

/** What a command on a tournament works with. */
export type Desk<More extends keyof Core = never> = Needs<'db' | 'now' | 'push' | More> & { agenda: Agenda };

export const WITH_CREATOR = { creator: { select: USER_FIELDS } } as const;
export const NOT_OVER = { status: { in: ['scheduled', 'running'] } } satisfies Prisma.TournamentWhereInput;

export type TournamentRecord = Omit<Tournament, 'entrants'> & {
  rev: number;
  amendments: number;
  key: string | null;
};

export function toRecord(
  row: Prisma.TournamentGetPayload<{ include: typeof WITH_CREATOR }>,
): TournamentRecord {
  const { id, rev, amendments, name, status, creator, minutes } = row;
  const { rounds, restSeconds, gamesPerPair, round, paused } = row;
  const { description, key, nextId, acts } = row;
  return {
    ...{ id, rev, amendments, name, status, creator, minutes },
    ...{ rounds, restSeconds, gamesPerPair, round, paused },
    ...{ description, key, nextId, acts, guests: row.admitsGuests },
    visibility: key === null ? 'public' : 'private',
    weekly: row.weeklyZone === null ? null : { timeZone: row.weeklyZone },
    nextRoundAt: row.nextRoundAt?.toISOString() ?? null,
    format: row.format as Tournament['format'],
    admits: row.admits as Tournament['admits'],
    settings: storedSettings(row.settings),
    startsAt: row.startsAt.toISOString(),
  };
}

export function presentTournament(record: TournamentRecord, entrants: number): Tournament {
  const { id, name, format, admits, settings, status, creator, startsAt, minutes } = record;
  const { rounds, restSeconds, gamesPerPair, round, nextRoundAt, paused } = record;
  const { description, visibility, guests, weekly, nextId, acts } = record;
  return {
    ...{ description, visibility, guests, weekly, nextId, acts },
    ...{ id, name, format, admits, settings, status, creator, startsAt, minutes, entrants },
    ...{ rounds, restSeconds, gamesPerPair, round, nextRoundAt, paused },
  };
}

export async function findTournament(db: Transaction, id: string): Promise<Result<TournamentRecord>> {
  const row = isId(id) ? await db.tournament.findUnique({ where: { id }, include: WITH_CREATOR }) : null;
  return row ? ok(toRecord(row)) : refuse('tournament-not-found');
}

/** The size of the board, in a game that counts discs. */
export function cellsOf({ settings }: Pick<TournamentRecord, 'settings'>): number | null {
  return games[settings.game].discs?.total(settings.options) ?? null;
}

/** When an arena stops pairing. Never, for the other formats. */
export function closesAt({ startsAt, minutes }: TournamentRecord): number {
  return Date.parse(startsAt) + (minutes ?? Infinity) * MINUTE_MS;
}

export function isOver({ status }: TournamentRecord): boolean {
  return status === 'finished' || status === 'cancelled';
}

/** Whether it will pair nobody any more. */
export function isClosed(tournament: TournamentRecord, now: number): boolean {
  const { status, round, rounds } = tournament;
  if (status !== 'running') return status !== 'scheduled';
  return now >= closesAt(tournament) || round >= (rounds ?? Infinity);
}

/** Anyone may listen, so a private tournament's channel gets no progress, and the lists' never hears of it. */
export function announce(
  { push }: Needs<'push'>,
  { id: tournamentId, visibility }: TournamentRecord,
  { isListed = true, ...progress }: TournamentProgress & { isListed?: boolean } = {},
): void {
  const isPublic = visibility === 'public';
  push(tournamentChannel(tournamentId), 'tournament', { tournamentId, ...(isPublic && progress) });
  if (isListed && isPublic) push(TOURNAMENTS_CHANNEL, 'tournament', { tournamentId });
}

/**
 * Runs a command under the tournament's lock, announces it and wakes the director. A command that has changed nothing
 * gives null.
 */
export async function amend<T>(
  desk: Desk,
  id: string,
  command: (tx: OpenTransaction, tournament: TournamentRecord) => Promise<Result<T>>,
): Promise<Result<T>> {
  if (!isId(id)) return refuse('tournament-not-found');
  return transact(desk.db, async (tx) => {
    await lockRows(tx, 'Tournament', id);
    const found = await findTournament(tx, id);
    if (!found.ok) return found;
    const done = await command(tx, found.value);
    if (!done.ok || done.value === null) return done;
    await tx.tournament.updateMany({ where: { id }, data: { checkAt: null, amendments: { increment: 1 } } });
    tx.afterCommit(() => {
      announce(desk, found.value);
      desk.agenda.wake(id);
      return Promise.resolve();
    });
    return done;
  });
}
