import type { Needs } from '../../features/feature';
import type { ChannelAuth } from './channel-auth';
import type { SocketQuotas } from './quotas';

export type SocketNeeds = Needs<
  | 'access'
  | 'log'
  | 'now'
  | 'peers'
  | 'hub'
  | 'pusher'
  | 'limits'
  | 'sessions'
  | 'presence'
  | 'roundTrips'
  | 'matches'
  | 'rooms'
> & {
  channelAuth: ChannelAuth;
  quotas: SocketQuotas;
};
