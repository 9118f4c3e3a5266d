/**
 * A puzzle as one line of the list: its id, rating, themes, board, side, last move, goal, lead and turns, with spaces
 * between them. A turn is written as in `a1:b2c3=0,c3b2=12`: the solver's moves so far, and each line with its cost.
 */
import type { Setup } from '../line';
import type { Choice, Goal, ListedPuzzle, Theme } from './puzzle';

const NONE = '?';

export function writeEntry(puzzle: ListedPuzzle): string {
  const { id, rating, themes, board, toMove, last, goal, lead } = puzzle;
  const turns = Object.entries(puzzle.turns).map(
    ([path, choices]) => `${path}:${choices.map(({ line, cost }) => `${line}=${cost}`).join()}`,
  );
  return [id, rating, themes.join(), board, toMove, last ?? NONE, goal, lead ?? NONE, ...turns].join(' ');
}

export type Heading = Pick<ListedPuzzle, 'id' | 'rating' | 'themes'>;

/** All that choosing a puzzle needs, at a small part of the cost of reading it. */
export function readHeading(entry: string): Heading {
  const [id = '', rating, themes = ''] = entry.split(' ', 3);
  return { id, rating: Number(rating), themes: themes.split(',') as Theme[] };
}

function readChoice(text: string): Choice {
  const [line = '', cost] = text.split('=');
  return { line, cost: Number(cost) };
}

function readTurn(text: string): [string, Choice[]] {
  const [path = '', choices = ''] = text.split(':');
  return [path, choices.split(',').map(readChoice)];
}

export function readEntry(entry: string): ListedPuzzle {
  const [board = '', toMove, last = NONE, goal, lead, ...turns] = entry.split(' ').slice(3);
  return {
    ...readHeading(entry),
    board,
    toMove: toMove as Setup['toMove'],
    last: last === NONE ? null : last,
    goal: goal as Goal,
    lead: lead === NONE ? null : Number(lead),
    turns: Object.fromEntries(turns.map(readTurn)),
  };
}
