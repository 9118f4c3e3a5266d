import type { GameName } from '../../games/registry';
import { MINUTE_MS } from '../../match/durations';
import type { Match, Room } from '../../protocol/resources';
import type { Challenge } from '../../protocol/social';
import type { StreamEvent } from '../../protocol/stream';
import type { EntryReply } from '../../protocol/tournaments';
import { UsageError } from '../base/errors';
import type { Turn } from '../base/player';
import { printable } from '../base/text';
import { BotMatch } from './bot-match';
import { describeEnding, type EndedMatch } from './outcome';
import { Queue } from './queue';
import type { Site } from './site';
import type { Spares } from './spares';

const MOST_FAILURES_RUNNING = 3;
/** Two bots that never stop would else play unrated games with each other as fast as the site can take them. */
const REST_MS = MINUTE_MS;

export interface Plan {
  userId: string;
  game: GameName;
  /** It stops after so many results. */
  games: number;
  queues: boolean;
  /** A challenge waits while so many matches are under way. */
  concurrency: number;
  /** It stops once this has no more games for it. */
  tournamentId?: string;
}

/** Finds games and keeps count of them. No request is awaited here, so a slow one never holds up another match's turn. */
export class Bot {
  private readonly matches = new Map<string, BotMatch>();
  private readonly challenges = new Map<string, Challenge>();
  private readonly errands = new Set<Promise<unknown>>();
  private readonly queue: Queue;
  /** Those that ended while a challenge was being accepted, or null while none is. */
  private endedMeanwhile: string[] | null = null;
  private left: number;
  private failures = 0;
  private restsUntil = 0;
  private isStopped = false;

  /** `finish` is called when the plan is carried out, or with what keeps the bot from going on. */
  constructor(
    private readonly site: Site,
    private readonly spares: Spares,
    private readonly plan: Plan,
    private readonly finish: (error?: unknown) => void,
  ) {
    this.queue = new Queue(site, plan.game);
    this.left = plan.games;
  }

  hear(event: StreamEvent): void {
    if (this.isStopped) return;
    if (event.type === 'state') this.catchUp(event);
    else if (event.type === 'challenge') this.challenges.set(event.challenge.id, event.challenge);
    else if (event.type === 'challenge-closed') this.challenges.delete(event.challengeId);
    else if (event.type === 'heartbeat') this.lookAround();
    else if ('match' in event && event.match.game === this.plan.game)
      this.follow(event.type, event.roomId, event.match);
    this.proceed();
  }

  /** Gives the number of matches that go on without it. */
  async stop(): Promise<number> {
    this.isStopped = true;
    const unfinished = [...this.matches.values()];
    await Promise.allSettled([...unfinished.map((match) => match.end()), ...this.errands]);
    await Promise.allSettled([this.queue.steer(false)]);
    return unfinished.length;
  }

  private run(errand: Promise<unknown> | null): void {
    if (!errand) return;
    this.errands.add(errand);
    errand.then(() => {
      this.errands.delete(errand);
      this.proceed();
    }, this.finish);
  }

  private catchUp({ playing, finished }: Extract<StreamEvent, { type: 'state' }>): void {
    for (const match of finished) this.conclude(match);
    // An aborted match is in neither list, and nor is one that began a moment ago, so its room must not be left.
    for (const id of this.matches.keys()) if (!playing.some(({ match }) => match.id === id)) this.forget(id);
    for (const { roomId, match } of playing) if (match.game === this.plan.game) this.enter(match.id, roomId);
    this.challenges.clear();
    this.queue.doubt();
  }

  private follow(type: string, roomId: string, match: Match): void {
    const { id, seq } = match;
    const entered = this.enter(id, roomId);
    if (type === 'turn') this.run(entered.answer(match as Turn));
    if (type === 'takeback') this.run(this.site.attempt('POST', `/matches/${id}/takeback`, { seq }));
    if (type === 'ended') this.conclude(match);
  }

  private enter(id: string, roomId: string): BotMatch {
    const known = this.matches.get(id);
    if (known) return known;
    const match = new BotMatch(roomId, this.site, this.spares);
    this.matches.set(id, match);
    this.queue.doubt();
    return match;
  }

  private conclude(ended: EndedMatch): void {
    const match = this.matches.get(ended.id);
    if (!match) return;
    const seat = ended.players[0].id === this.plan.userId ? 0 : 1;
    console.log(describeEnding(ended, seat, this.site.url));
    if (ended.result) this.left--;
    if (ended.unrated[seat] !== null && this.left === Infinity) this.restsUntil = Date.now() + REST_MS;
    this.forget(ended.id);
    this.run(this.site.attempt('POST', `/rooms/${match.roomId}/leave`));
    this.failures = match.hasFailed ? this.failures + 1 : 0;
    if (this.failures === MOST_FAILURES_RUNNING)
      this.finish(
        new UsageError(`The program has failed in ${this.failures} games running, so the bot stops.`),
      );
  }

  private forget(id: string): void {
    const match = this.matches.get(id);
    if (!match) return;
    this.matches.delete(id);
    this.endedMeanwhile?.push(id);
    this.run(match.end());
  }

  private lookAround(): void {
    for (const match of this.matches.values()) if (match.isIdle) this.run(match.release());
    const { tournamentId } = this.plan;
    if (tournamentId === undefined || this.matches.size > 0) return;
    const read = this.site.attempt<EntryReply>('GET', `/tournaments/${tournamentId}/entry`);
    this.run(read.then((reply) => (reply?.entry?.active || reply?.entry?.roomId ? null : (this.left = 0))));
  }

  private proceed(): void {
    if (this.isStopped) return;
    const underWay = [...this.matches.values()].filter(({ isIdle }) => !isIdle).length;
    const wantsMore = this.matches.size < this.left && this.endedMeanwhile === null;
    const [challenge] = this.challenges.values();
    if (challenge && wantsMore && underWay < this.plan.concurrency) return this.run(this.consider(challenge));

    const mayQueue = this.plan.queues && underWay === 0 && Date.now() >= this.restsUntil;
    this.run(this.queue.steer(wantsMore && mayQueue));
    if (this.left <= 0 && this.matches.size === 0 && this.errands.size === 0 && this.queue.isLeft)
      this.finish();
  }

  private async consider({ id, from, settings }: Challenge): Promise<void> {
    this.challenges.delete(id);
    const ended: string[] = (this.endedMeanwhile = []);
    const objection =
      settings.game === this.plan.game
        ? await this.spares.objection(settings.options)
        : `It is to ${settings.game}.`;
    if (objection === null) {
      const { room } = (await this.site.attempt<{ room: Room }>('POST', `/challenges/${id}/accept`)) ?? {};
      // The stream may tell of the match later, and it must count from now.
      if (room?.matchId && !ended.includes(room.matchId)) this.enter(room.matchId, room.id);
    } else {
      console.error(`Declined a challenge from ${printable(from.name)}. ${objection}`);
      await this.site.attempt('POST', `/challenges/${id}/decline`);
    }
    this.endedMeanwhile = null;
  }
}
