/** The games by which a moderator judges a player. Browsers import only the types. */
import { z } from 'zod';
import { pastMatchSchema } from '../players';
import { pairOf, seatSchema } from '../resources';

const sampledSchema = z.object({
  match: pastMatchSchema,
  seat: seatSchema,
  isDaily: z
    .boolean()
    .describe('With days for each move the engine is open to the players, so such a game shows nothing.'),
});

export const fairPlaySampleSchema = z.object({
  games: z.array(sampledSchema).describe('The player’s newest rated games.'),
  peerGames: z.array(sampledSchema).describe('Those of the people nearest in rating, against others.'),
  peerRatings: z.array(z.int()).describe('One for each of those people.'),
});

const figuresSchema = z.object({
  accuracy: z.int(),
  agreement: z.int().describe('The percentage of choices that were the engine’s, or provably as good.'),
  medianMs: z.number(),
  spread: z.int().describe('How far a move’s time typically lies from the median, as a percentage of it.'),
});

export const matchFiguresSchema = z.object({
  figures: pairOf(figuresSchema.nullable())
    .nullable()
    .describe('Null until the review is done. Then by seat, with null for one that had under ten choices.'),
});

export type Sampled = z.infer<typeof sampledSchema>;
export type FairPlaySample = z.infer<typeof fairPlaySampleSchema>;
export type MatchFigures = z.infer<typeof matchFiguresSchema>;
