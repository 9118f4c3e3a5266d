/** Requests that are checked in stages, with the schemas of all stages put together, for the OpenAPI document. */
import { z } from 'zod';
import { GAME_NAMES, games } from '../games/registry';
import { actSchema, challengeSchema } from './requests';
import { dailyClockSchema, perMoveClockSchema, settingsFields, timedClockSchema } from './settings';
import { newTournamentSchema, tournamentChangeSchema } from './organising';

const ofEachGame = (part: 'options' | 'action'): z.ZodType =>
  z.union(GAME_NAMES.map((game) => games[game][part].meta({ title: game })));

export const wholeRoom = settingsFields.extend({
  options: ofEachGame('options').optional(),
  clock: z.union([timedClockSchema, perMoveClockSchema, dailyClockSchema]).nullish(),
});

export const wholeChange = wholeRoom.omit({ game: true });
export const wholeChallenge = wholeRoom
  .omit({ ai: true, level: true })
  .extend({ name: challengeSchema.shape.name });
export const wholeAct = actSchema.extend({ action: ofEachGame('action') });

const tournamentParts = {
  options: wholeRoom.shape.options,
  clock: wholeRoom.shape.clock
    .unwrap()
    .unwrap()
    .optional()
    .describe('Running out of time loses. 180 and 2 by default.'),
};
export const wholeTournament = newTournamentSchema.extend(tournamentParts);
export const wholeTournamentChange = tournamentChangeSchema.extend(tournamentParts);
