import { AiPlayer, RESUME_MS } from './ai/ai-player';
import type { Think } from './ai/pool';
import type { Config } from './config';
import type { Context } from './context';
import { ANY_MATCH, MatchStore } from './matches/match-store';
import { Matches } from './matches/matches';
import { sweep, SWEEP_MS } from './matches/sweep';
import { RateLimits } from './rate-limits';
import { ChannelAuth } from './realtime/channel-auth';
import { Hub } from './realtime/hub';
import { repeat } from './repeat';
import { Rooms } from './rooms/rooms';
import { PULSE_MS, Uptime } from './uptime/uptime';
import { Users } from './users/users';

/** One node's capabilities, wired together. */
export interface Runtime extends Context {
  ai: AiPlayer;
  authSecret: string;
  /** Where other devices on the local network reach this node, if they can. */
  lanUrl: URL | undefined;
  channelAuth: ChannelAuth;
  hub: Hub;
  limits: RateLimits;
  matches: Matches;
  rooms: Rooms;
  uptime: Uptime;
  users: Users;
  sweep: () => Promise<void>;
}

export function createRuntime(
  base: Omit<Context, 'push'>,
  think: Think,
  { authSecret, lanUrl, limits }: Pick<Runtime, 'authSecret' | 'lanUrl'> & Pick<Config, 'limits'>,
): Runtime {
  const hub = new Hub(base.log);
  const context: Context = { ...base, push: hub.push };
  const uptime = new Uptime(context);
  const store = new MatchStore(context, uptime);
  const ai = new AiPlayer(context, store, think);
  store.stepped.on(ANY_MATCH, (match) => ai.consider(match));
  return {
    ...context,
    ai,
    authSecret,
    lanUrl,
    channelAuth: new ChannelAuth(authSecret),
    hub,
    limits: new RateLimits(limits),
    matches: new Matches(store),
    rooms: new Rooms(context, store, uptime),
    uptime,
    users: new Users(context),
    sweep: () => sweep(context, store),
  };
}

/** Returns the function that stops the work. */
export async function startBackgroundWork({
  ai,
  uptime,
  log,
  sweep,
}: Runtime): Promise<() => Promise<unknown>> {
  await uptime.renew();
  const stops = [
    repeat('the pulse', PULSE_MS, log, () => uptime.renew()),
    repeat('the sweep', SWEEP_MS, log, sweep),
    repeat('resuming the built-in opponent', RESUME_MS, log, () => ai.resume(), { atOnce: true }),
  ];
  return () => Promise.all(stops.map((stop) => stop()));
}
