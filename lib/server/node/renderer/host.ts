/** What a node offers to its renderer. Only plain data passes between the two processes. */
import type { Config } from '../../platform/config/config';
import type { Remote } from '../../platform/threads/remote';
import type { RealtimeSettings } from '../../../protocol/resources';
import type { Runtime } from '../wiring/runtime';

/** The parts of the runtime whose methods pages may call. */
export const SERVICES = [
  'accounts',
  'browsers',
  'coach',
  'face',
  'invitations',
  'limits',
  'lobby',
  'matches',
  'moderation',
  'moderationLog',
  'profiles',
  'puzzles',
  'reports',
  'rooms',
  'solo',
  'tournaments',
  'users',
  'webPush',
] as const;

export type Services = Pick<Runtime, (typeof SERVICES)[number]>;
export type RemoteServices = Remote<Services>;

export function servicesOf<All extends Record<keyof Services, unknown>>(all: All): Pick<All, keyof Services> {
  return Object.fromEntries(SERVICES.map((name) => [name, all[name]])) as Pick<All, keyof Services>;
}

/** What Next.js needs to start, which it does while the node opens its database. */
export interface Launch {
  dev: boolean;
  host: string;
  port: number;
  logLevel: Config['logLevel'];
}

export interface PageSettings extends Pick<Runtime, 'access' | 'authSecret' | 'oauth'> {
  lanUrl: string | undefined;
  pusher: { clients: RealtimeSettings } | null;
}

export function settingsOf({ access, authSecret, oauth, lanUrl, pusher }: Runtime): PageSettings {
  return { access, authSecret, oauth, lanUrl: lanUrl?.href, pusher: pusher && { clients: pusher.clients } };
}

export interface Host {
  services: Services;
  introduce(): { settings: PageSettings; secret: string };
  /** The renderer says that it is ready. */
  listensOn(port: number): void;
  /** It says that it is not stuck, every `BEAT_MS`. */
  beat(): void;
  hasFreeConnection(): boolean;
}

export const BEAT_MS = 5000;

/** Any program on the machine can reach the renderer's port. This header shows that a request has passed the node. */
export const SECRET_HEADER = 'parlor-node';
