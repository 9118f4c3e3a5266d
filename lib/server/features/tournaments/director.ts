import { SECOND_MS } from '../../../match/durations';
import { ok } from '../../../protocol/refusal';
import { originOf } from '../../../room/origin';
import { inTurn } from '../../platform/base/slices';
import { sql } from '../../platform/db/sql';
import { every, type Job } from '../../platform/duties/duties';
import { ANY_MATCH } from '../../play/matches/match-store';
import { advance, AT_ONCE, type StepNeeds } from './advance';
import { begin } from './begin';
import { Field } from './field';
import { callOffUnplayed } from './controls';
import { amend, announce, findTournament, type Desk, type TournamentRecord } from './record';

/** The agenda is in memory, so a look at it costs nothing. What happens between two looks is dealt with together. */
const AGENDA_MS = 200;
const SWEEP_MS = 5 * SECOND_MS;

/**
 * Starts, scores, pairs and ends tournaments. It looks at one when a match of it ends, when a command changes it and when
 * something falls due. All that it knows it reads afresh, so any node may do so at any time.
 */
export class Director {
  readonly jobs: Job[] = [
    { ...every(AGENDA_MS, 'directing tournaments', (stopping) => this.attend(stopping)), mayOverlap: true },
    every(SWEEP_MS, 'looking for tournaments that are due', () => this.sweep()),
  ];
  private readonly inHand = new Set<string>();

  constructor(private readonly desk: Desk<'log'> & StepNeeds) {
    desk.matchStore.stepped.on(ANY_MATCH, ({ state, settings }) => {
      if (state.status === 'playing') return;
      const origin = originOf(settings);
      if (origin.kind === 'tournament') desk.agenda.wake(origin.tournamentId);
    });
  }

  /** Puts on the agenda whatever is due before the next sweep, and whatever a node that died has left undone. */
  async sweep(): Promise<void> {
    const { db, now, agenda } = this.desk;
    const due = await db.$statements.alone<{ id: string; at: number }>(sql`
      SELECT id, (extract(epoch FROM at) * 1000)::float8 AS at FROM (
        SELECT id, CASE
          WHEN status = 'scheduled' THEN "startsAt"
          WHEN "checkAt" IS NULL OR EXISTS (
            SELECT FROM "Pairing" p JOIN "Match" m ON m.id = p."matchId"
            WHERE p."tournamentId" = t.id AND outcome IS NULL AND m.status <> 'playing') THEN timestamp 'epoch'
          ELSE "checkAt" END AS at
        FROM "Tournament" t WHERE status IN ('scheduled', 'running')
      ) t WHERE at <= ${new Date(now() + SWEEP_MS)}::timestamp`);
    for (const { id, at } of due) agenda.wake(id, at);
  }

  /** Deals with what the agenda has for now. One tournament's long work holds up no other. */
  async attend(stopping?: AbortSignal): Promise<void> {
    const { agenda, log, now } = this.desk;
    await Promise.all(
      agenda.takeDue(now(), this.inHand).map(async (tournamentId) => {
        this.inHand.add(tournamentId);
        try {
          while (!stopping?.aborted && (await this.step(tournamentId, stopping)))
            await inTurn(() => undefined);
        } catch (error) {
          log.error({ err: error, tournamentId }, 'a tournament was not advanced');
        } finally {
          this.inHand.delete(tournamentId);
        }
      }),
    );
  }

  /** Whether another step can follow at once. */
  private async step(id: string, stopping?: AbortSignal): Promise<boolean> {
    const { db, agenda } = this.desk;
    const found = await findTournament(db, id);
    if (found.ok && found.value.status === 'scheduled') return this.beginIfDue(found.value);
    if (!found.ok || found.value.status !== 'running') return false;

    const field = await Field.read(db, found.value);
    const nextAt = await advance(this.desk, field, stopping);
    if (field.hasChanged) announce(this.desk, found.value, { ...field.progress, isListed: false });
    // Most likely another node is at work on it, and is given a moment to finish.
    if (field.isOutdated) agenda.wake(id);
    else if (nextAt === AT_ONCE) return true;
    else {
      await field.leaveUntil(nextAt);
      this.expect(id, nextAt);
    }
    return false;
  }

  /** What is further off is left to the sweep. */
  private expect(id: string, at: number): void {
    if (at <= this.desk.now() + SWEEP_MS) this.desk.agenda.wake(id, at);
  }

  private async beginIfDue(seen: TournamentRecord): Promise<boolean> {
    const { now } = this.desk;
    const isDue = ({ status, startsAt }: TournamentRecord): boolean =>
      status === 'scheduled' && Date.parse(startsAt) <= now();
    if (!isDue(seen)) {
      this.expect(seen.id, Date.parse(seen.startsAt));
      return false;
    }
    await amend(this.desk, seen.id, async (tx, tournament) => {
      if (!isDue(tournament)) return ok(null);
      const begun = await begin(tx, tournament, now());
      return begun.ok ? begun : callOffUnplayed(this.desk, tx, tournament);
    });
    return true;
  }
}
