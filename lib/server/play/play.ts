import type { People } from '../people/people';
import type { Platform } from '../platform/platform';
import { Claims } from './matches/claims';
import { MatchStore } from './matches/match-store';
import { Matches } from './matches/matches';
import { Rooms } from './rooms/rooms';
import { Starter } from './rooms/starter';
import { Uptime } from './uptime/uptime';

export interface Play {
  uptime: Uptime;
  /** Whole matches with their secrets, for the server's own work. Whatever leaves the server comes from `matches`. */
  matchStore: MatchStore;
  matches: Matches;
  claims: Claims;
  rooms: Rooms;
}

export function createPlay(platform: Platform, { presence, roundTrips }: People): Play {
  const uptime = new Uptime(platform);
  const matchStore = new MatchStore(platform, uptime, roundTrips);
  return {
    uptime,
    matchStore,
    matches: new Matches(platform, matchStore),
    claims: new Claims(matchStore, presence),
    rooms: new Rooms(platform, matchStore, new Starter(platform, matchStore, uptime)),
  };
}
