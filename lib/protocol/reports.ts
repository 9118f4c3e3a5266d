/** What players tell moderators. Browsers import only the types. */
import { z } from 'zod';
import { REPORT_OUTCOMES, REPORT_REASONS, REPORT_STATUSES } from './report-terms';
import { pageQuerySchema, writtenSchema } from './requests';
import { nextSchema, timeSchema, userSchema } from './resources';

export const newReportSchema = z.strictObject({
  userId: z.string(),
  reason: z.enum(REPORT_REASONS),
  comment: writtenSchema.optional(),
  matchId: z.string().optional().describe('A finished match of that player’s.'),
  messageId: z.int32().optional().describe('A line of that player’s, in a chat that you can read.'),
});

export const reportQuerySchema = pageQuerySchema.extend({ status: z.enum(REPORT_STATUSES).default('open') });
export const closingSchema = z.strictObject({ outcome: z.enum(REPORT_OUTCOMES) });

const quotedLineSchema = z.object({
  id: z.int(),
  from: userSchema,
  text: z.string(),
  isInChat: z.boolean().describe('False once it has been deleted, or has gone with its room.'),
});

export const reportSchema = z
  .object({
    id: z.string(),
    reporter: userSchema,
    player: userSchema,
    playerName: z.string().nullable().describe('As it was when the report was made.'),
    reason: z.enum(REPORT_REASONS),
    comment: z.string().nullable(),
    matchId: z.string().nullable(),
    messageId: z.int().nullable(),
    lines: z.array(quotedLineSchema).describe('The report’s own copy of the chat, oldest first.'),
    isWithheld: z
      .boolean()
      .describe(
        'Spectators said some of it during a match that is still running. Those lines and the comment wait for its end.',
      ),
    outcome: z.enum(REPORT_OUTCOMES).nullable().describe('Null while it is open.'),
    createdAt: timeSchema,
  })
  .meta({ id: 'Report' });

export const reportPageSchema = z.object({
  reports: z.array(reportSchema).describe('Newest first.'),
  next: nextSchema,
});

export type NewReport = z.infer<typeof newReportSchema>;
export type ReportQuery = z.infer<typeof reportQuerySchema>;
export type Report = z.infer<typeof reportSchema>;
export type ReportPage = z.infer<typeof reportPageSchema>;
