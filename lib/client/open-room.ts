import type { Room } from '../protocol/resources';
import type { Settings } from '../protocol/settings';
import { api, type Reply } from './api';

/** Makes a room. Against the built-in opponent there is nobody to wait for, so the match starts too. */
export async function openRoom(settings: Settings): Promise<Reply<{ room: Room }>> {
  const created = await api.createRoom(settings);
  if (created.ok && settings.ai !== undefined) await api.ready(created.value.room, true);
  return created;
}
