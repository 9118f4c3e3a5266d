/** What a tournament's creator can do. */
import { MINUTE_MS } from '../../../match/durations';
import { parse } from '../../../protocol/parse';
import { ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';
import { settingsSchema } from '../../../protocol/settings';
import type { NewTournament, Tournament } from '../../../protocol/tournaments';
import { isRegistered } from '../../../protocol/user';
import { schedule } from '../../../tournament/round-robin';
import type { Runtime } from '../../node/wiring/runtime';
import { newId } from '../../platform/base/ids';
import type { Transaction } from '../../platform/db/db';
import { lockRows } from '../../platform/db/locks';
import type { Context } from '../../platform/platform';
import {
  amend,
  announce,
  NOT_OVER,
  presentTournament,
  toRecord,
  WITH_CREATOR,
  type TournamentRecord,
} from './record';

const MOST_OF_A_CREATOR = 5;
const ARENA_MINUTES = 30;

export async function createTournament(
  runtime: Runtime,
  creatorId: string,
  { name, format, admits, startsInMinutes, minutes = ARENA_MINUTES, clock, ...terms }: NewTournament,
): Promise<Result<{ tournament: Tournament }>> {
  const creator = await runtime.users.get(creatorId);
  if (!isRegistered(creator)) return refuse('not-registered');
  const fixed = { clock: { ...clock, onTimeout: 'lose' }, first: 'owner', visibility: 'unlisted' };
  const settings = parse(settingsSchema, { ...terms, ...fixed });
  if (!settings.ok) return settings;

  const id = newId();
  const data = {
    ...{ id, name, format, creatorId },
    admits: admits ?? (creator.kind === 'bot' ? 'bots' : 'people'),
    settings: { ...settings.value, tournamentId: id },
    startsAt: new Date(runtime.now() + startsInMinutes * MINUTE_MS),
    minutes: format === 'arena' ? minutes : null,
  };
  const row = await runtime.db.$transaction(async (tx) => {
    await lockRows(tx, 'User', creatorId);
    const held = await tx.tournament.count({ where: { creatorId, ...NOT_OVER } });
    return held < MOST_OF_A_CREATOR ? tx.tournament.create({ data, include: WITH_CREATOR }) : null;
  });
  if (!row) return refuse('too-many-tournaments', { most: MOST_OF_A_CREATOR });
  announce(runtime, id);
  return ok({ tournament: presentTournament(toRecord(row), 0) });
}

/** Sets a scheduled tournament running, and draws a round robin's games. */
export async function begin(
  { now }: Context,
  tx: Transaction,
  { id, format }: TournamentRecord,
): Promise<Result<unknown>> {
  if (format === 'round-robin') {
    // Ids are random, so their order is a draw.
    const entrants = await tx.entrant.findMany({ where: { tournamentId: id }, orderBy: { userId: 'asc' } });
    if (entrants.length < 2) return refuse('too-few-entrants');
    const games = schedule(entrants.map(({ userId }) => userId));
    await tx.pairing.createMany({ data: games.map((game) => ({ ...game, tournamentId: id })) });
  }
  return ok(
    await tx.tournament.updateMany({ where: { id }, data: { status: 'running', startsAt: new Date(now()) } }),
  );
}

export async function callOff(tx: Transaction, { id }: TournamentRecord): Promise<Result<unknown>> {
  return ok(await tx.tournament.updateMany({ where: { id }, data: { status: 'cancelled' } }));
}

function objection({ creator, status }: TournamentRecord, userId: string): Refusal | null {
  if (creator.id !== userId) return refuse('not-the-creator');
  if (status === 'scheduled') return null;
  return refuse(status === 'running' ? 'tournament-started' : 'tournament-over');
}

export function startTournament(context: Context, id: string, userId: string): Promise<Result<unknown>> {
  return amend(
    context,
    id,
    async (tx, tournament) => objection(tournament, userId) ?? begin(context, tx, tournament),
  );
}

export function cancelTournament(context: Context, id: string, userId: string): Promise<Result<unknown>> {
  return amend(
    context,
    id,
    async (tx, tournament) => objection(tournament, userId) ?? callOff(tx, tournament),
  );
}

/** For the operator. Its matches stay, with their ratings, and those in play go on. */
export function removeTournament(context: Context, id: string): Promise<Result<TournamentRecord>> {
  return amend(context, id, async (tx, tournament) => {
    await tx.tournament.delete({ where: { id } });
    return ok(tournament);
  });
}
