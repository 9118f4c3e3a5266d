import { z } from 'zod';
import { fault } from '../../games/fault';
import { SIZES } from '../../games/reversi/board';
import { movesOf, sizeOf, type Line } from '../../games/reversi/line';
import { checkLine, typedMovesSchema } from '../../games/reversi/line-schema';
import { CAVEATS, EARLY_END_REASONS, type Imported } from '../../games/reversi/records/record';
import { FORMATS } from '../../games/reversi/records/write';
import { GRADES, type Review } from '../../games/reversi/review';
import { wordSchema } from '../../games/word-schema';
import { GAME_NAMES } from '../../games/registry';
import { pairOf, seatSchema } from '../resources';
import { analysisRequestSchema, positionSchema } from './reversi-analysis';
import { opponentField } from '../players';

const lineSchema = z.strictObject({
  size: z.literal(SIZES).default(8),
  start: analysisRequestSchema.pick({ board: true, toMove: true }).optional(),
  moves: typedMovesSchema.refine((moves) => movesOf(moves).join('') === moves, {
    error: fault('moves'),
    abort: true,
  }),
});

export const reviewRequestSchema = lineSchema
  .extend({
    openingMoves: z.int().min(0).optional().describe('How many of the first moves to leave unjudged.'),
  })
  .superRefine((line, context) => {
    if (line.start && line.start.board.length !== line.size ** 2) {
      context.addIssue({ code: 'custom', path: ['size'], message: fault('startSize') });
      return;
    }
    checkLine(line, context, 'moves');
  });

export const guardQuerySchema = positionSchema
  .extend({
    moves: lineSchema.shape.moves.optional().describe('Those played from the board to the position.'),
  })
  .transform(({ moves = '', ...start }, context): Line => {
    const line = { size: sizeOf(start.board) ?? SIZES[0], start, moves };
    checkLine(line, context, 'moves');
    return line;
  });

export const exportQuerySchema = z.object({ format: wordSchema(FORMATS).default('pgn') });

export const bulkQuerySchema = z.object({
  format: wordSchema([...FORMATS, 'ndjson'])
    .optional()
    .describe('By default `pgn`, and `ndjson` for a game other than Reversi.'),
});

export const playerGamesQuerySchema = bulkQuerySchema.extend({
  game: wordSchema(GAME_NAMES).optional(),
  opponent: opponentField,
});

export type BulkFormat = NonNullable<z.infer<typeof bulkQuerySchema>['format']>;

const importedSchema = lineSchema.extend({
  discs: pairOf(z.int()),
  finished: z.boolean(),
  names: pairOf(z.string()).optional(),
  ending: z.object({ loser: seatSchema, reason: z.enum(EARLY_END_REASONS) }).optional(),
  tags: z.record(z.string(), z.string()).optional().describe('By their names in PGN.'),
  spentMs: z.array(z.int().nullable()).optional().describe('How long each move took.'),
  variations: z.string().optional().describe('The moves with other lines in brackets, as in `f5d6(f6e6)c3`.'),
}) satisfies z.ZodType<Imported>;

const remarkSchema = z.object({
  game: z.int().describe('Counts all the games of the file from 1, those skipped too.'),
  detail: z.string(),
});

export const importReplySchema = z.object({
  games: z.array(importedSchema),
  skipped: z.array(remarkSchema.extend({ code: z.enum(['invalid-record', 'illegal-move']) })),
  notes: z
    .array(remarkSchema.extend({ code: z.enum(CAVEATS) }))
    .optional()
    .describe('What is wrong with games that were read all the same.'),
});

export type ImportReply = z.infer<typeof importReplySchema>;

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
