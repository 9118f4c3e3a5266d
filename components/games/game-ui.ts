import type { ComponentType } from 'react';
import type { Sound } from '@/lib/client/sound';
import type { Pair, Seat } from '@/lib/games/seat';

export interface OptionsProps<Options> {
  options: Options;
  onChange: (options: Options) => void;
}

export interface ViewProps<View, Options = object> {
  options: Options;
  view: View;
  you: Seat | null;
  names: Pair<string>;
}

/** A board draws and reports. It fetches nothing and judges nothing. */
export interface BoardProps<View, Action, Options = object> extends ViewProps<View, Options> {
  canAct: boolean;
  /** Your action that the server has not confirmed yet, to be drawn as made. */
  pending: Action | null;
  onAction: (action: Action) => void;
}

export const GUIDE_PARTS = ['start', 'turn', 'end'] as const;

export interface FigureProps {
  part: (typeof GUIDE_PARTS)[number];
}

/** A game's face. The parts that only a match needs are loaded on demand. */
export interface GameUi<Options, View, Action> {
  /** The page for playing alone, if the game has one. */
  soloPath?: string;
  /** The page for studying any position, if the game has one. */
  analysisPath?: string;
  /** The page that reviews a match once it is over, if the game has a coach. */
  reviewPath?: (matchId: string) => string;
  /** A picture that fills its box. */
  Art: ComponentType;
  OptionsFields: ComponentType<OptionsProps<Options>>;
  /** The options in a few words. */
  OptionsSummary: ComponentType<{ options: Options }>;
  Board: ComponentType<BoardProps<View, Action, Options>>;
  /** A seat's side and score, beside its name. */
  SeatMark: ComponentType<{ view: View; seat: Seat }>;
  /** The game so far, beside the board. */
  Notes: ComponentType<ViewProps<View, Options>>;
  /** What has just happened, in a sentence under the status. Screen readers announce it. */
  Commentary: ComponentType<ViewProps<View, Options>>;
  /** What a change of view sounds like, if anything. */
  soundOf: (before: View, after: View, you: Seat | null) => Sound | null;
  /** The picture for each part of the rules page. */
  Figure: ComponentType<FigureProps>;
}

export type AnyGameUi = GameUi<object, object, object>;

/** A match's options, view and actions always belong to its game, which types cannot know across the network. */
export function defineGameUi<Options, View, Action>(ui: GameUi<Options, View, Action>): AnyGameUi {
  return ui as unknown as AnyGameUi;
}
