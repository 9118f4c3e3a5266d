import type { Room } from '../protocol/resources';
import type { Settings } from '../protocol/settings';
import { atLevel } from '../room/at-level';
import { api, type Reply } from './api';
import { openRoom } from './open-room';

/** Starts a match against the built-in opponent, at the level that suits the user. */
export async function climbOn(settings: Settings): Promise<Reply<{ room: Room }>> {
  const ladder = await api('GET /ladders/{game}', settings.game);
  return ladder.ok ? openRoom({ ...settings, ...atLevel(ladder.value.climb.level), first: 'owner' }) : ladder;
}
