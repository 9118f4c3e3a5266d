import { MINUTE_MS, SECOND_MS } from '../../../match/durations';
import type { Core } from '../../features/feature';
import { streamTopic } from '../../people/inbox/stream-topic';
import { repeat } from '../../platform/duties/repeat';
import { fingerprintOf } from '../../platform/peers/fingerprint';
import { GAP_TOPIC } from '../../platform/peers/peers';
import type { LiveMatch } from '../../play/match-state/live-match';
import { ANY_MATCH } from '../../play/matches/match-store';
import { CatchUp } from './catch-up';
import { RollCall } from './roll-call';
import { Roster } from './roster';
import { SharedStalls } from './shared-stalls';

const ROUND_MS = SECOND_MS;
/** A step is stamped before it commits, and by another node's clock. */
const OVERLAP_MS = 10 * SECOND_MS;
/** Longer than a killed node stays on the roster. */
const ROUNDS_TO_A_WARNING = 10;
/** By then a load balancer has found that the node is not ready, and other nodes that have lost the database too are silent. */
const ROUNDS_TO_CUT_OFF = 5;

const NO_SHARED_REDIS =
  'some nodes do not share a Redis, so moves cross a second late and chat not at all: see REDIS_URL';
const NO_ANSWER =
  'Redis counts a node that does not answer, so moves may cross a second late: it is cut off from Redis, or runs an older release';

/** The server around a cluster's node. */
interface Host {
  isDatabaseUp: () => boolean;
  /** Called once in an outage, as the node finds that it is cut off. */
  dismissSockets: () => void;
}

/**
 * A node among those that share a PostgreSQL database. The database says who they are, and a roll call which of
 * them Redis joins it to. While some are missing, for whatever reason, it reads their news from the database.
 */
export class Cluster {
  private readonly roster: Roster;
  private readonly rollCall: RollCall;
  private readonly catchUp: CatchUp;
  private readonly stalls: SharedStalls;
  /** Nothing before this time has been missed. */
  private currentAt: number;
  private hasGap = false;
  private hasOrphans = false;
  private roundsApart = 0;
  private roundsCutOff = 0;

  constructor(
    private readonly context: Core,
    private readonly host: Host,
  ) {
    this.roster = new Roster(context, fingerprintOf(context.authSecret));
    this.rollCall = new RollCall(context.peers, this.roster);
    this.catchUp = new CatchUp(context, context.matchStore);
    this.stalls = new SharedStalls(context, this.roster);
    this.currentAt = context.now();
    context.matchStore.stepped.on(ANY_MATCH, (match) => this.share(match));
  }

  get isAlone(): boolean {
    return this.roster.others.length === 0;
  }

  /** This node has lost the database, and others may still have it. It lasts until the database is back. */
  get isCutOff(): boolean {
    return this.roundsCutOff >= ROUNDS_TO_CUT_OFF && !this.host.isDatabaseUp();
  }

  /** `adopt` takes over what a node that has gone had in hand. Returns the function that leaves. */
  async join(adopt: () => Promise<unknown>): Promise<() => Promise<void>> {
    const { bulletins, log, peers } = this.context;
    await peers.listen(GAP_TOPIC, () => (this.hasGap = true));
    await this.rollCall.listen();
    await this.roster.join();
    const stops = [
      repeat('the roster', ROUND_MS, log, () => this.renew()),
      repeat('reading bulletins', ROUND_MS, log, () => bulletins.read()),
      repeat('keeping up with other nodes', ROUND_MS, log, () => this.keepUp()),
      repeat('taking over from a node', ROUND_MS, log, () => this.takeOver(adopt)),
    ];
    return async () => {
      await Promise.all(stops.map((stop) => stop()));
      await this.roster.leave();
    };
  }

  private share(match: LiveMatch): void {
    if (!this.isAlone) this.catchUp.noteTold(match);
    if (match.state.seq > 0) return;
    for (const { id } of match.players) this.context.peers.tell(streamTopic(id), match.id);
  }

  private async renew(): Promise<void> {
    const { roster } = this;
    const hasOneGone = await roster.renew(await this.stalls.report());
    for (const silence of roster.silences) {
      this.context.log.warn(silence, 'a node has fallen silent, so clocks leave out five seconds');
      this.stalls.addSilence(silence);
    }
    // It may have stored a step that it never told of.
    if (hasOneGone) this.hasGap = true;
    // One of those that are left is enough.
    if (hasOneGone && roster.others.every((id) => id > roster.id)) this.hasOrphans = true;
  }

  private async takeOver(adopt: () => Promise<unknown>): Promise<void> {
    if (!this.hasOrphans) return;
    this.hasOrphans = false;
    await adopt().catch((error: unknown) => {
      this.hasOrphans = true;
      throw error;
    });
  }

  private async keepUp(): Promise<void> {
    const { log, now, peers } = this.context;
    const startedAt = now();
    const hasDatabase = this.host.isDatabaseUp();
    const { isApart, areAllCounted, mayOthersServe } = await this.rollCall.call(hasDatabase);
    this.roundsCutOff = !hasDatabase && (mayOthersServe || this.isCutOff) ? this.roundsCutOff + 1 : 0;
    if (this.roundsCutOff === ROUNDS_TO_CUT_OFF) this.host.dismissSockets();

    // The round after the last one apart covers the time between the two.
    if (isApart || this.hasGap) {
      this.hasGap = isApart;
      await this.catchUp.since(this.currentAt - OVERLAP_MS).catch((error: unknown) => {
        this.hasGap = true;
        throw error;
      });
    }
    this.currentAt = startedAt;

    // A link that is shut out has logged why.
    this.roundsApart = isApart && !peers.link?.isShutOut ? this.roundsApart + 1 : 0;
    if (this.roundsApart % (MINUTE_MS / ROUND_MS) === ROUNDS_TO_A_WARNING) {
      log.warn(areAllCounted ? NO_ANSWER : NO_SHARED_REDIS);
    }
  }
}
