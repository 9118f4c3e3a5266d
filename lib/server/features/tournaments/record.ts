import { MINUTE_MS } from '../../../match/durations';
import { tournamentChannel, TOURNAMENTS_CHANNEL } from '../../../protocol/channels';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Tournament } from '../../../protocol/tournaments';
import { USER_FIELDS } from '../../people/users/users';
import { isId } from '../../platform/base/ids';
import type { Transaction } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { lockRows } from '../../platform/db/locks';
import { storedSettings } from '../../platform/db/stored-settings';
import type { Needs } from '../feature';

export const WITH_CREATOR = { creator: { select: USER_FIELDS } } as const;
export const NOT_OVER = { status: { in: ['scheduled', 'running'] } } satisfies Prisma.TournamentWhereInput;

export type TournamentRecord = Omit<Tournament, 'entrants'> & { rev: number };

export function toRecord(
  row: Prisma.TournamentGetPayload<{ include: typeof WITH_CREATOR }>,
): TournamentRecord {
  const { id, rev, name, status, creator, minutes } = row;
  return {
    ...{ id, rev, name, status, creator, minutes },
    format: row.format as Tournament['format'],
    admits: row.admits as Tournament['admits'],
    settings: storedSettings(row.settings),
    startsAt: row.startsAt.toISOString(),
  };
}

export function presentTournament(record: TournamentRecord, entrants: number): Tournament {
  const { id, name, format, admits, settings, status, creator, startsAt, minutes } = record;
  return { id, name, format, admits, settings, status, creator, startsAt, minutes, entrants };
}

export async function findTournament(db: Transaction, id: string): Promise<Result<TournamentRecord>> {
  const row = isId(id) ? await db.tournament.findUnique({ where: { id }, include: WITH_CREATOR }) : null;
  return row ? ok(toRecord(row)) : refuse('tournament-not-found');
}

/** Whether it will start no more games. */
export function isClosed({ status, startsAt, minutes }: TournamentRecord, now: number): boolean {
  if (status !== 'running') return status !== 'scheduled';
  return minutes !== null && now >= Date.parse(startsAt) + minutes * MINUTE_MS;
}

export function announce({ push }: Needs<'push'>, tournamentId: string, { isListed = true } = {}): void {
  push(tournamentChannel(tournamentId), 'tournament', { tournamentId });
  if (isListed) push(TOURNAMENTS_CHANNEL, 'tournament', { tournamentId });
}

/** Runs a command under the tournament's lock, and announces it. A command that has changed nothing gives null. */
export async function amend<T>(
  context: Needs<'db' | 'push'>,
  id: string,
  command: (tx: Transaction, tournament: TournamentRecord) => Promise<Result<T>>,
): Promise<Result<T>> {
  if (!isId(id)) return refuse('tournament-not-found');
  const result = await context.db.$transaction(async (tx) => {
    await lockRows(tx, 'Tournament', id);
    const found = await findTournament(tx, id);
    return found.ok ? command(tx, found.value) : found;
  });
  if (result.ok && result.value !== null) announce(context, id);
  return result;
}
