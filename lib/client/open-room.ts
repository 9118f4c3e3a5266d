import type { Room } from '../protocol/resources';
import type { Settings } from '../protocol/settings';
import { allows } from '../room/origin';
import { api, type Reply } from './api';

type RoomReply = Reply<{ room: Room }>;

/** The server refuses if the settings have changed since the user saw this room. */
export function setReady({ id, settingsRev }: Room, ready: boolean): Promise<RoomReply> {
  return api('POST /rooms/{id}/ready', id, { ready, settingsRev });
}

/** Follows a request that gives the user a seat. Should this second step fail, they still have the seat. */
export async function getReady(seated: RoomReply): Promise<RoomReply> {
  const ready = seated.ok ? await setReady(seated.value.room, true) : seated;
  return ready.ok ? ready : seated;
}

/** Makes a room. Against the built-in opponent there is nobody to wait for, so the match starts too. */
export async function openRoom(settings: Settings): Promise<RoomReply> {
  const created = await api('POST /rooms', settings);
  return allows(settings).instantOpponent ? getReady(created) : created;
}

/** Takes the free seat and gets ready, on the settings that the user has seen and no others. */
export async function sitAndPlay({ id, settingsRev }: Room): Promise<RoomReply> {
  const seated = await api('POST /rooms/{id}/join', id);
  return seated.ok && seated.value.room.settingsRev === settingsRev ? getReady(seated) : seated;
}
