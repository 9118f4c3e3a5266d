/** A tournament's games, and what they add up to. */
import { z } from 'zod';
import { FORMAT_NAMES } from '../tournament/formats';
import { WINNERS, type Totals } from '../tournament/scoring';
import { nextSchema, pairOf, timeSchema, userSchema } from './resources';
import { gameNameSchema } from './settings';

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
  place: z
    .int()
    .nullable()
    .describe('Their final place, once it has finished. Null for whoever took no part.'),
  player: userSchema,
  active: z.boolean().describe('False once they have withdrawn.'),
  cheated: z
    .boolean()
    .describe('Banned for cheating. They rank last and get no place, and their games stand.'),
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

export const cardSchema = z.object({
  games: z.array(pairingSchema).describe('In order, with those still to come. Of an arena, the last 630.'),
  byeRound: z.int().nullable(),
});

const trophySchema = z.object({
  place: z.int(),
  tournament: z.object({
    id: z.string(),
    name: z.string(),
    format: z.enum(FORMAT_NAMES),
    game: gameNameSchema,
    startsAt: timeSchema,
    entrants: z.int(),
  }),
});

export const trophyPageSchema = z.object({ trophies: z.array(trophySchema), next: nextSchema });

/** What a push adds to the news that a tournament has changed, so that its page is right before it has fetched again. */
export interface TournamentProgress {
  /** In an arena, of those whose games have just been decided. */
  totals?: (Totals & { userId: string; active: boolean })[];
  /** In a Swiss, as a round or a rest begins. */
  stage?: { round: number; nextRoundAt: string | null };
}

export type PlayerCard = z.infer<typeof cardSchema>;
export type TrophyPage = z.infer<typeof trophyPageSchema>;
export type Pairing = z.infer<typeof pairingSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type ResultPage = z.infer<typeof resultPageSchema>;
