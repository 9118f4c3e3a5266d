import { z } from 'zod';
import { SEATS } from '../../seat';
import { lineSchema } from '../line';

const endingSchema = z.strictObject({
  loser: z.literal(SEATS),
  reason: z.enum(['surrender', 'timeout', 'abandoned']),
});

/** A game as a file holds it. */
export const recordSchema = lineSchema.extend({
  /** Black's and White's. An unknown one is empty. */
  names: z.tuple([z.string(), z.string()]).readonly().optional(),
  /** Absent unless something other than the count decided the game. */
  ending: endingSchema.optional(),
});

export const importedSchema = recordSchema.extend({
  /** On the board at the end. Empty cells count for nobody. */
  discs: z.tuple([z.number(), z.number()]).readonly(),
  /** Whether neither side can move. */
  finished: z.boolean(),
});

export type Ending = z.infer<typeof endingSchema>;
export type GameRecord = z.infer<typeof recordSchema>;
export type Imported = z.infer<typeof importedSchema>;
