import { z } from 'zod';
import { fault, type Fault } from '../fault';
import { RANDOM_OPENING } from '../opening';
import { SIZES } from './board';
import { movesOf, SKIP } from './line';
import { checkLine, typedMovesSchema } from './line-schema';

export const optionsSchema = z
  .strictObject({
    size: z.literal(SIZES).default(8),
    opening: typedMovesSchema
      .optional()
      .describe('`random` for a balanced opening of eight moves on 8×8, or legal moves such as `f5d6c3`.'),
  })
  .overwrite(({ opening, ...rest }) => (opening ? { ...rest, opening } : rest))
  .superRefine(({ size, opening }, context) => {
    const refuse = (key: Fault): void =>
      context.addIssue({ code: 'custom', path: ['opening'], message: fault(key) });
    if (opening === undefined) return;
    if (opening === RANDOM_OPENING) {
      if (size !== 8) refuse('randomOpeningSize');
    } else if (opening.includes(SKIP) || movesOf(opening).join('') !== opening) refuse('opening');
    else if (checkLine({ size, moves: opening }, context, 'opening')?.turn === null) refuse('openingEnds');
  });
