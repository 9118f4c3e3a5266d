/**
 * The NBoard protocol, with only what its versions 1 and 2 share. Edax complains of `nboard 2` and goes on, and
 * programs of version 2 may refuse `nboard 1`.
 */
import { DISCS } from '../../games/reversi/board';
import type { ReversiAction, ReversiOptions, ReversiView } from '../../games/reversi/game';
import { Fault } from '../base/errors';
import { timeOf, type Turn } from '../base/player';
import { COMMAND_MS, Program, type Launch } from '../base/program';

const DEFAULT_DEPTH = 12;
/** A game must have a time, and this is the protocol's own example. */
const UNTIMED_MS = 15 * 60_000;

/**
 * A game that starts from the position in hand, with the time that is left. It has no moves, because programs differ
 * on passes: Edax drops them, and before 4.7 loses track of the side to move after one.
 */
function gameOf(turn: Turn): string {
  const seconds = Math.max(1, Math.floor((timeOf(turn)?.leftMs ?? UNTIMED_MS) / 1000));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const board = `8 ${(turn.view as ReversiView).board} ${DISCS[turn.you]}`.replaceAll(DISCS[0], '*');
  return `(;GM[Othello]PC[Parlor]PB[Black]PW[White]RE[?]TI[${time}]TY[8]BO[${board}];)`;
}

export class NboardProgram extends Program {
  private isGreeted = false;

  constructor(
    launch: Launch,
    private readonly depth = DEFAULT_DEPTH,
  ) {
    super(launch);
  }

  async prepare({ size }: ReversiOptions): Promise<void> {
    if (size !== 8) throw new Fault('illegal', 'speaks NBoard, which is for the 8×8 board');
    const greeting = this.isGreeted ? [] : ['nboard 2', `set depth ${this.depth}`];
    await this.ask([...greeting, 'ping 1'], COMMAND_MS, (line) => /^pong\s+1$/.test(line) || undefined);
    this.isGreeted = true;
  }

  async act(turn: Turn, limitMs: number): Promise<ReversiAction> {
    // NTest answers `=== F5/1.00/0.3`, and Edax `=== f5 1.00 0.3`.
    const cell = await this.ask(
      [`set game ${gameOf(turn)}`, 'go'],
      limitMs,
      (line) => /^===\s*(\w*)/.exec(line)?.[1],
    );
    return { type: 'place', cell };
  }
}
