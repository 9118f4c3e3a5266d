import { Fault } from '../base/errors';
import type { Turn } from '../base/player';
import { Program } from '../base/program';
import { clipped } from '../base/text';

/** Each turn is one line of JSON, `{match}`, and the program's next line is its action. */
export class LinesProgram extends Program {
  /** It is told nothing before its first turn. */
  prepare(): Promise<void> {
    return Promise.resolve().then(() => this.throwIfEnded());
  }

  async act(match: Turn, limitMs: number): Promise<unknown> {
    const answer = await this.ask([JSON.stringify({ match })], limitMs, (line) => line || undefined);
    try {
      return JSON.parse(answer);
    } catch {
      throw new Fault(
        'illegal',
        `answered "${clipped(answer)}", which is not JSON. Notes belong on standard error`,
      );
    }
  }
}
