/** A game and a position in it, as the query of an address. */
import { SEATS } from '../seat';
import { SIZES } from './board';
import { isSetup, movesOf, runTogether, sizeOf } from './line';
import { keptTags } from './records/kept-tags';
import { EARLY_END_REASONS, type EarlyEnd, type GameRecord } from './records/record';
import { endOf, forkFrom, grow, lineFrom, plant, ROOT, type Cursor } from './tree';

type Query = Pick<URLSearchParams, 'get' | 'entries'>;

const SIDES = ['black', 'white'] as const;
/** Between one move's time and the next. An address needs no escape for it. */
const TIMES_APART = '_';

function endingIn(query: Query): EarlyEnd | undefined {
  const [side, how] = query.get('end')?.toLowerCase().split('-') ?? [];
  const loser = SEATS.find((seat) => SIDES[seat] === side);
  const reason = EARLY_END_REASONS.find((each) => each === how);
  return loser === undefined || !reason ? undefined : { loser, reason };
}

function timesIn(query: Query, moves: string): GameRecord['spentMs'] {
  const times = query.get('times')?.split(TIMES_APART);
  return (
    times && movesOf(moves).map((_, ply) => (/^\d{1,10}$/.test(times[ply] ?? '') ? Number(times[ply]) : null))
  );
}

/** Null if the address has been cut or mistyped so that it is no game. */
export function recordIn(query: Query): GameRecord | null {
  const board = query.get('board')?.toUpperCase();
  const start = board === undefined ? board : { board, toMove: query.get('turn')?.toUpperCase() ?? 'X' };
  if (start && !isSetup(start)) return null;
  const size = start
    ? sizeOf(start.board)
    : SIZES.find((each) => String(each) === (query.get('size') ?? '8'));
  if (!size) return null;

  const moves = runTogether(query.get('moves') ?? '');
  const names = [query.get('black') ?? '', query.get('white') ?? ''] as const;
  const record = {
    size,
    start,
    moves,
    names: names.some(Boolean) ? names : undefined,
    ending: endingIn(query),
    tags: keptTags([...query.entries()].filter(([name]) => /^[A-Z]/.test(name))),
    spentMs: timesIn(query, moves),
  };
  return plant(record).path === moves ? record : null;
}

/** A tag goes by its own name, which alone begins with a capital. */
export function recordQuery({
  size,
  start,
  moves,
  names,
  ending,
  tags,
  spentMs,
}: GameRecord): Record<string, string | undefined> {
  return {
    ...(start ? { board: start.board, turn: start.toMove } : size !== 8 && { size: String(size) }),
    ...(moves && { moves }),
    ...(names?.[0] && { black: names[0] }),
    ...(names?.[1] && { white: names[1] }),
    ...(ending && { end: `${SIDES[ending.loser]}-${ending.reason}` }),
    ...tags,
    ...(spentMs && { times: spentMs.join(TIMES_APART) }),
  };
}

/** The position is `ply` moves into the game, or else at its end, and `then` some moves of another line. */
export function cursorIn(query: Query, record: GameRecord): Cursor {
  const { tree, path: end } = plant(record);
  const path = lineFrom(tree, ROOT)[Number(query.get('ply') ?? NaN)]?.path ?? end;
  return grow({ tree, path }, movesOf(query.get('then')?.toLowerCase() ?? ''));
}

export function cursorQuery(cursor: Cursor, moves = endOf(cursor.tree, ROOT)): Record<string, string> {
  const fork = forkFrom(cursor, moves);
  const then = cursor.path.slice(fork.path.length);
  return { ...(fork.path !== moves && { ply: String(fork.ply) }), ...(then && { then }) };
}
