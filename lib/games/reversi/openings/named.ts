import type { Size } from '../board';
import { movesOf, statesOf, type Line } from '../line';
import type { ReversiState } from '../rules';
import { canonical } from '../symmetry';

/** From Robert Gatliff's catalogue of Othello openings, turned to start with f5. Their wording is under `openings.names`. */
export const NAMED_OPENINGS = {
  diagonal: 'f5f6',
  perpendicular: 'f5d6',
  parallel: 'f5f4',
  wing: 'f5f6d3f4',
  semiWing: 'f5f6c4f4',
  buffalo: 'f5f6e6f4c3',
  hokurikuBuffalo: 'f5f6e6f4c3c4',
  maruokaBuffalo: 'f5f6e6f4c3d7f3',
  tanidaBuffalo: 'f5f6e6f4c3d6f3c4c5b4',
  cow: 'f5f6e6f4e3',
  chimney: 'f5f6e6f4e3d6',
  bat: 'f5f6e6f4e3c5g5',
  roseVToth: 'f5f6e6f4e3c5c4',
  landau: 'f5f6e6f4e3c5c4d3c3',
  maruoka: 'f5f6e6f4e3c5c4d3f3e2',
  tanida: 'f5f6e6f4e3c5c4e7',
  aircraft: 'f5f6e6f4e3c5c4e7g4',
  sailboat: 'f5f6e6f4e3c5c4e7b5e2',
  lollipop: 'f5f6e6f4g3d6',
  hamilton: 'f5f6e6f4g3f3g4',
  raccoonDog: 'f5f6e6f4g4',
  heath: 'f5f6e6f4g5',
  heathChimney: 'f5f6e6f4g5d6',
  heathBat: 'f5f6e6f4g5e7e3',
  iwasaki: 'f5f6e6f4g5e7d7',
  snake: 'f5f6e6f4g6',
  pyramid: 'f5f6e6f4g6c5g4g5f3e3c4',
  tiger: 'f5d6c3d3c4',
  aubrey: 'f5d6c3d3c4b3',
  roseBill: 'f5d6c3d3c4f4c5b3c2',
  tamenori: 'f5d6c3d3c4f4c5b3c2e6',
  ishii: 'f5d6c3d3c4f4c5b4b5c6f3e6e3',
  brightwell: 'f5d6c3d3c4f4e3',
  leadersTiger: 'f5d6c3d3c4f4e6',
  stephenson: 'f5d6c3d3c4f4f6',
  kung: 'f5d6c3d3c4f4f6b4',
  compOth: 'f5d6c3d3c4f4f6f3',
  noKung: 'f5d6c3d3c4f4f6g5',
  cat: 'f5d6c4d3c5',
  berner: 'f5d6c4d3c5f4e3f3c2b4b3',
  sakaguchi: 'f5d6c4d3c5f4e3f3c2c6',
  italian: 'f5d6c4d3e6',
  noCat: 'f5d6c4g5',
  swallow: 'f5d6c4g5c6',
  horse: 'f5d6c5f4d3',
  mimura: 'f5d6c5f4e3d3',
  ralle: 'f5d6c5f4e3c6d3f3',
  rose: 'f5d6c5f4e3c6d3f6e6d7',
  greenberg: 'f5d6c5f4e3c6d3f6e6d7e7',
  roseBirth: 'f5d6c5f4e3c6d3f6e6d7g3c4',
  flat: 'f5d6c5f4e3c6d3f6e6d7g4',
  rotatingFlat: 'f5d6c5f4e3c6d3f6e6d7g4c4',
  bhagat: 'f5d6c5f4e3c6d7',
  inoue: 'f5d6c5f4e3c6e6',
  iago: 'f5d6c5f4e3c6e6f6',
  shaman: 'f5d6c5f4e3c6f3',
} as const;

export type OpeningName = keyof typeof NAMED_OPENINGS;

const SIZE: Size = 8;
const LONGEST = Math.max(...Object.values(NAMED_OPENINGS).map((moves) => movesOf(moves).length));

function keyOf({ board, turn }: ReversiState): string {
  return `${canonical(board, SIZE)}${String(turn)}`;
}

let byPosition: Map<string, OpeningName> | undefined;

function nameAt(state: ReversiState): OpeningName | undefined {
  byPosition ??= new Map(
    Object.entries(NAMED_OPENINGS).flatMap(([name, moves]) =>
      statesOf({ size: SIZE, moves })
        .slice(-1)
        .map((last) => [keyOf(last), name as OpeningName] as const),
    ),
  );
  return byPosition.get(keyOf(state));
}

/** The last named position that a line passes through, in any orientation and by any order of moves. */
export function openingName({ size, start, moves }: Line): OpeningName | undefined {
  if (size !== SIZE) return undefined;
  const states = statesOf({ size, start, moves: movesOf(moves).slice(0, LONGEST).join('') });
  return states.map(nameAt).findLast((name) => name !== undefined);
}
