import { z } from 'zod';
import { cellSchema } from '../../games/cell-schema';
import { DISCS } from '../../games/reversi/board';
import { STATUSES } from '../../games/reversi/puzzles/judge';
import { GOALS, THEMES } from '../../games/reversi/puzzles/puzzle';
import { EDGES } from '../../games/reversi/terrain';

/** Far more than any puzzle asks for. */
const MOST_MOVES = 64;

const cellsSchema = z.array(z.string());

export const puzzleSchema = z.object({
  id: z.string(),
  board: z.string(),
  toMove: z.enum(DISCS),
  last: z.string().nullable().describe('The move that led here.'),
  goal: z.enum(GOALS),
  rating: z.int().nullable().describe('Null only for a mistake of your own.'),
  counts: z
    .boolean()
    .describe('Whether your next try moves your rating, or the day on which a mistake comes back.'),
});

export const solverSchema = z.object({
  rating: z.int(),
  tries: z.int(),
  solved: z.int().describe('At the first try.'),
  mistakesDue: z.int(),
});

export const puzzleReplySchema = z.object({ puzzle: puzzleSchema, solver: solverSchema });

export const nextQuerySchema = z.strictObject({ theme: z.enum(THEMES).optional() });

export const movesRequestSchema = z.strictObject({
  moves: z.array(cellSchema).max(MOST_MOVES).describe('Your own cells so far, from the start.'),
});

const reasonSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('corner'), cell: z.string() }),
  z.object({ kind: z.literal('edge'), edge: z.enum(EDGES) }),
  z.object({ kind: z.literal('region'), cell: z.string(), cells: z.int() }),
  z.object({ kind: z.literal('quiet') }),
  z.object({ kind: z.literal('moves'), left: z.int(), instead: z.int() }),
]);

/** What a try has done. */
const outcomeSchema = z.object({
  rating: z.int().describe('Yours, from 1500.'),
  change: z.int().optional().describe('Where this request moved it.'),
  themes: z.array(z.enum(THEMES)).optional().describe('Once the answer is known, since they hint at it.'),
  backInDays: z.int().nullable().optional().describe('For a mistake that was due. Null once it is learnt.'),
});

export const verdictSchema = outcomeSchema.extend({
  status: z.enum(STATUSES),
  reply: cellsSchema.describe('What the other side then plays.'),
  line: cellsSchema
    .optional()
    .describe('Unless `going`: the best play after your last move, `reply` included.'),
  refutation: z
    .object({
      cost: z.int().describe('In discs.'),
      lead: z
        .int()
        .nullable()
        .describe('Your final lead after it. Null where that and the cost are estimates.'),
      reason: reasonSchema.nullable(),
    })
    .optional(),
});

export const solutionSchema = outcomeSchema.extend({
  solution: cellsSchema.describe('Both sides’ moves, up to your last.'),
  line: cellsSchema.describe('The best play after that.'),
});

export const mistakesSchema = z.object({
  puzzle: puzzleSchema.nullable().describe('The one that has been due for longest.'),
  solver: solverSchema,
  nextAt: z.iso.datetime().nullable().describe('When one next comes back, if none is due.'),
});

export const daySchema = z.iso.date();

const spreadSchema = z.array(z.object({ score: z.int(), count: z.int() }));

export const todaySchema = z.object({
  day: daySchema.describe('In UTC.'),
  endsInSeconds: z.int(),
  streak: z.int().describe('Days in a row, up to today or yesterday, on which you have a score.'),
  puzzle: puzzleSchema.pick({ id: true, board: true, toMove: true }).extend({
    score: z.int().nullable().describe('1 if your first try solved it, and 0 if not.'),
    spread: spreadSchema,
  }),
  fleet: z.object({
    shots: z.int().describe('Yours so far.'),
    score: z.int().nullable().describe('The shots in which you sank it.'),
    spread: spreadSchema,
  }),
  solver: solverSchema,
});

export type PuzzleView = z.infer<typeof puzzleSchema>;
export type Solver = z.infer<typeof solverSchema>;
export type PuzzleReply = z.infer<typeof puzzleReplySchema>;
export type TryOutcome = z.infer<typeof outcomeSchema>;
export type VerdictReply = z.infer<typeof verdictSchema>;
export type SolutionReply = z.infer<typeof solutionSchema>;
export type MistakesReply = z.infer<typeof mistakesSchema>;
export type Spread = z.infer<typeof spreadSchema>;
export type Today = z.infer<typeof todaySchema>;
