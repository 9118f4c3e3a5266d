import type { Needs } from '../../../features/feature';

export type ClassicNeeds = Needs<
  | 'db'
  | 'log'
  | 'now'
  | 'random'
  | 'ownUrl'
  | 'push'
  | 'bulletins'
  | 'limits'
  | 'mailer'
  | 'matches'
  | 'rooms'
>;
