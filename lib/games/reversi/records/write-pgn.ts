import { opponent, type Seat } from '../../seat';
import { Branching, tokensOf } from '../branching';
import { firstState, seatToMove, SKIP, stateAfter } from '../line';
import type { ReversiState } from '../rules';
import { clockTime } from './durations';
import { writeComment, writeName } from './notes';
import { resultOf } from './outcome';
import { writeFen } from './position';
import type { GameRecord } from './record';
import { tidyValue } from './tidy';

const WIDTH = 79;
const TERMINATIONS = { surrender: 'normal', timeout: 'time forfeit', abandoned: 'abandoned' };

interface Place {
  state: ReversiState;
  /** Counts both kinds of pass too. Black's turns are the even ones. */
  turn: number;
}

const seatAt = (turn: number): Seat => (turn % 2 === 0 ? 0 : 1);

/** Each move with its number, time and brackets, and the position at the end of the game. */
function movetext(record: GameRecord): { words: string[]; last: ReversiState } {
  const place = new Branching<Place>({
    state: firstState(record),
    turn: record.start ? seatToMove(record.start) : 0,
  });
  const words: string[] = [];
  let [ply, opening, needsNumber] = [0, '', true];

  function write(move: string, state: ReversiState): void {
    const { turn } = place.at;
    const number = seatAt(turn) === 0 ? `${turn / 2 + 1}. ` : needsNumber ? `${(turn + 1) / 2}... ` : '';
    words.push(opening + number + move);
    place.step({ state, turn: turn + 1 });
    [opening, needsNumber] = ['', false];
  }

  for (const token of tokensOf(record.variations ?? record.moves)) {
    if (token === '(' || token === ')') {
      place.bracket(token);
      needsNumber = true;
      if (token === '(') opening += token;
      else words.push(`${words.pop() ?? ''})`);
      continue;
    }
    const { state, turn } = place.at;
    if (state.turn === opponent(seatAt(turn))) write(SKIP, state);
    write(token, stateAfter(state, token) ?? state);
    const spentMs = place.isAside ? null : (record.spentMs?.[ply++] ?? null);
    if (spentMs !== null) words.push(`{[%emt ${clockTime(spentMs)}]}`);
  }
  return { words, last: place.at.state };
}

function wrapped(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line === undefined || line.length + 1 + word.length > WIDTH) lines.push(word);
    else lines[lines.length - 1] = `${line} ${word}`;
  }
  return lines;
}

export function writePgn(record: GameRecord): string {
  const { size, start, ending } = record;
  const { words, last } = movetext(record);
  const result = resultOf(record, last) ?? '*';
  const tags = {
    Event: '?',
    Site: 'Parlor',
    Date: '????.??.??',
    Round: '-',
    Black: writeName(record, 0),
    White: writeName(record, 1),
    Result: result,
    ...record.tags,
    ...(size !== 8 && { Size: String(size) }),
    ...(start && { FEN: writeFen(start, size) }),
    ...(ending && { Termination: TERMINATIONS[ending.reason] }),
  };
  const head = Object.entries(tags).map(
    ([name, value]) => `[${name} "${tidyValue(value).replace(/["\\]/g, '\\$&')}"]`,
  );
  return [...head, '', ...wrapped([...words, writeComment(record), result].filter(Boolean)), ''].join('\n');
}
