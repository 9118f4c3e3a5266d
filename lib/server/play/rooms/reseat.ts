import type { RoomPlayer } from '../../../protocol/resources';
import type { Seating } from '../../../room/seating';
import type { RoomRecord } from '../room-state/room-record';

/**
 * A room with other seating, and what follows from that. A removal ends with the ownership of whoever made it. A room
 * that was made for a pair leaves the lobby when one of them goes, because the other never asked for a stranger.
 */
export function withSeating(room: RoomRecord, seating: Seating<RoomPlayer>): RoomRecord {
  if (seating === room.seating) return room;
  const removedIds = seating.owner.id === room.seating.owner.id ? room.removedIds : [];
  const next = { ...room, seating, removedIds };
  if (!room.paired || seating.visitor) return next;
  if (room.settings.visibility === 'unlisted') return { ...next, paired: false };
  return {
    ...next,
    paired: false,
    settings: { ...room.settings, visibility: 'unlisted' },
    settingsRev: room.rev + 1,
  };
}
