/** Invitations to register. */
import { z } from 'zod';
import { fault } from '../games/fault';
import {
  DEFAULT_INVITATION_DAYS,
  MAX_INVITATION_DAYS,
  MAX_INVITATION_USES,
  MAX_NAME_LIST_LENGTH,
} from './limits';
import { readNameList } from './name-list';
import { nextSchema, timeSchema, userSchema } from './resources';

export const INVITATION_STATES = ['open', 'used', 'expired', 'withdrawn'] as const;

export const invitationCodeSchema = z
  .string()
  .max(500)
  .overwrite(
    (typed) =>
      typed
        .replace(/[?#].*/s, '')
        .split('/')
        .findLast((part) => part.trim())
        ?.trim() ?? '',
  )
  .describe('An invitation’s link, or its last part. A members’ site takes one.');

const nameListSchema = z
  .string()
  .max(MAX_NAME_LIST_LENGTH)
  .transform((text, context) => {
    const list = readNameList(text);
    if (list.ok) return list.names;
    context.addIssue({ code: 'custom', message: fault(list.fault), params: list.values });
    return [];
  });

export const newInvitationsSchema = z.strictObject({
  names: nameListSchema
    .optional()
    .describe('A pasted list, with one name on each line. Each gets an invitation.'),
  uses: z.int().min(1).max(MAX_INVITATION_USES).default(1).describe('How many accounts each link can make.'),
  days: z.int().min(1).max(MAX_INVITATION_DAYS).default(DEFAULT_INVITATION_DAYS),
});

export const invitationSchema = z
  .object({
    id: z.int(),
    link: z.string(),
    name: z.string().nullable().describe('Whom it is meant for. Whoever has the link can use it.'),
    state: z.enum(INVITATION_STATES),
    uses: z.int(),
    used: z.int(),
    joined: z.array(userSchema).describe('The latest few who have registered with it.'),
    expiresAt: timeSchema,
  })
  .meta({ id: 'Invitation' });

export const invitationsSchema = z.object({ invitations: z.array(invitationSchema) });
export const invitationPageSchema = invitationsSchema.extend({ next: nextSchema });

export type NewInvitations = z.infer<typeof newInvitationsSchema>;
export type Invitation = z.infer<typeof invitationSchema>;
export type InvitationState = Invitation['state'];
export type InvitationPage = z.infer<typeof invitationPageSchema>;
