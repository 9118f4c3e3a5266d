import type { ComponentType } from 'react';
import type { Pair, Seat } from '@/lib/games/seat';

export interface OptionsProps<Options> {
  options: Options;
  onChange: (options: Options) => void;
}

export interface ViewProps<View> {
  view: View;
  you: Seat | null;
  names: Pair<string>;
}

/** A board draws and reports. It fetches nothing and judges nothing. */
export interface BoardProps<View, Action> extends ViewProps<View> {
  canAct: boolean;
  /** Your action that the server has not confirmed yet, to be drawn as made. */
  pending: Action | null;
  onAction: (action: Action) => void;
}

/** A game's face. The parts that only a match needs are loaded on demand. */
export interface GameUi<Options, View, Action> {
  /** A picture that fills its box. */
  Art: ComponentType;
  OptionsFields: ComponentType<OptionsProps<Options>>;
  /** The options in a few words. */
  OptionsSummary: ComponentType<{ options: Options }>;
  Board: ComponentType<BoardProps<View, Action>>;
  /** A seat's side and score, beside its name. */
  SeatMark: ComponentType<{ view: View; seat: Seat }>;
  /** The game so far, beside the board. */
  Notes: ComponentType<ViewProps<View>>;
}

export type AnyGameUi = GameUi<object, object, object>;

/** A match's options, view and actions always belong to its game, which types cannot know across the network. */
export function defineGameUi<Options, View, Action>(ui: GameUi<Options, View, Action>): AnyGameUi {
  return ui as unknown as AnyGameUi;
}
