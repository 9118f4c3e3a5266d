import { z } from 'zod';

const lines = z.array(z.string());

export const replies = {
  boards: z.object({
    playerBoard: lines,
    opponentBoard: lines,
    results: lines,
    playerId: z.int(),
    opponentId: z.int(),
  }),
  reset: z.string(),
  failure: z.object({ status: z.int(), title: z.string(), message: z.string() }),
};
