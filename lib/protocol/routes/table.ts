import { BATTLESHIP_ROUTES } from '../games/battleship-routes';
import { PUZZLE_ROUTES } from '../games/puzzle-routes';
import { REVERSI_ROUTES } from '../games/reversi-routes';
import { ACCOUNT_ROUTES } from './accounts';
import { CHAT_ROUTES } from './chat';
import { CLUB_ROUTES } from './club';
import { DIRECTING_ROUTES } from './directing';
import { MATCH_ROUTES } from './matches';
import { MODERATION_ROUTES } from './moderation';
import { PLAYER_ROUTES } from './players';
import { ROOM_ROUTES } from './rooms';
import { SITE_ROUTES } from './site';
import { STANDINGS_ROUTES } from './standings';
import { TOURNAMENT_ROUTES } from './tournaments';

/** Every route of the native API. The browser imports only its type, so that it loads no zod. */
export const ROUTES = {
  ...ACCOUNT_ROUTES,
  ...BATTLESHIP_ROUTES,
  ...CLUB_ROUTES,
  ...MATCH_ROUTES,
  ...MODERATION_ROUTES,
  ...PLAYER_ROUTES,
  ...PUZZLE_ROUTES,
  ...REVERSI_ROUTES,
  ...ROOM_ROUTES,
  ...CHAT_ROUTES,
  ...SITE_ROUTES,
  ...TOURNAMENT_ROUTES,
  ...DIRECTING_ROUTES,
  ...STANDINGS_ROUTES,
};

export type RouteTable = typeof ROUTES;
