/**
 * The Go Text Protocol, version 2, as Reversi programs speak it: cells are Reversi's own, with a1 at the top left. A
 * reply begins with `=` or, for a refusal, `?`, and ends with an empty line.
 */
import type { ReversiAction, ReversiOptions, ReversiView } from '../../games/reversi/game';
import { PASS } from '../../games/reversi/rules';
import { Fault } from '../base/errors';
import { timeOf, type Turn } from '../base/player';
import { COMMAND_MS, Program } from '../base/program';
import { clipped } from '../base/text';

/** The rest of the wait for a move is for the answer to reach the referee. */
const SHARE_OF_MOVE = 0.9;

const MOST_REPLY_LENGTH = 10_000;

const colourAt = (turn: number): string => (turn % 2 === 0 ? 'black' : 'white');

/** GTP counts whole seconds, so less than one for a move is one for several moves. */
function period(ms: number): string {
  return ms >= 1000 ? `${Math.floor(ms / 1000)} 1` : `1 ${Math.ceil(1000 / Math.max(1, ms))}`;
}

export class GtpProgram extends Program {
  protected override readonly farewell = 'quit';
  private commands: string[] | null = null;
  /** The turns on the program's board, passes included. */
  private told: string[] = [];
  private knowsClock = false;

  async prepare({ size }: ReversiOptions): Promise<void> {
    if (!this.commands) {
      this.commands = (await this.send('list_commands')).text.split(/\s+/);
      await this.offer('set_game', 'Othello');
    }
    await this.order(`boardsize ${size}`);
    await this.clear();
  }

  async act(turn: Turn, limitMs: number): Promise<ReversiAction> {
    const { moves, legal } = turn.view as ReversiView;
    // GTP cannot skip a side that has a move. Whoever is out of time has lost, so any move will do.
    if (turn.outOfTime !== null) return { type: 'place', cell: legal[0] ?? PASS };

    const turns = moves.split(' ').filter(Boolean);
    await this.catchUp(turns);
    await this.tellTime(turn, limitMs);
    const cell = (await this.order(`genmove ${colourAt(turn.you)}`, limitMs)).toLowerCase();
    if (cell === 'resign') throw new Fault('resignation', 'resigned');
    this.told = [...turns, cell];
    return { type: 'place', cell };
  }

  private async clear(): Promise<void> {
    await this.order('clear_board');
    this.told = [];
    this.knowsClock = false;
  }

  private async catchUp(turns: readonly string[]): Promise<void> {
    const isTakenBack = this.told.some((move, index) => move !== turns[index]);
    if (isTakenBack) await this.clear();
    for (const [index, move] of turns.entries()) {
      if (index < this.told.length) continue;
      const command = `play ${colourAt(index)} ${move}`;
      // Some programs wait for a pass. GRhino has made it already, and refuses it.
      await (move === PASS ? this.send(command) : this.order(command));
    }
  }

  private async tellTime(turn: Turn, limitMs: number): Promise<void> {
    const time = timeOf(turn);
    if (!time) return;
    // A site's first move has longer, which an engine would take for the time of every move.
    const moveMs = Math.min(time.leftMs, 1000 * (turn.settings.clock?.secondsPerMove ?? Infinity));
    const share = Math.min(1, (SHARE_OF_MOVE * limitMs) / Math.max(1, time.leftMs));
    const left = time.isForOneMove ? period(moveMs * share) : `${Math.floor(time.leftMs / 1000)} 0`;
    if (!this.knowsClock)
      await this.offer(
        'time_settings',
        time.isForOneMove ? `0 ${left}` : `${String(turn.settings.clock?.initialSeconds)} 0 0`,
      );
    this.knowsClock = true;
    await this.offer('time_left', `${colourAt(turn.you)} ${left}`);
  }

  /** For a command that a program need not have. */
  private async offer(name: string, words: string): Promise<void> {
    if (this.commands?.includes(name)) await this.send(`${name} ${words}`);
  }

  private async order(command: string, limitMs?: number): Promise<string> {
    const { isRefused, text } = await this.send(command, limitMs);
    if (isRefused) throw new Fault('illegal', `refused "${command}": ${clipped(text)}`);
    return text;
  }

  private async send(command: string, limitMs = COMMAND_MS): Promise<{ isRefused: boolean; text: string }> {
    let reply = '';
    // Whatever comes before a reply, such as a greeting, is passed over.
    await this.ask([command], limitMs, (line) => {
      if (reply !== '' && line === '') return true;
      if (reply !== '' || /^[=?]/.test(line)) reply = `${reply}${line}\n`.slice(0, MOST_REPLY_LENGTH);
      return undefined;
    });
    return { isRefused: reply.startsWith('?'), text: reply.slice(1).trim() };
  }
}
