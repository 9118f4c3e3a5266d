import { MINUTE_MS } from '../../../match/durations';
import { parse } from '../../../protocol/parse';
import { ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';
import { settingsSchema } from '../../../protocol/settings';
import type { NewTournament, Tournament } from '../../../protocol/tournaments';
import { isRegistered } from '../../../protocol/user';
import { FORMATS } from '../../../tournament/formats';
import { newId } from '../../platform/base/ids';
import { lockRows } from '../../platform/db/locks';
import { begin } from './begin';
import { callOff } from './course';
import {
  amend,
  announce,
  NOT_OVER,
  presentTournament,
  toRecord,
  WITH_CREATOR,
  type Desk,
  type TournamentRecord,
} from './record';

const MOST_OF_A_CREATOR = 5;
const DEFAULT_MINUTES = 30;
const DEFAULT_ROUNDS = 7;
const DEFAULT_REST_SECONDS = 30;

function objection({ creator, status }: TournamentRecord, userId: string): Refusal | null {
  if (creator.id !== userId) return refuse('not-the-creator');
  if (status === 'scheduled') return null;
  return refuse(status === 'running' ? 'tournament-started' : 'tournament-over');
}

/** What a tournament's creator can do. */
export class Organiser {
  constructor(private readonly needs: Desk<'users'>) {}

  async create(
    creatorId: string,
    {
      name,
      format,
      admits,
      startsInMinutes,
      minutes = DEFAULT_MINUTES,
      rounds = DEFAULT_ROUNDS,
      restSeconds = DEFAULT_REST_SECONDS,
      gamesPerPair = 1,
      clock,
      ...terms
    }: NewTournament,
  ): Promise<Result<{ tournament: Tournament }>> {
    const creator = await this.needs.users.get(creatorId);
    if (!isRegistered(creator)) return refuse('not-registered');
    const fixed = { clock: { ...clock, onTimeout: 'lose' }, first: 'owner', visibility: 'unlisted' };
    const settings = parse(settingsSchema, { ...terms, ...fixed });
    if (!settings.ok) return settings;

    const id = newId();
    const data = {
      ...{ id, name, format, creatorId },
      admits: admits ?? (creator.kind === 'bot' ? 'bots' : 'people'),
      settings: { ...settings.value, tournamentId: id },
      startsAt: new Date(this.needs.now() + startsInMinutes * MINUTE_MS),
      minutes: FORMATS[format].isTimed ? minutes : null,
      ...(FORMATS[format].hasRounds && { rounds, restSeconds }),
      ...(FORMATS[format].hasSeries && { gamesPerPair }),
    };
    const row = await this.needs.db.$transaction(async (tx) => {
      await lockRows(tx, 'User', creatorId);
      const held = await tx.tournament.count({ where: { creatorId, ...NOT_OVER } });
      return held < MOST_OF_A_CREATOR ? tx.tournament.create({ data, include: WITH_CREATOR }) : null;
    });
    if (!row) return refuse('too-many-tournaments', { most: MOST_OF_A_CREATOR });
    announce(this.needs, id);
    this.needs.agenda.wake(id);
    return ok({ tournament: presentTournament(toRecord(row), 0) });
  }

  start(id: string, userId: string): Promise<Result<unknown>> {
    return amend(
      this.needs,
      id,
      async (tx, tournament) => objection(tournament, userId) ?? begin(tx, tournament, this.needs.now()),
    );
  }

  cancel(id: string, userId: string): Promise<Result<unknown>> {
    return amend(
      this.needs,
      id,
      async (tx, tournament) => objection(tournament, userId) ?? callOff(tx, tournament),
    );
  }

  /** For the operator. Its matches stay, with their ratings, and those in play go on. */
  remove(id: string): Promise<Result<TournamentRecord>> {
    return amend(this.needs, id, async (tx, tournament) => {
      await tx.tournament.delete({ where: { id } });
      return ok(tournament);
    });
  }
}
