import { z } from 'zod';
import { fault } from '../../games/fault';
import { SIZES } from '../../games/reversi/board';
import { movesOf } from '../../games/reversi/line';
import { checkLine, typedMovesSchema } from '../../games/reversi/line-schema';
import { EARLY_END_REASONS, type Imported } from '../../games/reversi/records/record';
import { NOTATIONS } from '../../games/reversi/records/write';
import { GRADES, type Review } from '../../games/reversi/review';
import { wordSchema } from '../../games/word-schema';
import { pairOf, seatSchema } from '../resources';
import { analysisRequestSchema } from './reversi-analysis';

const lineSchema = z.strictObject({
  size: z.literal(SIZES).default(8),
  start: analysisRequestSchema.pick({ board: true, toMove: true }).optional(),
  moves: typedMovesSchema.refine((moves) => movesOf(moves).join('') === moves, {
    error: fault('moves'),
    abort: true,
  }),
});

export const reviewRequestSchema = lineSchema.superRefine((line, context) => {
  if (line.start && line.start.board.length !== line.size ** 2) {
    context.addIssue({ code: 'custom', path: ['size'], message: fault('startSize') });
    return;
  }
  checkLine(line, context, 'moves');
});

export const exportQuerySchema = z.object({ format: wordSchema(NOTATIONS).default('pgn') });

export const importedSchema = lineSchema.extend({
  discs: pairOf(z.int()),
  finished: z.boolean(),
  names: pairOf(z.string()).optional(),
  ending: z.object({ loser: seatSchema, reason: z.enum(EARLY_END_REASONS) }).optional(),
}) satisfies z.ZodType<Imported>;

export const verdictsSchema = z.array(
  z.object({ score: z.number(), exact: z.boolean(), line: z.array(z.string()) }),
);

export const reviewSchema = z.object({
  done: z.boolean(),
  total: z.int(),
  positions: verdictsSchema,
  mistakes: z.array(
    z.object({
      ply: z.int(),
      seat: seatSchema,
      move: z.string(),
      better: z.string(),
      cost: z.int(),
      exact: z.boolean(),
      grade: z.enum(GRADES),
    }),
  ),
  accuracy: pairOf(z.int().nullable()),
  turningPoint: z.int().nullable(),
}) satisfies z.ZodType<Review>;
