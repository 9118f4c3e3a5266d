import { z } from 'zod';
import { SHIPS } from '../../games/battleship/ships';
import { shotSchema } from '../requests';
import type { Routes } from '../route-spec';

export const huntSchema = z.object({
  shots: z
    .array(
      z.object({
        cell: z.string(),
        result: z.enum(['miss', 'hit', 'sunk']),
        ship: z.enum(SHIPS).optional(),
      }),
    )
    .readonly(),
  wrecks: z.array(z.object({ ship: z.enum(SHIPS), cell: z.string(), vertical: z.boolean() })).readonly(),
  isOver: z.boolean(),
});

const soloReply = z.object({
  solo: huntSchema.extend({ best: z.int().nullable().describe('The fewest shots in a finished game.') }),
});

export const BATTLESHIP_ROUTES = {
  '/solo/battleship': {
    GET: { summary: 'Your solo game.', reply: soloReply },
    POST: { summary: 'Start on a new hidden fleet.', status: 201, reply: soloReply },
  },
  '/solo/battleship/shots': {
    POST: { summary: 'Fire at your hidden fleet.', input: shotSchema, reply: soloReply },
  },
} satisfies Routes;
