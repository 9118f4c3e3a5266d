import { isDeepStrictEqual } from 'node:util';
import { MINUTE_MS } from '../../../match/durations';
import type { NewTournament, TournamentChange } from '../../../protocol/organising';
import { refuseField } from '../../../protocol/parse';
import { mapResult, ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';
import { fixedBy, MOST_HELD, stageOf, TERMS, termsOf, type Terms } from '../../../protocol/tournament-terms';
import type { Tournament } from '../../../protocol/tournaments';
import { isRegistered } from '../../../protocol/user';
import { mayWrite } from '../../people/moderators/silence';
import { newId } from '../../platform/base/ids';
import type { OpenTransaction } from '../../platform/db/db';
import { lockRows } from '../../platform/db/locks';
import { inviteEntrants, participantIds } from './access';
import { direct, type Deed, type DirectorsDesk } from './log';
import {
  amend,
  announce,
  findTournament,
  NOT_OVER,
  presentTournament,
  toRecord,
  WITH_CREATOR,
  type TournamentRecord,
} from './record';
import { changedTerms, columnsOf, defaultTerms, scheduleOf } from './terms';

/** A running tournament cannot be made shorter than it has been already. */
function refusalOfLength(
  tournament: TournamentRecord,
  { rounds, minutes }: Terms,
  now: number,
): Refusal | null {
  if (rounds !== null && rounds < tournament.round) return refuseField(['rounds'], 'alreadyPlayed');
  const isPast =
    minutes !== tournament.minutes && Date.parse(tournament.startsAt) + Number(minutes) * MINUTE_MS < now;
  return isPast ? refuseField(['minutes'], 'alreadyPlayed') : null;
}

/** Makes tournaments, and changes their terms. */
export class Organiser {
  constructor(private readonly desk: DirectorsDesk) {}

  async create(creatorId: string, request: NewTournament): Promise<Result<{ tournament: Tournament }>> {
    const { db, users, agenda } = this.desk;
    const creator = await users.get(creatorId);
    if (!isRegistered(creator)) return refuse('not-registered');
    const allowed = await mayWrite(this.desk, creatorId);
    if (!allowed.ok) return allowed;
    const now = this.desk.now();
    const terms = changedTerms(defaultTerms(request, creator, now), request, now);
    if (!terms.ok) return terms;

    const data = { ...columnsOf(newId(), terms.value), ...scheduleOf(terms.value, now), creatorId };
    const row = await db.$transaction(async (tx) => {
      await lockRows(tx, 'User', creatorId);
      const held = await tx.tournament.count({ where: { creatorId, ...NOT_OVER } });
      return held < MOST_HELD ? tx.tournament.create({ data, include: WITH_CREATOR }) : null;
    });
    if (!row) return refuse('too-many-tournaments', { most: MOST_HELD });
    const tournament = toRecord(row);
    announce(this.desk, tournament);
    agenda.wake(tournament.id);
    return ok({ tournament: presentTournament(tournament, 0) });
  }

  async edit(
    id: string,
    userId: string,
    change: TournamentChange,
  ): Promise<Result<{ tournament: Tournament }>> {
    const { db } = this.desk;
    const allowed =
      (change.name ?? change.description) === undefined ? ok(null) : await mayWrite(this.desk, userId);
    if (!allowed.ok) return allowed;
    const edited = await direct(this.desk, id, userId, (tx, tournament) =>
      this.apply(tx, tournament, change),
    );
    if (!edited.ok) return edited;
    const [found, entrants] = [
      await findTournament(db, id),
      await db.entrant.count({ where: { tournamentId: id } }),
    ];
    // While it was private, the lists were not told.
    if (found.ok && change.visibility === 'public') announce(this.desk, found.value);
    return mapResult(found, (tournament) => ({ tournament: presentTournament(tournament, entrants) }));
  }

  /** For the operator. Its matches stay, with their ratings, and those in play go on. */
  remove(id: string): Promise<Result<TournamentRecord>> {
    return amend(this.desk, id, async (tx, tournament) => {
      await tx.tournament.updateMany({
        where: { nextId: id },
        data: { nextId: null, amendments: { increment: 1 } },
      });
      await tx.tournament.delete({ where: { id } });
      await this.desk.moderationLog.record(tx, null, {
        kind: 'tournament-delete',
        tournamentId: id,
        text: tournament.name,
      });
      return ok(tournament);
    });
  }

  private async apply(
    tx: OpenTransaction,
    tournament: TournamentRecord,
    change: TournamentChange,
  ): Promise<Result<Deed | null>> {
    const { id, key, status } = tournament;
    const [before, now] = [termsOf(tournament), this.desk.now()];
    const stage = stageOf({ status, entrants: await tx.entrant.count({ where: { tournamentId: id } }) });
    const settled = changedTerms(before, change, now);
    if (!settled.ok) return settled;
    const after = settled.value;
    const terms = TERMS.filter((term) => !isDeepStrictEqual(before[term], after[term]));
    if (terms.length === 0) return ok(null);
    for (const term of terms) {
      const since = fixedBy(term, stage);
      if (since) return refuse('term-fixed', { term, since });
    }
    const tooShort = status === 'running' && refusalOfLength(tournament, after, now);
    if (tooShort) return tooShort;

    const isMoved = terms.includes('startsAt');
    const schedule = isMoved || terms.includes('weekly') ? scheduleOf(after, now) : {};
    // A rest that is under way starts over at its new length.
    const rest = terms.includes('restSeconds') ? { nextRoundAt: null } : {};
    // A new `rev` voids whatever has been planned on the old terms.
    await tx.tournament.update({
      where: { id },
      data: { ...columnsOf(id, after, key), ...schedule, ...rest, rev: { increment: 1 } },
    });
    if (key === null && after.visibility === 'private') await inviteEntrants(tx, id);
    const userIds = isMoved ? await participantIds(tx, tournament) : [];
    return ok({ facts: { kind: 'edit', terms }, notice: { news: 'moved', userIds } });
  }
}
