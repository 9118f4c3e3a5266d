import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { overdueStep } from '../../../match/clock';
import { startEvents, stepEvents, type MatchEvent, type Transition } from '../../../match/events';
import { mapResult, ok, refuse, type Result } from '../../../protocol/refusal';
import type { Progress } from '../../../protocol/resources';
import { KeyedQueue } from '../../platform/base/keyed-queue';
import { Listeners } from '../../platform/base/listeners';
import type { Alongside } from '../../platform/db/db';
import { commit } from '../../platform/db/query';
import { isUnavailable } from '../../platform/failures/unavailable';
import type { Change, Context } from '../../platform/platform';
import { outagesOf, seatOf, type LiveMatch } from '../match-state/live-match';
import { catchUp, loadMatch } from '../match-state/load';
import { presentProgress, type Moment } from '../match-state/present';
import { insertSteps, toRow } from '../match-state/step-row';
import { announceStoredRoom } from '../room-state/announce';
import type { RoomRecord } from '../room-state/room-record';
import type { Uptime } from '../uptime/uptime';
import { announceStep } from './announce';
import { Finisher, type Ending } from './finish';
import { HeadChecks } from './head-checks';
import { StepWriter } from './step-writer';
import { decideTransition, transitionBy, type Decide } from './transition';

export const ANY_MATCH = '*';

const CACHED_MATCHES = 20_000;
const CACHED_FINISHED_MATCHES = 500;

/** Given what a spectator will see after a step, says what else must commit with it, if anything. */
export type Effect = (after: Progress) => Alongside | undefined;

/**
 * The write path: settle the clock, decide, commit, and only then tell anyone. The cache is a hint. A step that
 * commits proves that it was current; any other answer is checked against the log first.
 */
export class MatchStore {
  /** After each step, emits the match under its own id, under each player's and under `ANY_MATCH`. */
  readonly stepped = new Listeners<LiveMatch>();
  /** Emits each room that an ending has freed. */
  readonly released = new EventEmitter<{ room: [RoomRecord] }>();
  private readonly playing = new LRUCache<string, LiveMatch>({ max: CACHED_MATCHES });
  private readonly finished = new LRUCache<string, LiveMatch>({ max: CACHED_FINISHED_MATCHES });
  /** Matches that may hold a step which nobody was told of. */
  private readonly inDoubt = new LRUCache<string, true>({ max: CACHED_MATCHES });
  private readonly queue = new KeyedQueue();
  private readonly writer: StepWriter;
  private readonly finisher: Finisher;
  private readonly headChecks: HeadChecks;

  constructor(
    private readonly context: Context,
    private readonly uptime: Uptime,
  ) {
    this.writer = new StepWriter(context.db.$statements);
    this.finisher = new Finisher(context.db);
    this.headChecks = new HeadChecks(context.db.$statements, (id) => this.settle(id));
  }

  /** Takes in a match whose start has just been committed. */
  begin(match: LiveMatch): void {
    this.remember(match);
    this.announce(match, startEvents(match.state));
  }

  /** The match as it stands. A read that has nothing to settle stays out of the queue, so a crowd delays no move. */
  async read(id: string): Promise<Result<LiveMatch>> {
    const now = await this.uptime.now();
    const cached = this.cached(id);
    const isSettled = cached && !overdueStep(cached.state, outagesOf(cached, this.uptime), now);
    if (!isSettled) return this.settle(id);
    return cached.state.status === 'playing' ? this.headChecks.current(cached) : ok(cached);
  }

  /** A command is timed by its arrival, however long it then waits for its turn. */
  update(id: string, decide: Decide, effect?: Effect): Promise<Result<Change<LiveMatch>>> {
    const now = this.context.now();
    return this.queue.run(id, () => this.apply(id, decide, now, effect));
  }

  /** Tells of the steps that may have been stored unheard, also where their senders never try again. */
  async settleDoubts(): Promise<void> {
    for (const id of [...this.inDoubt.keys()]) {
      await this.settle(id).catch((error: unknown) => {
        // Any other failure has been reported once, and would come again at every try.
        if (isUnavailable(error)) throw error;
      });
      this.inDoubt.delete(id);
    }
  }

  momentOf(match: LiveMatch): Moment {
    return { now: this.context.now(), outages: outagesOf(match, this.uptime) };
  }

  forget(id: string): void {
    this.playing.delete(id);
    this.finished.delete(id);
  }

  /** Drops the matches that show a user's old name. */
  forgetPlayer(userId: string): void {
    for (const cache of [this.playing, this.finished]) {
      for (const match of [...cache.values()]) if (seatOf(match, userId) !== null) cache.delete(match.id);
    }
  }

  private async settle(id: string): Promise<Result<LiveMatch>> {
    return mapResult(await this.update(id, () => ok(null)), ({ current }) => current);
  }

  private async apply(
    id: string,
    decide: Decide,
    now: number,
    effect?: Effect,
  ): Promise<Result<Change<LiveMatch>>> {
    while (!this.uptime.covers(now)) await this.uptime.renew();
    const cached = this.cached(id);
    const match = cached ?? (await loadMatch(this.context.db, id));
    if (!match) return refuse('match-not-found');
    if (!cached) this.remember(match);
    if (this.inDoubt.delete(id)) await this.retell(match);

    try {
      for (let isCurrent = !cached; ;) {
        const moment = { now, outages: outagesOf(match, this.uptime) };
        // An overdue clock comes before whatever the caller wants.
        const overdue = overdueStep(match.state, moment.outages, now);
        // An outage is only known once it is over, so no clock runs out until the database has answered since.
        if (overdue && (await this.uptime.revealsOutage(now))) continue;
        const next = overdue ? transitionBy(match, overdue) : decideTransition(match, decide, moment);
        if (next.ok && next.value) {
          const stored = await this.store(match, next.value, moment, overdue ? undefined : effect);
          if (stored) {
            this.accept(match, next.value, stored);
            isCurrent = true;
            if (overdue) continue;
            return ok({ changed: true, current: match });
          }
        } else if (isCurrent || match.state.status !== 'playing') {
          return next.ok ? ok({ changed: false, current: match }) : next;
        }
        await catchUp(this.context.db, match);
        isCurrent = true;
        this.remember(match);
      }
    } catch (error) {
      // The commit is in doubt, so only the log knows.
      this.playing.delete(id);
      this.inDoubt.set(id, true);
      throw error;
    }
  }

  /** False when another writer took the step's `seq`. */
  private store(
    match: LiveMatch,
    transition: Transition,
    moment: Moment,
    effect?: Effect,
  ): Promise<Ending | boolean> {
    const { step, after } = transition;
    const row = toRow(match.id, step, after);
    const more = effect?.(presentProgress({ ...match, state: after }, 'spectator', moment));
    if (after.status !== 'playing') return this.finisher.finish(match, transition, row, more ? [more] : []);
    return more ? commit(this.context.db, insertSteps([row]), [more]).then(Boolean) : this.writer.append(row);
  }

  /** Takes in a step that has been committed. */
  private accept(match: LiveMatch, transition: Transition, stored: Ending | true): void {
    match.log.push(transition.step);
    match.state = transition.after;
    if (stored !== true) {
      match.ratings = stored.ratings;
      this.remember(match);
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

  private cached(id: string): LiveMatch | undefined {
    return this.playing.get(id) ?? this.finished.get(id);
  }

  private remember(match: LiveMatch): void {
    if (match.state.status === 'playing') {
      this.playing.set(match.id, match);
    } else {
      this.playing.delete(match.id);
      this.finished.set(match.id, match);
    }
  }
}
