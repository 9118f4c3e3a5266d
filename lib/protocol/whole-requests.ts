/** Requests that are checked in stages, with the schemas of all stages put together, for the OpenAPI document. */
import { z } from 'zod';
import { GAME_NAMES, games } from '../games/registry';
import { actSchema, challengeSchema } from './requests';
import { dailyClockSchema, perMoveClockSchema, settingsFields, timedClockSchema } from './settings';
import { newTournamentSchema } from './tournaments';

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
export const wholeTournament = newTournamentSchema.safeExtend({ options: ofEachGame('options').optional() });
