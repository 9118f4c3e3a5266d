/** Programs for the kit's tests, which play the first legal move: `stand-in.mjs PROTOCOL [HABIT] [FILE]`. */
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { createInterface } from 'node:readline';
import { cellName, legalMoves, other, play } from '../../examples/rules.mjs';

const [protocol, habit, file] = process.argv.slice(2);
const START = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`;
let [board, side] = [START, 'X'];

function move(cell) {
  const legal = legalMoves(board, side);
  const index = legal.find((each) => cellName(board, each) === cell);
  if (cell === 'pass' ? legal.length > 0 : index === undefined) return '? illegal move';
  [board, side] = [cell === 'pass' ? board : play(board, side, index), other(side)];
  return `= ${cell.toUpperCase()}`;
}

const firstMove = () => cellName(board, legalMoves(board, side)[0]);

const MISHAPS = [
  () => process.exit(3),
  () => '{"type":"place","cell":"a1"}',
  () => 'thinking…',
  () => '{"cell":"zz"}',
  () => undefined,
];

const PROTOCOLS = {
  /** It greets, ends its lines as Windows does, and must be told of every pass. */
  gtp(line) {
    const [command, colour, cell] = line.split(' ');
    if (command === 'clear_board') [board, side] = [START, 'X'];
    let reply = command === 'list_commands' ? 'Hello!\n= play\ngenmove\ntime_settings\ntime_left' : '=';
    if (command === 'play' || command === 'genmove')
      reply = colour === (side === 'X' ? 'black' : 'white') ? move(cell ?? firstMove()) : '? wrong color';
    return `${reply}\r\n\r`;
  },
  /** It answers in the words of Edax or of NTest, as their sources have them. */
  nboard(line) {
    if (line === 'nboard 2' && habit === 'edax') console.error('Error: Edax expected "nboard 1" protocol');
    if (line.startsWith('set depth')) return `\nset myname ${habit}`;
    if (line.startsWith('ping')) return line.replace('ping', 'pong');
    if (line.startsWith('set game'))
      [, board, side] = /BO\[8 (\S{64}) (\S)\];\)$/.exec(line.replaceAll('*', 'X'));
    if (line !== 'go') return undefined;
    return habit === 'edax'
      ? `status Edax is thinking\nnodestats 9 0.00\n=== ${firstMove()} -1.00 0.0\nstatus Edax is waiting`
      : `=== ${firstMove().toUpperCase()}/-1.00/0.01`;
  },
  lines(line) {
    const { match } = JSON.parse(line);
    if (habit === 'spy') {
      fs.appendFileSync(file, `${line}\n`);
      return '{"type":"throw","hand":"Rock"}';
    }
    if (habit === 'parent' && match.id === 'game3') {
      const child = spawn('sleep', ['600'], { stdio: 'ignore' });
      fs.writeFileSync(file, JSON.stringify([process.pid, child.pid]));
      for (;;);
    }
    if (habit === 'frail' && match.n % 12 === 11 && !fs.existsSync(`${file}-${match.id}-${match.n}`)) {
      fs.writeFileSync(`${file}-${match.id}-${match.n}`, process.env.PARLOR_TOKEN ?? '');
      return MISHAPS[match.n === 11 ? 0 : 1]();
    }
    const mishap = habit === 'unruly' && match.n === 1 && MISHAPS[Number(match.id.slice(4)) - 1];
    if (!mishap) return JSON.stringify({ type: 'place', cell: match.view.legal[0] });
    console.error(`\u001b[31m<b>last words</b> in ${match.id}`);
    return mishap();
  },
};

createInterface({ input: process.stdin }).on('line', (line) => {
  const reply = PROTOCOLS[protocol](line);
  if (reply !== undefined) console.log(reply);
});
