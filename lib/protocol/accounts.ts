/** Accounts, sessions and tokens. */
import { z } from 'zod';
import { fault } from '../games/fault';
import { invitationCodeSchema } from './invitations';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from './limits';
import { nameSchema } from './name';
import { timeSchema, userSchema } from './resources';

export const PROVIDERS = ['github', 'google'] as const;
export type Provider = (typeof PROVIDERS)[number];

/** Normalised, because keyboards can encode the same accented letter in different ways. */
const passwordSchema = z
  .string()
  .max(MAX_PASSWORD_LENGTH, { error: fault('longPassword'), abort: true })
  .normalize('NFC');

const newPasswordSchema = passwordSchema.min(MIN_PASSWORD_LENGTH, fault('shortPassword'));

const proofSchema = passwordSchema.optional().describe('The current password, if the caller has one.');

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, { error: fault('email'), abort: true })
  .regex(z.regexes.html5Email, fault('email'));

export const registrationSchema = z.strictObject({
  name: nameSchema,
  password: newPasswordSchema,
  email: emailSchema.optional(),
  bot: z.boolean().default(false),
  invitation: invitationCodeSchema.optional(),
});

const nameOrAddressSchema = z
  .string()
  .trim()
  .min(1)
  .max(254)
  .describe('An account’s name, or its confirmed address.');

export const signInSchema = z.strictObject({ name: nameOrAddressSchema, password: passwordSchema });
export const passwordProofSchema = z.strictObject({ password: proofSchema });
export const passwordChangeSchema = passwordProofSchema.extend({ newPassword: newPasswordSchema });
export const emailChangeSchema = passwordProofSchema.extend({ email: emailSchema.nullable() });
export const preferencesSchema = z.strictObject({ byMail: z.boolean() });
export const resetSchema = z.strictObject({ token: z.string().max(100), password: newPasswordSchema });

export const resetRequestSchema = z.strictObject({ name: nameOrAddressSchema });

export const newTokenSchema = z.strictObject({ label: nameSchema.describe('What to call the token.') });

export const credentialsSchema = z.object({
  user: userSchema,
  token: z.string().describe('Shown only here. Send it as `Authorization: Bearer TOKEN`.'),
});

export const tokenSchema = z.object({ id: z.string(), label: z.string(), createdAt: timeSchema });

export const ownedBotSchema = userSchema.extend({ isBanned: z.boolean() });

export const accountSchema = z.object({
  hasPassword: z.boolean(),
  email: z.string().nullable(),
  emailConfirmed: z.boolean(),
  pendingEmail: z
    .string()
    .nullable()
    .describe('What replaces a confirmed `email` once its own link is followed.'),
  byMail: z.boolean().describe('Whether notifications come by mail, once the address is confirmed.'),
  providers: z.array(z.enum(PROVIDERS)),
});

const base64url = (bytes: number): RegExp => new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`);

/** What a browser's `PushSubscription.toJSON()` gives. */
export const pushSubscriptionSchema = z.object({
  endpoint: z.url().max(2000),
  keys: z.object({
    p256dh: z.string().regex(base64url(65), fault('pushKey')),
    auth: z.string().regex(base64url(16), fault('pushSecret')),
  }),
});

export const pushStateSchema = z.object({
  publicKey: z.string().describe('The `applicationServerKey` to subscribe with.'),
  subscribed: z.boolean(),
});

export type Registration = z.infer<typeof registrationSchema>;
export type SignIn = z.infer<typeof signInSchema>;
export type Credentials = z.infer<typeof credentialsSchema>;
export type Token = z.infer<typeof tokenSchema>;
export type OwnedBot = z.infer<typeof ownedBotSchema>;
export type Account = z.infer<typeof accountSchema>;
export type PushSubscription = z.infer<typeof pushSubscriptionSchema>;
export type PushState = z.infer<typeof pushStateSchema>;
