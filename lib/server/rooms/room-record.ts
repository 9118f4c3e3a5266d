import type { GameName } from '../../games/registry';
import { INITIAL_ELO } from '../../match/elo';
import { ok, refuse, type Result } from '../../protocol/refusal';
import type { Room, RoomPlayer, RoomStatus } from '../../protocol/resources';
import type { Settings } from '../../protocol/settings';
import type { Seating } from '../../room/seating';
import type { Db, Transaction } from '../db/database';
import type { Prisma } from '../db/generated/client';
import { isId } from '../ids';
import { USER_FIELDS } from '../users/users';

export interface RoomRecord {
  id: string;
  rev: number;
  settings: Settings;
  settingsRev: number;
  removedIds: string[];
  seating: Seating<RoomPlayer>;
  playing: boolean;
  matchId: string | null;
  lastLoserId: string | null;
}

const PLAYER = { select: { ...USER_FIELDS, ratings: { select: { game: true, elo: true } } } } as const;
export const WITH_PLAYERS = { owner: PLAYER, visitor: PLAYER } as const;

type StoredRoom = Prisma.RoomGetPayload<{ include: typeof WITH_PLAYERS }>;

/** Settings are checked before they are stored, and never again: a limit that tightens must not lock out old rooms. */
export function storedSettings(json: Prisma.JsonValue): Settings {
  return json as unknown as Settings;
}

function toPlayer({ ratings, ...user }: StoredRoom['owner'], game: GameName, ready: boolean): RoomPlayer {
  const elo = ratings.find((rating) => rating.game === game)?.elo ?? INITIAL_ELO;
  return user.kind === 'computer' ? { ...user, ready: true, elo, ai: true } : { ...user, ready, elo };
}

export function toRecord(row: StoredRoom): RoomRecord {
  const { id, rev, settingsRev, removedIds, matchId, lastLoserId } = row;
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

function toColumns(room: RoomRecord): Prisma.RoomCreateManyInput {
  const { id, rev, settings, seating, matchId, lastLoserId } = room;
  return {
    id,
    rev,
    settings,
    settingsRev: room.settingsRev,
    removedIds: room.removedIds,
    tournamentId: settings.tournamentId,
    dormant: false,
    listed: settings.visibility === 'public',
    status: statusOf(room),
    ownerId: seating.owner.id,
    ownerReady: seating.owner.ready,
    visitorId: seating.visitor?.id ?? null,
    visitorReady: seating.visitor?.ready ?? false,
    matchId,
    lastLoserId,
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
    seating,
    playing: false,
    matchId: null,
    lastLoserId: null,
  };
}

export async function loadPlayer(db: Db, id: string, game: GameName): Promise<RoomPlayer> {
  return toPlayer(await db.user.findUniqueOrThrow({ where: { id }, ...PLAYER }), game, false);
}

export function playerIds({ seating: { owner, visitor } }: RoomRecord): string[] {
  return visitor ? [owner.id, visitor.id] : [owner.id];
}

export async function findRoom(db: Db, id: string): Promise<Result<RoomRecord>> {
  const row = isId(id) ? await db.room.findUnique({ where: { id }, include: WITH_PLAYERS }) : null;
  return row ? ok(toRecord(row)) : refuse('room-not-found');
}

export async function insertRoom(db: Transaction, room: RoomRecord): Promise<void> {
  await db.room.create({ data: toColumns(room), select: { id: true } });
}

/** Stores a room's next revision. False when someone else has changed the room since it was read. */
export async function saveRoom(db: Transaction, room: RoomRecord): Promise<boolean> {
  const { id, ...data } = toColumns(room);
  const { count } = await db.room.updateMany({ where: { id, rev: room.rev - 1 }, data });
  return count === 1;
}

/** False when someone else has changed the room since it was read. */
export async function deleteRoom(db: Db, { id, rev }: RoomRecord): Promise<boolean> {
  const { count } = await db.room.deleteMany({ where: { id, rev } });
  return count === 1;
}

/** Frees a room for its next match. After an aborted one, the last loser is left as it was. */
export async function releaseRoom(
  tx: Transaction,
  id: string,
  lastLoserId: string | null | undefined,
): Promise<void> {
  await tx.room.updateMany({ where: { id }, data: { status: 'full', lastLoserId, rev: { increment: 1 } } });
}
