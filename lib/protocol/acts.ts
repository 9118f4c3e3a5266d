/** The log of what moderators and the operator have done. */
import { z } from 'zod';
import { nextSchema, timeSchema, userSchema } from './resources';

/** Each has a sentence under `moderation.acts` in the messages. */
export const ACT_KINDS = [
  'promote',
  'demote',
  'invite',
  'withdraw-invitation',
  'name-site',
  'set-welcome',
  'remove-welcome',
  'set-logo',
  'remove-logo',
  'announce',
  'end-announcement',
  'tournament-edit',
  'tournament-start',
  'tournament-pause',
  'tournament-resume',
  'tournament-end',
  'tournament-cancel',
  'tournament-remove',
  'tournament-readmit',
  'tournament-appoint',
  'tournament-dismiss',
  'tournament-correct',
  'tournament-delete',
  'ban',
  'ban-cheat',
  'unban',
  'refund',
  'silence',
  'unsilence',
  'rename',
  'delete-line',
  'reset-link',
  'reset-password',
  'report-upheld',
  'report-dismissed',
] as const;

export const actSchema = z
  .object({
    id: z.int(),
    kind: z.enum(ACT_KINDS),
    moderator: userSchema.nullable().describe('Null for the operator.'),
    player: userSchema.nullable(),
    tournamentId: z.string().nullable(),
    text: z.string().nullable().describe('Words that a person wrote, such as a reason or a name.'),
    until: timeSchema.nullable(),
    at: timeSchema,
  })
  .meta({ id: 'Act' });

export const actPageSchema = z.object({
  acts: z.array(actSchema).describe('Newest first.'),
  next: nextSchema,
});

export type Act = z.infer<typeof actSchema>;
export type ActKind = Act['kind'];
export type ActPage = z.infer<typeof actPageSchema>;
