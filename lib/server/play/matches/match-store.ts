import { EventEmitter } from 'node:events';
import type { Seat } from '../../../games/seat';
import { overdueStep } from '../../../match/clock';
import { startEvents, stepEvents, type MatchEvent, type Transition } from '../../../match/events';
import { MOST_CREDIT_MS } from '../../../match/lag';
import type { LaterStep } from '../../../match/step';
import { mapResult, ok, refuse, type Result } from '../../../protocol/refusal';
import type { Progress } from '../../../protocol/resources';
import type { RoundTrips } from '../../people/presence/round-trips';
import type { Change } from '../../platform/base/change';
import { KeyedQueue } from '../../platform/base/keyed-queue';
import { Listeners } from '../../platform/base/listeners';
import type { Alongside } from '../../platform/db/db';
import { commit } from '../../platform/db/query';
import { ALWAYS } from '../../platform/db/sql';
import { isUnavailable } from '../../platform/failures/unavailable';
import type { Platform } from '../../platform/platform';
import type { LiveMatch } from '../match-state/live-match';
import { catchUp, fold, loadMatch } from '../match-state/load';
import { presentProgress, type Moment } from '../../../protocol/present';
import { ifNotDeleted, insertSteps, toRow } from '../match-state/step-row';
import { announceStoredRoom } from '../room-state/announce';
import type { RoomRecord } from '../room-state/room-record';
import type { Uptime } from '../uptime/uptime';
import { announceStep } from './announce';
import { Finisher, type Aftermath } from './finish';
import { HeadChecks } from './head-checks';
import { MatchCache } from './match-cache';
import { pausesOf } from './pauses';
import { StepWriter } from './step-writer';
import { decideTransition, type Decide } from './transition';

export const ANY_MATCH = '*';

/** Given what a spectator will see after a step, says what else must commit with it, if anything. */
export type Effect = (after: Progress) => Alongside | undefined;

interface Command {
  decide: Decide;
  /** When it arrived, however long it then waits for its turn. */
  now: number;
  effect?: Effect;
}

/** A step was not stored, though no other writer took its `seq`. */
class MatchDeleted extends Error {}

type Applied = Promise<Result<Change<LiveMatch>>>;

/**
 * The write path: settle the clock, decide, commit, and only then tell anyone. The cache is a hint. A step that
 * commits proves that it was current; any other answer is checked against the log first.
 */
export class MatchStore {
  /** After each step, emits the match under its own id, under each player's and under `ANY_MATCH`. */
  readonly stepped = new Listeners<LiveMatch>();
  /** Emits each room that an ending has freed. */
  readonly released = new EventEmitter<{ room: [RoomRecord] }>();
  private readonly cache = new MatchCache();
  private readonly queue = new KeyedQueue();
  private readonly writer: StepWriter;
  private readonly finisher: Finisher;
  private readonly headChecks: HeadChecks;

  constructor(
    private readonly context: Pick<Platform, 'db' | 'log' | 'now' | 'push' | 'bulletins'>,
    private readonly uptime: Uptime,
    private readonly roundTrips: RoundTrips,
  ) {
    this.writer = new StepWriter(context.db.$statements);
    this.finisher = new Finisher(context);
    this.headChecks = new HeadChecks(context.db.$statements, (id) => this.settle(id));
    context.bulletins.posted
      .on('player-changed', (id) => this.cache.deletePlayer(id))
      .on('match-deleted', (id) => this.cache.delete(id));
  }

  /** Takes in a match whose start has just been committed. */
  begin(match: LiveMatch): void {
    this.cache.set(match);
    this.announce(match, startEvents(match.state));
  }

  /** The match as it stands. A read that has nothing to settle stays out of the queue, so a crowd delays no move. */
  async read(id: string): Promise<Result<LiveMatch>> {
    const now = await this.uptime.now();
    const cached = this.cache.get(id);
    if (!cached || this.overdueStep(cached, this.momentOf(cached, now))) return this.settle(id);
    return cached.state.status === 'playing' ? this.headChecks.current(cached) : ok(cached);
  }

  update(id: string, decide: Decide, effect?: Effect): Applied {
    const command = { decide, now: this.context.now(), effect };
    return this.queue.run(id, () => this.applyOrDoubt(id, command));
  }

  /** Tells of the steps that may have been stored unheard, also where their senders never try again. */
  async settleDoubts(): Promise<void> {
    for (const id of [...this.cache.inDoubt.keys()]) {
      await this.settle(id).catch((error: unknown) => {
        // Any other failure has been reported once, and would come again at every try.
        if (isUnavailable(error)) throw error;
      });
      this.cache.inDoubt.delete(id);
    }
  }

  momentOf(match: LiveMatch, now = this.context.now()): Moment {
    return { now, outages: pausesOf(match, this.uptime) };
  }

  private async settle(id: string): Promise<Result<LiveMatch>> {
    return mapResult(await this.update(id, () => ok(null)), ({ current }) => current);
  }

  private async applyOrDoubt(id: string, command: Command): Applied {
    while (!this.uptime.covers(command.now)) await this.uptime.renew();
    const cached = this.cache.get(id);
    const match = cached ?? (await this.cache.fill(() => loadMatch(this.context.db, id)));
    if (!match) return refuse('match-not-found');

    if (this.cache.inDoubt.delete(id)) await this.retell(match);
    try {
      return await this.apply(match, command, !cached);
    } catch (error) {
      this.cache.delete(id);
      if (error instanceof MatchDeleted) return refuse('match-not-found');
      // Only the log knows whether the step was committed.
      this.cache.inDoubt.set(id, true);
      throw error;
    }
  }

  /** `isCurrent` says that the match has just been read from its log. */
  private async apply(match: LiveMatch, command: Command, isCurrent: boolean): Applied {
    const { decide, now, effect } = command;
    let moment = this.momentOf(match, now);
    const overdue = this.overdueStep(match, moment);
    if (overdue) moment = await this.settleClock(match, overdue.at, now);

    const next = decideTransition(match, decide, moment, (seat) => this.lagOf(match, seat) ?? 0);
    if (next.ok && next.value) {
      if (await this.commit(match, next.value, now, effect)) return ok({ changed: true, current: match });
    } else if (isCurrent || match.state.status !== 'playing') {
      return mapResult(next, () => ({ changed: false, current: match }));
    } else {
      await this.catchUp(match);
    }
    return this.apply(match, command, true);
  }

  /** For a player whom this node has not measured, the flag waits by what the node of their last action measured. */
  private overdueStep(match: LiveMatch, { outages, now }: Moment): LaterStep | null {
    const lagOf = (seat: Seat): number => this.lagOf(match, seat) ?? match.state.lag[seat].ms;
    return overdueStep(match.terms, match.state, outages, now, lagOf);
  }

  private lagOf({ players }: LiveMatch, seat: Seat): number | null {
    return this.roundTrips.lagOf(players[seat].id);
  }

  /** Resolves to `now` with the pauses that are known by then. */
  private async settleClock(match: LiveMatch, dueAt: number, now: number): Promise<Moment> {
    // Outages and stalls are only known once they are over, so no clock runs out until all have been heard from since.
    await this.uptime.hearOthers(Math.min(now, dueAt + MOST_CREDIT_MS));
    await this.uptime.pulseSince(now);
    for (;;) {
      const moment = this.momentOf(match, now);
      const step = this.overdueStep(match, moment);
      if (!step) return moment;
      await this.commit(match, { before: match.state, step, after: fold(match, match.state, step) }, now);
    }
  }

  /** Stores a step, and only then tells anyone. If another writer took its `seq`, catches up and returns false. */
  private async commit(
    match: LiveMatch,
    transition: Transition,
    now: number,
    effect?: Effect,
  ): Promise<boolean> {
    const sentAt = this.context.now();
    const stored = await this.store(match, transition, now, effect);
    // An ending holds no turn back, and may only have queued behind its own players' other endings.
    if (transition.after.status === 'playing') this.uptime.stalls.noteDelay(sentAt, this.context.now());
    if (stored) this.accept(match, transition, stored);
    else await this.catchUp(match);
    if (match.state.seq < transition.step.seq) throw new MatchDeleted();
    return stored !== false;
  }

  private async catchUp(match: LiveMatch): Promise<void> {
    await catchUp(this.context.db, match);
    this.cache.refile(match);
  }

  private store(
    match: LiveMatch,
    transition: Transition,
    now: number,
    effect?: Effect,
  ): Promise<Aftermath | boolean> {
    const { step, after } = transition;
    const row = toRow(match.id, step, after);
    const more = effect?.(
      presentProgress({ ...match, state: after }, 'spectator', this.momentOf(match, now)),
    );
    const alongside = more ? [more] : [];
    if (after.status !== 'playing') return this.finisher.finish(match, transition, row, alongside);
    const condition = ifNotDeleted(match);
    if (!more && condition === ALWAYS) return this.writer.append(row);
    return commit(this.context.db, insertSteps([row], condition), alongside).then(Boolean);
  }

  private accept(match: LiveMatch, transition: Transition, stored: Aftermath | true): void {
    match.log.push(transition.step);
    match.state = transition.after;
    if (stored !== true) {
      match.ratings = stored.ratings;
      this.cache.refile(match);
    }
    this.announce(match, stepEvents(match.terms.game, transition, match.ratings));
    if (stored !== true && stored.room) this.released.emit('room', stored.room);
  }

  /** Announces a match as it stands, and its room if the step in doubt may have ended it. */
  private async retell(match: LiveMatch): Promise<void> {
    this.announce(match, []);
    if (match.state.status !== 'playing') await announceStoredRoom(this.context, match.roomId);
  }

  private announce(match: LiveMatch, events: MatchEvent[]): void {
    announceStep(this.context.push, match, events, this.momentOf(match));
    for (const key of [match.id, match.players[0].id, match.players[1].id, ANY_MATCH])
      this.stepped.emit(key, match);
  }
}
