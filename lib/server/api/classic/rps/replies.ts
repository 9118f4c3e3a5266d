import { z } from 'zod';

const text = z.string();
const about = z.object({ gameId: text, watchUrl: text });

export const replies = {
  created: about.extend({ message: text, playerOne: text, playerId: text }),
  joined: about.extend({ message: text, playerTwo: text, note: text.optional(), playerId: text }),
  moved: about.extend({ message: text, player: text, move: text, playerNumber: z.int() }),
  state: about.extend({
    gameState: text,
    playerOne: text,
    playerTwo: text.optional(),
    firstMoveBy: text.optional(),
    lastMoveBy: text.optional(),
    gameResult: text.optional(),
    winner: text.nullish(),
  }),
  failure: z.looseObject({ errorCode: text, errorMessage: text }),
};
