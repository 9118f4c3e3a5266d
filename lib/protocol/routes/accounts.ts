import { z } from 'zod';
import {
  credentialsSchema,
  emailChangeSchema,
  newTokenSchema,
  ownedBotSchema,
  passwordChangeSchema,
  passwordProofSchema,
  preferencesSchema,
  pushStateSchema,
  pushSubscriptionSchema,
  registrationSchema,
  resetRequestSchema,
  resetSchema,
  signInSchema,
  tokenSchema,
} from '../accounts';
import { accountReply, userReply } from '../replies';
import { guestSchema, languageSchema, renameSchema } from '../requests';
import type { Routes } from '../route-spec';

export const ACCOUNT_ROUTES = {
  '/accounts': {
    POST: {
      summary: 'Register. A caller who is a guest keeps their games and ratings.',
      public: true,
      entrance: true,
      input: registrationSchema,
      status: 201,
      reply: credentialsSchema,
    },
  },
  '/guests': {
    POST: {
      summary: 'Become a guest, with a token.',
      public: true,
      input: guestSchema,
      status: 201,
      reply: credentialsSchema,
    },
  },
  '/language': {
    PUT: {
      summary: 'Choose the language of this browser, and of the caller’s mail and pushes.',
      public: true,
      entrance: true,
      input: languageSchema,
      status: 204,
    },
  },
  '/me': {
    GET: { summary: 'Who the caller is.', reply: userReply },
    PATCH: { summary: 'Change your name.', input: renameSchema, reply: userReply },
    DELETE: {
      summary: 'Delete your account. Live games are surrendered; shared ones stay, anonymised.',
      input: passwordProofSchema,
      status: 204,
    },
  },
  '/me/account': {
    GET: { summary: 'Your account’s settings.', reply: accountReply },
    PUT: {
      summary: 'Register the calling guest, who keeps the session.',
      input: registrationSchema,
      reply: userReply,
    },
    PATCH: { summary: 'Switch notifications by mail.', input: preferencesSchema, reply: accountReply },
  },
  '/me/bots': {
    GET: { summary: 'Your bots, oldest first.', reply: z.object({ bots: z.array(ownedBotSchema) }) },
    POST: {
      summary: 'Make a bot of your own, with its token.',
      input: renameSchema,
      status: 201,
      reply: credentialsSchema,
    },
  },
  '/me/bots/{id}': {
    DELETE: { summary: 'Delete a bot of yours. Its live games are surrendered.', status: 204 },
  },
  '/me/bots/{id}/token': {
    POST: {
      summary: 'Give a bot of yours a new token. Its others end.',
      status: 201,
      reply: credentialsSchema,
    },
  },
  '/me/email': {
    PUT: {
      summary:
        'Set or remove your address. A new one is mailed a link, and a confirmed one stays until that is followed.',
      input: emailChangeSchema,
      reply: accountReply,
    },
  },
  '/me/export': { GET: { summary: 'All your data, as one JSON file.', reply: z.looseObject({}) } },
  '/me/password': {
    PUT: {
      summary: 'Change your password. Every other session and token ends.',
      input: passwordChangeSchema,
      status: 204,
    },
  },
  '/me/providers/{name}': {
    DELETE: { summary: 'Stop signing in through `github` or `google`.', reply: accountReply },
  },
  '/me/push': {
    GET: { summary: 'Whether this session gets web push.', reply: pushStateSchema },
    PUT: {
      summary: 'Subscribe this session to web push.',
      input: pushSubscriptionSchema,
      reply: pushStateSchema,
    },
    DELETE: { summary: 'Stop web push to this session.', status: 204 },
  },
  '/me/tokens': {
    GET: {
      summary: 'Your tokens, without their secrets.',
      reply: z.object({ tokens: z.array(tokenSchema) }),
    },
    POST: {
      summary: 'Make a token. Its secret is shown only in this reply.',
      input: newTokenSchema,
      status: 201,
      reply: z.object({ id: z.string(), token: z.string() }),
    },
  },
  '/me/tokens/{id}': { DELETE: { summary: 'Revoke a token, and close what it has open.', status: 204 } },
  '/password-resets': {
    POST: {
      summary: 'Mail a reset link, if the account has a confirmed address.',
      public: true,
      entrance: true,
      input: resetRequestSchema,
      status: 204,
    },
    PUT: {
      summary: 'Set a password with the token from a reset link. Every session ends.',
      public: true,
      entrance: true,
      input: resetSchema,
      reply: userReply,
    },
  },
  '/sessions': {
    POST: {
      summary: 'Get a token with a name, or a confirmed address, and a password.',
      public: true,
      entrance: true,
      input: signInSchema,
      status: 201,
      reply: credentialsSchema,
    },
    DELETE: { summary: 'Sign out everywhere. Every session and token ends.', status: 204 },
  },
  '/sessions/current': { DELETE: { summary: 'End the session or token that is calling.', status: 204 } },
} satisfies Routes;
