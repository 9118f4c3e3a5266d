import { z } from 'zod';
import { fault } from '../../games/fault';
import { DISCS, EMPTY, SIZES } from '../../games/reversi/board';

const MAX_MS = 10_000;
const DEFAULT_MS = 1000;

const CELL_COUNTS = SIZES.map((size) => size * size);

/** A board may be typed in either letter case, in rows, and with dots for its empty cells. */
export const boardSchema = z
  .string()
  .overwrite((text) => text.replace(/\s/g, '').replaceAll('.', EMPTY).toUpperCase())
  .regex(/^[XO-]*$/, { error: fault('boardLetters'), abort: true })
  .superRefine(({ length: cells }, context) => {
    if (!CELL_COUNTS.includes(cells))
      context.addIssue({ code: 'custom', message: fault('boardLength'), params: { cells } });
  });

export const positionSchema = z.strictObject({
  board: boardSchema,
  toMove: z.string().trim().toUpperCase().pipe(z.enum(DISCS)),
});

export const analysisRequestSchema = positionSchema.extend({
  ms: z.int().min(1).max(MAX_MS).default(DEFAULT_MS),
  everyMove: z.boolean().default(false),
});

const scoredMoveSchema = z.object({ move: z.string(), score: z.number(), line: z.array(z.string()) });

export const analysisSchema = scoredMoveSchema.extend({
  move: z.string().nullable(),
  exact: z.boolean(),
  moves: z.array(scoredMoveSchema),
  depth: z.int(),
  nodes: z.int(),
});

export type AnalysisRequest = z.infer<typeof analysisRequestSchema>;
export type AnalysisReply = z.infer<typeof analysisSchema>;
