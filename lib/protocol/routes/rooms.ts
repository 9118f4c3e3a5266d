import { z } from 'zod';
import { roomReply, ticketReply } from '../replies';
import {
  challengeSchema,
  joinSchema,
  lobbyQuerySchema,
  pageQuerySchema,
  quickPlaySchema,
  randomRoomSchema,
  readySchema,
  removeSchema,
  settingsChangeSchema,
  ticketChangeSchema,
} from '../requests';
import { roomPageSchema, userSchema } from '../resources';
import type { Routes } from '../route-spec';
import { settingsSchema } from '../settings';
import { companySchema, lobbySchema, openChallengeSchema, ownGamesSchema, presenceSchema } from '../social';
import { wholeChallenge, wholeChange, wholeRoom } from '../whole-requests';

export const ROOM_ROUTES = {
  '/challenges': {
    GET: {
      summary: 'The open challenges that you have made and received.',
      reply: z.object({ challenges: z.array(openChallengeSchema) }),
    },
    POST: {
      summary: 'Challenge a player by name.',
      input: challengeSchema,
      status: 201,
      reply: z.object({ challenge: openChallengeSchema }),
      whole: wholeChallenge,
    },
  },
  '/challenges/{id}/accept': {
    POST: { summary: 'Accept a challenge. Its match starts at once.', reply: roomReply },
  },
  '/challenges/{id}/decline': {
    POST: { summary: 'Decline a challenge, or withdraw your own.', status: 204 },
  },
  '/lobby': {
    GET: {
      summary: 'Your rooms, the newest open and live ones, and who is online.',
      public: true,
      reply: lobbySchema,
    },
  },
  '/me/games': {
    GET: {
      summary: 'Your running games, those on your turn first, and your newest other rooms.',
      reply: ownGamesSchema,
    },
  },
  '/me/rooms': {
    GET: {
      summary: 'A page of the rooms in which you have a seat.',
      input: pageQuerySchema,
      reply: roomPageSchema,
    },
  },
  '/quick-play': {
    GET: {
      summary: 'Your place in the queue. Once paired it has a room, whose match is running.',
      reply: ticketReply,
    },
    POST: {
      summary: 'Queue for a rated match: people with people, and bots with bots.',
      input: quickPlaySchema,
      reply: ticketReply,
    },
    PATCH: {
      summary: 'Change your ticket and keep your place, unless you have just been paired.',
      input: ticketChangeSchema,
      reply: ticketReply,
    },
    DELETE: { summary: 'Leave the queue, unless you have just been paired.', reply: ticketReply },
  },
  '/quick-play/accept': { POST: { summary: 'Say yes to your ticket’s `question`.', reply: ticketReply } },
  '/quick-play/online': {
    GET: {
      summary: 'How many others are online: people for a person, and bots for a bot.',
      reply: z.object({ others: z.int() }),
    },
  },
  '/rooms': {
    GET: {
      summary: 'A page of public rooms, last changed first.',
      public: true,
      input: lobbyQuerySchema,
      reply: roomPageSchema,
    },
    POST: {
      summary: 'Make a room. You own it and have a seat.',
      input: settingsSchema,
      status: 201,
      reply: roomReply,
      whole: wholeRoom,
    },
  },
  '/rooms/random': {
    POST: { summary: 'Take a seat in a random open room.', input: randomRoomSchema, reply: roomReply },
  },
  '/rooms/{id}': {
    GET: { summary: 'A room.', public: true, reply: roomReply },
    PATCH: {
      summary: 'Change your room’s settings, between matches.',
      input: settingsChangeSchema,
      reply: roomReply,
      whole: wholeChange,
    },
  },
  '/rooms/{id}/company': {
    GET: { summary: 'Who is in a room just now.', public: true, reply: companySchema },
    POST: { summary: 'Count as present for 35 s, and open the chat for a day.', reply: presenceSchema },
  },
  '/rooms/{id}/join': {
    POST: {
      summary: 'Take the free seat, or join the audience. Joining again keeps the seat.',
      input: joinSchema,
      reply: roomReply,
    },
  },
  '/rooms/{id}/leave': { POST: { summary: 'Leave a room. It surrenders a running match.', status: 204 } },
  '/rooms/{id}/readmit': {
    POST: {
      summary: 'Let someone whom you removed back into your room, between matches.',
      input: removeSchema,
      reply: roomReply,
    },
  },
  '/rooms/{id}/ready': {
    POST: {
      summary: 'Get ready. When both are, a match starts; after one, this is the rematch.',
      input: readySchema,
      reply: roomReply,
    },
  },
  '/rooms/{id}/remove': {
    POST: {
      summary: 'Remove someone from your room, between matches.',
      input: removeSchema,
      reply: roomReply,
    },
  },
  '/rooms/{id}/removed': {
    GET: {
      summary: 'Whom you have removed from your room.',
      reply: z.object({ users: z.array(userSchema) }),
    },
  },
} satisfies Routes;
