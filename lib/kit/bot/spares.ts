import { Fault } from '../base/errors';
import type { Player } from '../base/player';
import { withOutput } from '../base/text';
import type { Entrant } from '../players/spec';

/** Every match gets a program of its own. One is always started ahead, so that loading it costs no clock time. */
export class Spares {
  private readonly waiting: Player[];

  constructor(private readonly entrant: Entrant) {
    this.waiting = [entrant.start()];
  }

  take(): Player {
    const player = this.waiting.shift() ?? this.entrant.start();
    if (this.waiting.length === 0) this.waiting.push(this.entrant.start());
    return player;
  }

  /** Why the program cannot play with these options, or null if it can. */
  async objection(options: object): Promise<string | null> {
    const player = this.waiting.shift() ?? this.entrant.start();
    try {
      await player.prepare(options);
      this.waiting.unshift(player);
      return null;
    } catch (error) {
      return await this.dismiss(player, error);
    }
  }

  /** Closes a program that is at fault, and says what it did. Any other error is thrown on. */
  async dismiss(player: Player, error: unknown): Promise<string> {
    await player.close();
    if (!(error instanceof Fault)) throw error;
    return withOutput(`${this.entrant.name} ${error.message}.`, player.output);
  }

  async close(): Promise<void> {
    await Promise.all(this.waiting.splice(0).map((player) => player.close()));
  }
}
