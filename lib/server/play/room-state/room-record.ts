import type { GameName } from '../../../games/registry';
import { INITIAL_ELO } from '../../../match/elo';
import type { Room, RoomPlayer, RoomStatus } from '../../../protocol/resources';
import type { Settings } from '../../../protocol/settings';
import { originOf } from '../../../room/origin';
import type { Seating } from '../../../room/seating';
import { COMPUTER_ID } from '../../people/users/computer';
import { USER_FIELDS } from '../../people/users/users';
import type { Db } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { storedSettings } from '../../platform/db/stored-settings';

export interface RoomRecord {
  id: string;
  rev: number;
  settings: Settings;
  settingsRev: number;
  removedIds: string[];
  /** Made for two who had agreed to play, and neither has left. */
  paired: boolean;
  seating: Seating<RoomPlayer>;
  playing: boolean;
  matchId: string | null;
  lastLoserId: string | null;
}

const PLAYER = { select: { ...USER_FIELDS, ratings: { select: { game: true, elo: true } } } } as const;
export const WITH_SEATS = { owner: PLAYER, visitor: PLAYER } as const;

export type StoredRoom = Omit<Prisma.RoomGetPayload<{ include: typeof WITH_SEATS }>, 'updatedAt'>;

function toPlayer({ ratings, ...user }: StoredRoom['owner'], game: GameName, ready: boolean): RoomPlayer {
  const elo = ratings.find((rating) => rating.game === game)?.elo ?? INITIAL_ELO;
  return user.kind === 'computer' ? { ...user, ready: true, elo, ai: true } : { ...user, ready, elo };
}

export function toRoomRecord(row: StoredRoom): RoomRecord {
  const { id, rev, settingsRev, removedIds, paired, matchId, lastLoserId } = row;
  const settings = storedSettings(row.settings);
  const seating = {
    owner: toPlayer(row.owner, settings.game, row.ownerReady),
    visitor: row.visitor && toPlayer(row.visitor, settings.game, row.visitorReady),
  };
  return {
    id,
    rev,
    settings,
    settingsRev,
    removedIds,
    paired,
    seating,
    playing: row.status === 'playing',
    matchId,
    lastLoserId,
  };
}

function statusOf({ playing, seating }: RoomRecord): RoomStatus {
  if (playing) return 'playing';
  return seating.visitor ? 'full' : 'open';
}

export function toColumns(room: RoomRecord, at: number): Prisma.RoomCreateManyInput {
  const { id, rev, settings, seating, matchId, lastLoserId } = room;
  const origin = originOf(settings);
  return {
    id,
    rev,
    settings,
    settingsRev: room.settingsRev,
    removedIds: room.removedIds,
    paired: room.paired,
    tournamentId: origin.kind === 'tournament' ? origin.tournamentId : null,
    dormant: false,
    listed: settings.visibility === 'public',
    status: statusOf(room),
    ownerId: seating.owner.id,
    ownerReady: seating.owner.ready,
    visitorId: seating.visitor?.id ?? null,
    visitorReady: seating.visitor?.ready ?? false,
    matchId,
    lastLoserId,
    updatedAt: new Date(at),
  };
}

export function presentRoom(room: RoomRecord): Room {
  const { id, rev, settings, matchId } = room;
  const { owner, visitor } = room.seating;
  const players = visitor ? [owner, visitor] : [owner];
  return {
    id,
    rev,
    settingsRev: room.settingsRev,
    ...settings,
    status: statusOf(room),
    ownerId: owner.id,
    players,
    matchId,
  };
}

export function newRoom(id: string, settings: Settings, seating: Seating<RoomPlayer>): RoomRecord {
  return {
    id,
    rev: 1,
    settings,
    settingsRev: 1,
    removedIds: [],
    paired: false,
    seating,
    playing: false,
    matchId: null,
    lastLoserId: null,
  };
}

export async function loadPlayer(db: Db, id: string, game: GameName): Promise<RoomPlayer> {
  return toPlayer(await db.user.findUniqueOrThrow({ where: { id }, ...PLAYER }), game, false);
}

/** The built-in opponent, if these settings give it the second seat. */
export async function seatedComputer(db: Db, settings: Settings): Promise<RoomPlayer | null> {
  return originOf(settings).kind === 'computer' ? loadPlayer(db, COMPUTER_ID, settings.game) : null;
}

export function playerIds({ seating: { owner, visitor } }: RoomRecord): string[] {
  return visitor ? [owner.id, visitor.id] : [owner.id];
}
