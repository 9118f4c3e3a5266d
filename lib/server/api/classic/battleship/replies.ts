import { z } from 'zod';

const text = z.string();
const point = z.object({ x: z.int(), y: z.int() });
const key = text.optional().describe('Left out of a list while the game is on, except for its own player.');

const game = z.object({
  urlsafe_key: key,
  urlsafe_game_key: key,
  status: z.enum(['setting up', 'p1 move', 'p2 move', 'game over']),
  message: text,
  p1: text,
  p2: text,
  created_date: text,
  winner: text.nullable(),
  watchUrl: text,
});

export const replies = {
  game,
  message: z.object({ message: text }),
  user: z.object({ message: text, token: text }),
  games: z.object({ user: text, games: z.array(game) }),
  rankings: z.object({ rankings: z.array(z.object({ user_name: text, wins: z.int() })) }),
  shot: z.object({
    hit: z.boolean(),
    ship: text.optional(),
    sunk: z.boolean().optional(),
    message: text,
    watchUrl: text,
  }),
  history: z.object({
    game,
    ships: z.array(
      z.object({
        player: text,
        ship: text,
        positions: z.array(point.extend({ hit: z.boolean() })),
        created_date: text,
      }),
    ),
    moves: z.array(point.extend({ player: text, created_date: text })),
  }),
  failure: z.object({
    error: z.object({
      code: z.int(),
      message: text,
      errors: z.array(z.object({ domain: text, reason: text, message: text })),
    }),
  }),
};
