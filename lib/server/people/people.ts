import type { Platform } from '../platform/platform';
import { Blocks } from './blocks/blocks';
import { Inboxes } from './inbox/inboxes';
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
}

export function createPeople(platform: Platform): People {
  return {
    users: new Users(platform),
    sessions: new Sessions(platform),
    presence: new Presence(platform),
    roundTrips: new RoundTrips(platform.now),
    blocks: new Blocks(platform.db),
    inboxes: new Inboxes(platform),
  };
}
