import { Refused } from '../../../examples/client';
import { withSeat } from '../../games/seat';
import { MINUTE_MS } from '../../match/durations';
import { Fault } from '../base/errors';
import { timeOf, type Player, type Turn } from '../base/player';
import { clipped } from '../base/text';
import type { Site } from './site';
import type { Spares } from './spares';

/** How many programs get a try at one turn, before the match is given up. */
const TRIES = 3;
const UNTIMED_HANG_MS = MINUTE_MS;
/** An opponent who is silent for this long no longer ties up a program, or the bot's room for other games. */
const PATIENCE_MS = 2 * MINUTE_MS;
/** Time ran out, or a takeback came first. */
const OVERTAKEN = ['match-over', 'not-your-turn', 'wrong-n'];
const NO_ACTION = ['illegal-action', 'invalid-request', 'too-deep', 'too-large'];

function later(turn: Turn, spentMs: number): Turn {
  const { clock, you } = turn;
  if (!clock) return turn;
  const leftMs = Math.max(0, clock.leftMs[you] - Math.max(0, Math.round(spentMs) - clock.pausedMs));
  return { ...turn, clock: { ...clock, leftMs: withSeat(clock.leftMs, you, leftMs) } };
}

/** A program that has used half of the time for the whole game on one move has hung, and another may yet save the game. */
function limitOf(turn: Turn): number {
  const time = timeOf(turn);
  if (!time) return UNTIMED_HANG_MS;
  const incrementMs = 1000 * (turn.settings.clock?.incrementSeconds ?? 0);
  return time.isForOneMove ? time.leftMs : time.leftMs / 2 + incrementMs;
}

/** The bot's side of one match. It answers turns one after another, and replaces a program that fails. */
export class BotMatch {
  /** Whether no program could answer one of its turns. */
  hasFailed = false;
  private player: Player | null = null;
  private n: number | null = null;
  private isOver = false;
  private answering = Promise.resolve();
  /** Null while a turn is being answered. */
  private waitingSince: number | null = performance.now();

  constructor(
    readonly roomId: string,
    private readonly site: Site,
    private readonly spares: Spares,
  ) {}

  get isIdle(): boolean {
    return this.waitingSince !== null && performance.now() - this.waitingSince > PATIENCE_MS;
  }

  /** A new stream repeats a turn that is still being answered. */
  answer(turn: Turn): Promise<void> {
    if (turn.n === this.n) return this.answering;
    this.n = turn.n;
    const heardAt = performance.now();
    return (this.answering = this.answering.then(async () => {
      this.waitingSince = null;
      await this.tryPrograms(turn, heardAt);
      this.waitingSince = performance.now();
    }));
  }

  /** Its next turn gets another program. */
  async release(): Promise<void> {
    const { player } = this;
    this.player = null;
    await player?.close();
  }

  end(): Promise<void> {
    this.isOver = true;
    return this.release();
  }

  private isDue({ n }: Turn): boolean {
    return !this.isOver && n === this.n;
  }

  private async tryPrograms(turn: Turn, heardAt: number): Promise<void> {
    for (let tries = 1; this.isDue(turn); tries++) {
      const isNew = !this.player;
      const player = (this.player ??= this.spares.take());
      try {
        if (isNew) await player.prepare(turn.options);
        const now = later(turn, performance.now() - heardAt);
        return await this.send(turn, await player.act(now, limitOf(now)));
      } catch (error) {
        if (this.isOver) return;
        this.player = null;
        console.error(await this.spares.dismiss(player, error));
        const hasResigned = error instanceof Fault && error.kind === 'resignation';
        this.hasFailed = !hasResigned && tries === TRIES;
        if (hasResigned || this.hasFailed) {
          await this.site.attempt('POST', `/matches/${turn.id}/surrender`);
          return;
        }
      }
    }
  }

  private async send({ id, n }: Turn, action: unknown): Promise<void> {
    try {
      await this.site.call('POST', `/matches/${id}/actions`, { n, action });
    } catch (error) {
      if (error instanceof Refused && NO_ACTION.includes(error.code))
        throw new Fault(
          'illegal',
          `played ${clipped(JSON.stringify(action))}, which was refused: ${error.message.replace(/\.$/, '')}`,
        );
      if (!(error instanceof Refused && OVERTAKEN.includes(error.code))) throw error;
    }
  }
}
