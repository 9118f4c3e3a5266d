import type { Platform } from '../platform/platform';
import { Blocks } from './blocks/blocks';
import { Inboxes } from './inbox/inboxes';
import { Invitations } from './invitations/invitations';
import { ModerationLog } from './moderators/moderation-log';
import { Moderators } from './moderators/moderators';
import { Presence } from './presence/presence';
import { RoundTrips } from './presence/round-trips';
import { Sessions } from './sessions/sessions';
import { Users } from './users/users';

export interface People {
  users: Users;
  sessions: Sessions;
  presence: Presence;
  roundTrips: RoundTrips;
  blocks: Blocks;
  inboxes: Inboxes;
  moderators: Moderators;
  moderationLog: ModerationLog;
  invitations: Invitations;
}

export function createPeople(platform: Platform): People {
  const moderationLog = new ModerationLog(platform);
  return {
    users: new Users(platform),
    sessions: new Sessions(platform),
    presence: new Presence(platform),
    roundTrips: new RoundTrips(platform.now),
    blocks: new Blocks(platform.db),
    inboxes: new Inboxes(platform),
    moderators: new Moderators(platform.db, moderationLog),
    moderationLog,
    invitations: new Invitations(platform, moderationLog),
  };
}
