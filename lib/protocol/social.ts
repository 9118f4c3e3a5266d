/** How players find, hear and hear of one another. Browsers import only the types. */
import { z } from 'zod';
import { REPORT_OUTCOMES } from './report-terms';
import { roomSchema, timeSchema, userSchema } from './resources';
import { gameNameSchema, wholeSettingsSchema } from './settings';
import { SPAN_UNITS } from './span';
import { BLOCK_KINDS } from './user';

const outcomeSchema = z.enum(['won', 'lost', 'tie', 'aborted']);

const lastResultSchema = z.object({
  matchId: z.string(),
  settings: wholeSettingsSchema,
  opponent: userSchema,
  outcome: outcomeSchema,
});

export const ownGamesSchema = z.object({
  rooms: z.array(roomSchema),
  yourTurn: z.array(z.string()).describe('The ids of the caller’s rooms in which it is their turn.'),
  results: z
    .array(lastResultSchema)
    .describe('How the last match ended for the caller, in each of those rooms where they played it.'),
});

export const lobbySchema = ownGamesSchema.extend({
  online: z.object({ count: z.int(), users: z.array(userSchema) }),
});

export const companySchema = z.object({
  online: z.array(z.string()).describe('The ids of the players who are online.'),
  watching: z.int(),
});

export const presenceSchema = companySchema.extend({
  removed: z.literal(true).optional().describe('The owner has removed the caller, who can only watch.'),
});

export const chatMessageSchema = z.object({
  id: z.int(),
  from: userSchema,
  text: z.string(),
  aside: z.boolean().describe('Said by a spectator during a match.'),
});

export const chatPageSchema = z.object({
  messages: z.array(chatMessageSchema).describe('Oldest first.'),
  more: z.boolean().describe('Whether there are earlier ones.'),
});

export const blockedSchema = z.object({ user: userSchema, kind: z.enum(BLOCK_KINDS) });

export const claimSchema = z
  .object({
    isAway: z.boolean().describe('Whether the opponent has been unheard of for long enough to say so.'),
    wouldAbort: z.boolean().describe('One of the two has not acted, so a claim would abort the match.'),
    claimInMs: z.number().nullable(),
    countdownInMs: z.number().nullable(),
  })
  .describe('What a waiting player may do about the other, and in how long. Null where they may not.');

export const ticketSchema = z.object({
  game: gameNameSchema,
  roomId: z.string().nullable().describe('Null while waiting.'),
  pace: z.literal('slow').optional(),
  ask: z.literal(true).optional(),
  question: z
    .object({ leftMs: z.number(), agreed: z.boolean().describe('Whether you have said yes.') })
    .optional()
    .describe('With `ask`: someone has turned up, and waits this long for your answer.'),
});

export const openChallengeSchema = z
  .object({
    id: z.string(),
    from: userSchema,
    to: userSchema,
    settings: wholeSettingsSchema,
    expiresAt: timeSchema,
  })
  .meta({ id: 'Challenge' });

const news = z.object({ game: gameNameSchema, opponent: userSchema });
const matchNews = news.extend({ roomId: z.string(), matchId: z.string() });
const seatNews = news.extend({ roomId: z.string(), rev: z.int() });

const factsSchema = z.discriminatedUnion('kind', [
  news.extend({ kind: z.literal('challenge'), challengeId: z.string() }),
  news.extend({ kind: z.literal('declined'), challengeId: z.string() }),
  news.extend({ kind: z.literal('expired'), challengeId: z.string() }),
  seatNews.extend({ kind: z.literal('seated') }),
  seatNews.extend({ kind: z.literal('removed') }),
  matchNews.extend({
    kind: z.literal('started'),
    isUrgent: z.literal(true).optional().describe('A tournament has started it, on a clock of minutes.'),
  }),
  matchNews.extend({ kind: z.literal('turn'), n: z.int(), hasCountdown: z.boolean() }),
  matchNews.extend({
    kind: z.literal('reminder'),
    days: z.int(),
    isLast: z.boolean().optional().describe('Time runs out within 12 hours.'),
  }),
  matchNews.extend({
    kind: z.literal('takeback'),
    request: z.int().describe('Which of the opponent’s requests this is, from 1.'),
  }),
  matchNews.extend({ kind: z.literal('ended'), outcome: outcomeSchema }),
  z.object({
    kind: z.literal('tournament'),
    game: gameNameSchema,
    tournamentId: z.string(),
    name: z.string().describe('The tournament’s.'),
    news: z.enum(['soon', 'moved', 'cancelled', 'tooFew', 'withdrawn', 'removed', 'corrected', 'appointed']),
    since: timeSchema.describe('When that came about.'),
  }),
  z.object({
    kind: z.literal('placed'),
    game: gameNameSchema,
    tournamentId: z.string(),
    name: z.string().describe('The tournament’s.'),
    place: z.int(),
  }),
  z
    .object({ kind: z.literal('reported'), reportId: z.string() })
    .describe('For moderators: the newest report.'),
  z.object({
    kind: z.literal('report-closed'),
    reportId: z.string(),
    player: userSchema,
    outcome: z.enum(REPORT_OUTCOMES),
  }),
  z.object({
    kind: z.literal('moderated'),
    actId: z.int(),
    act: z.enum(['silence', 'unsilence', 'rename', 'delete-line', 'unban']),
    reason: z.string().optional(),
    name: z.string().optional().describe('The new one.'),
    amount: z.int().optional().describe('With `unit`, the length of a silence.'),
    unit: z.enum(SPAN_UNITS).optional(),
  }),
  z.object({
    kind: z.literal('refund'),
    player: userSchema,
    game: gameNameSchema,
    points: z.int(),
    entry: z.int().describe('Its number in the ledger.'),
  }),
]);

const notificationSchema = factsSchema.and(z.object({ id: z.string(), at: timeSchema, read: z.boolean() }));

export const inboxSchema = z.object({ notifications: z.array(notificationSchema), unread: z.int() });

export type Outcome = z.infer<typeof outcomeSchema>;
export type LastResult = z.infer<typeof lastResultSchema>;
export type OwnGames = z.infer<typeof ownGamesSchema>;
export type Lobby = z.infer<typeof lobbySchema>;
export type Company = z.infer<typeof companySchema>;
export type Presence = z.infer<typeof presenceSchema>;
/** Where a chat is held. */
export type ChatPlace = { roomId: string } | { tournamentId: string };
export type ChatPage = z.infer<typeof chatPageSchema>;
export type ChatMessage = z.infer<typeof chatMessageSchema>;
export type Block = z.infer<typeof blockedSchema>;
export type BlockKind = Block['kind'];
export type Claim = z.infer<typeof claimSchema>;
export type Ticket = z.infer<typeof ticketSchema>;
export type Challenge = z.infer<typeof openChallengeSchema>;
export type NotificationFacts = z.infer<typeof factsSchema>;
export type Notification = z.infer<typeof notificationSchema>;
export type Inbox = z.infer<typeof inboxSchema>;
