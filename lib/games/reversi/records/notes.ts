/** No notation has a field for every way that a match can end, so records say it in a comment. */
import type { Seat } from '../../seat';
import type { Notes } from './entry';
import type { EarlyEnd, GameRecord } from './record';
import { SKIP } from '../line';

const SIDES = ['Black', 'White'] as const;
const LOST_TURNS = 'A player who is out of time passes';

const WRITTEN: Record<EarlyEnd['reason'], string> = {
  surrender: 'resigned',
  timeout: 'ran out of time',
  abandoned: 'abandoned the game',
};

export const ENDING =
  /(?:black|white) (?:resign|surrender|abandon|ran out of time|lost on time|timed out)\w*/i;

function reasonIn(phrase: string): EarlyEnd['reason'] {
  if (phrase.includes('time')) return 'timeout';
  return phrase.includes('abandon') ? 'abandoned' : 'surrender';
}

export function readNotes(comment: string): Notes {
  const text = comment.toLowerCase().replace(/\s+/g, ' ');
  const phrase = ENDING.exec(text)?.[0];
  return {
    ...(phrase && { ending: { loser: phrase.startsWith('black') ? 0 : 1, reason: reasonIn(phrase) } }),
    ...(text.includes(LOST_TURNS.toLowerCase()) && { hasLostTurns: true }),
  };
}

/** Empty when there is nothing to say. */
export function writeNotes({ moves, ending }: Pick<GameRecord, 'moves' | 'ending'>): string {
  const notes = [
    moves.includes(SKIP) && LOST_TURNS,
    ending && `${SIDES[ending.loser]} ${WRITTEN[ending.reason]}`,
  ];
  return notes.filter(Boolean).join('. ');
}

export function writeComment(record: GameRecord): string {
  const notes = writeNotes(record);
  return notes && `{${notes}}`;
}

export function writeName({ names }: GameRecord, seat: Seat): string {
  return names?.[seat] || '?';
}
