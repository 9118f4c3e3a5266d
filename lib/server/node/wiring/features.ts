import { classicDuties } from '../../api/classic/tend-games';
import { Accounts } from '../../features/accounts/accounts';
import { Chat } from '../../features/chat/chat';
import { Coach } from '../../features/coach/coach';
import { FaceEditor } from '../../features/face/face-editor';
import type { Core, Feature } from '../../features/feature';
import { Ladder } from '../../features/ladder/ladder';
import { Lessons } from '../../features/lessons/lessons';
import { Lobby } from '../../features/lobby/lobby';
import { Matchmaking } from '../../features/matchmaking/matchmaking';
import { Moderation } from '../../features/moderation/moderation';
import { Notifications } from '../../features/notifications/notifications';
import { Opponent } from '../../features/opponent/opponent';
import { Profiles } from '../../features/profiles/profiles';
import { Puzzles } from '../../features/puzzles/puzzles';
import { Reports } from '../../features/reports/reports';
import { Solo } from '../../features/solo/solo';
import { Tournaments } from '../../features/tournaments/tournaments';
import type { Duties } from '../../platform/duties/duties';

export interface Features {
  accounts: Accounts;
  chat: Chat;
  coach: Coach;
  ladder: Ladder;
  lessons: Lessons;
  faceEditor: FaceEditor;
  lobby: Lobby;
  matchmaking: Matchmaking;
  moderation: Moderation;
  notifications: Notifications;
  opponent: Opponent;
  profiles: Profiles;
  puzzles: Puzzles;
  reports: Reports;
  solo: Solo;
  tournaments: Tournaments;
}

/** The parts of the lower layers that have jobs or users' data. */
const LOWER_DUTIES = [
  'rooms',
  'matches',
  'uptime',
  'inboxes',
  'blocks',
  'moderationLog',
  'invitations',
  'presence',
  'roundTrips',
  'webPush',
  'mailer',
  'mailRetention',
  'bulletins',
] as const;

/** `duties` are those of every part of the server. Features come first, so a user leaves a tournament before its room. */
export function createFeatures(core: Core): { features: Features; duties: Duties[] } {
  const chat = new Chat(core);
  const others = {
    chat,
    coach: new Coach(core),
    ladder: new Ladder(core),
    lessons: new Lessons(core),
    faceEditor: new FaceEditor(core),
    lobby: new Lobby(core),
    matchmaking: new Matchmaking(core),
    notifications: new Notifications(core),
    opponent: new Opponent(core),
    profiles: new Profiles(core),
    puzzles: new Puzzles(core),
    reports: new Reports(core, chat),
    solo: new Solo(core),
    tournaments: new Tournaments(core),
  } satisfies Record<string, Feature>;
  const duties = [...Object.values(others), classicDuties(core), ...LOWER_DUTIES.map((name) => core[name])];
  const accounts = new Accounts(core, duties);
  const moderation = new Moderation(core, { accounts, ...others });
  return { features: { accounts, moderation, ...others }, duties: [accounts, moderation, ...duties] };
}
