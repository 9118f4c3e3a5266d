/** The ladder against the built-in opponent. Browsers import only the types. */
import { z } from 'zod';
import { HELPS } from '../match/climb';
import { perGameSchema } from './settings';

export const climbSchema = z
  .object({
    level: z.number().describe('The level that suits the player now.'),
    beaten: z.array(z.number()).describe('The levels beaten with no help, lowest first.'),
    wins: z.int(),
    losses: z.int(),
    ties: z.int(),
  })
  .meta({ id: 'Climb' });

export const ladderSchema = z.object({
  levels: z.array(z.number()).readonly().describe('All the game’s levels, weakest first.'),
  climb: climbSchema,
});

export const helpSchema = z.object({
  help: z.enum(HELPS).nullable().describe('What keeps a win in this match from climbing, if anything does.'),
});

export const hintSchema = z.object({
  action: perGameSchema,
  n: z.int().describe('The caller’s action that it is for.'),
});

export type Ladder = z.infer<typeof ladderSchema>;
export type Hint = z.infer<typeof hintSchema>;
