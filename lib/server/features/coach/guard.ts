import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Settings } from '../../../protocol/settings';
import type { Db } from '../../platform/db/db';
import { storedSettings } from '../../platform/db/stored-settings';
import { playingIn } from '../../play/room-state/seated';

function isLiveAndRated({ game, rated, clock }: Settings): boolean {
  return game === 'reversi' && rated && clock?.daysPerMove === undefined;
}

/** The engine is closed to a player in a rated game of Reversi, unless that has days for each move. */
export async function mayUseEngine(db: Db, userId: string): Promise<Result<null>> {
  const rooms = await db.room.findMany({
    where: playingIn(userId),
    select: { settings: true },
  });
  const isPlaying = rooms.some(({ settings }) => isLiveAndRated(storedSettings(settings)));
  return isPlaying ? refuse('engine-closed') : ok(null);
}
