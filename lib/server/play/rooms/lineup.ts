import { isDeepStrictEqual } from 'node:util';
import { openingOf, RANDOM_OPENING } from '../../../games/opening';
import { openingLists } from '../../../games/opening-lists';
import { pick } from '../../../games/random';
import type { Pair } from '../../../games/seat';
import type { RoomPlayer } from '../../../protocol/resources';
import { seatPlayers } from '../../../room/first';
import type { Platform } from '../../platform/platform';
import type { MatchHead, MatchOpening } from '../match-state/live-match';
import { headOf, WITH_PLAYERS } from '../match-state/match-row';
import type { RoomRecord } from '../room-state/room-record';

export interface FullSeating {
  owner: RoomPlayer;
  visitor: RoomPlayer;
}

/** Who has which seat in a room's next match, and what it starts from. */
interface Lineup {
  seated: Pair<RoomPlayer>;
  opening: MatchOpening | null;
}

/** Null unless the last match was the first with its opening, and the players and the options are still the same. */
function returnOf(last: MatchHead, { settings }: RoomRecord, { owner, visitor }: FullSeating): Lineup | null {
  if (!last.opening || last.opening.isReturn || !isDeepStrictEqual(last.settings.options, settings.options))
    return null;
  const [first, second] = last.players.map((player) => [owner, visitor].find(({ id }) => id === player.id));
  return first && second ? { seated: [second, first], opening: { ...last.opening, isReturn: true } } : null;
}

/** An opening is played twice, once from each side, so that whatever it favours evens out. Then `first` seats them again. */
export async function lineUp(
  { db, random }: Pick<Platform, 'db' | 'random'>,
  room: RoomRecord,
  seating: FullSeating,
): Promise<Lineup> {
  const { settings, lastLoserId, matchId: id } = room;
  const seated = seatPlayers(settings.first, { ...seating, lastLoserId }, random);
  const asked = openingOf(settings.options);
  if (asked === null) return { seated, opening: null };

  const row = id === null ? null : await db.match.findUnique({ where: { id }, include: WITH_PLAYERS });
  const last = row && headOf(row);
  const draw = (): string =>
    pick(
      (openingLists[settings.game] ?? []).filter((moves) => moves !== last?.opening?.moves),
      random,
    );
  return (
    (last && returnOf(last, room, seating)) ?? {
      seated,
      opening: { moves: asked === RANDOM_OPENING ? draw() : asked, isReturn: false },
    }
  );
}
