/** A tournament's games, and what they add up to. */
import { z } from 'zod';
import { WINNERS } from '../tournament/scoring';
import { nextSchema, pairOf, userSchema } from './resources';

export const pairingSchema = z
  .object({
    id: z.int(),
    round: z.int().nullable(),
    players: pairOf(userSchema).describe('By seat.'),
    roomId: z.string().nullable().describe('Where to watch, until it has an outcome.'),
    matchId: z.string().nullable().describe('Null for a game that was forfeited before it started.'),
    outcome: z.enum(WINNERS).nullable().describe('Who won. With `neither`, both lost.'),
    forfeit: z.boolean().describe('Whether it was decided before both had moved.'),
    score: pairOf(z.int())
      .nullable()
      .describe(
        'By seat, and null for a forfeit. In Reversi the winner gets the empty cells, or all if the game was not played out.',
      ),
    corrected: z.boolean().describe('Whether a director has changed the result.'),
  })
  .meta({ id: 'Pairing' });

export const standingSchema = z.object({
  rank: z.int(),
  player: userSchema,
  active: z.boolean().describe('False once they have withdrawn.'),
  points: z.int(),
  tiebreak: z
    .number()
    .describe(
      'Wins in an arena, Sonneborn–Berger in a round robin, and in a Swiss Buchholz, or for Reversi the Brightwell quotient.',
    ),
  wins: z.int().describe('A bye is one.'),
  ties: z.int(),
  losses: z.int(),
  byes: z.int(),
  discs: z.int().optional().describe('In Reversi, over all their games.'),
});

export const cellSchema = z.object({
  points: z.int(),
  games: z.int(),
  matchId: z.string().nullable().describe('Where the two have played exactly one match.'),
});

export const resultPageSchema = z.object({ results: z.array(pairingSchema), next: nextSchema });

export type Pairing = z.infer<typeof pairingSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type ResultPage = z.infer<typeof resultPageSchema>;
