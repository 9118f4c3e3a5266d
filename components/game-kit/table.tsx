import { createContext, use, type ComponentType, type ReactNode } from 'react';
import type { Sound } from '@/lib/client/sound';
import type { Pair, Seat } from '@/lib/games/seat';
import type { BoardProps, Emblem, ViewProps } from './game-ui';

export interface ExportProps<View> {
  matchId: string;
  view: View;
  /** False for a match that was aborted. */
  hasResult: boolean;
  onClose: () => void;
}

/** All that a room or a replay needs of its game. */
interface Table<Options, View, Action> extends Emblem<Options> {
  /** The page that reviews a match once it is over, if the game has a coach. */
  reviewPath?: (matchId: string) => string;
  /** Offers a match in the game's own notations, if it has any. */
  ExportDialog?: ComponentType<ExportProps<View>>;
  Board: ComponentType<BoardProps<View, Action, Options>>;
  /** A seat's side and score, beside its name. */
  SeatMark: ComponentType<{ view: View; seat: Seat }>;
  /** The game so far, beside the board. */
  Notes: ComponentType<ViewProps<View, Options>>;
  /** What has just happened, in a sentence under the status. Screen readers announce it. */
  Commentary: ComponentType<ViewProps<View, Options>>;
  /** Each seat's count, if the line under a result gives it. */
  scoreOf?: (view: View) => Pair<number>;
  /** False for a turn that is too much to put in a hint, such as a whole fleet. */
  isHintable?: (view: View) => boolean;
  /** What a change of view sounds like, if anything. */
  soundOf: (before: View, after: View, you: Seat | null) => Sound | null;
}

type AnyTable = Table<object, object, object>;

export type TableProvider = ComponentType<{ children: ReactNode }>;

const TableContext = createContext<AnyTable | null>(null);

/** The cast is safe because a match's options, view and actions belong to its game, though types cannot see that. */
export function defineTable<Options, View, Action>(table: Table<Options, View, Action>): TableProvider {
  return function Provider({ children }): ReactNode {
    return <TableContext value={table as unknown as AnyTable}>{children}</TableContext>;
  };
}

export function useTable(): AnyTable {
  const table = use(TableContext);
  if (!table) throw new Error('There is no AtTable above this component');
  return table;
}
