import { PUZZLES_PATH, withQuery } from '../links';

export const DAILY_PUZZLE_PATH = '/puzzles/daily';
export const DAILY_FLEET_PATH = '/solo/battleship/daily';
export const MISTAKES_PATH = '/puzzles/mistakes';

export function puzzlePath(id: string, theme?: string): string {
  return withQuery(`${PUZZLES_PATH}/${id}`, { theme });
}
