import type { ComponentType } from 'react';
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
  /** For whatever a board keeps on the device. */
  matchId: string;
  /** A replay's views are all of a stopped game, so only this says who was to act. */
  toAct: readonly Seat[];
  canAct: boolean;
  /** Your action that the server has not confirmed yet, to be drawn as made. */
  pending: Action | null;
  /** The action that a hint suggests for this turn. */
  hint?: Action;
  onAction: (action: Action) => void;
}

export const GUIDE_PARTS = ['start', 'turn', 'end'] as const;

export interface FigureProps {
  part: (typeof GUIDE_PARTS)[number];
}

/** A game's picture and summary, shown wherever one of its rooms is. */
export interface Emblem<Options> {
  /** A picture that fills its box. */
  Art: ComponentType;
  /** The options in a few words. */
  OptionsSummary: ComponentType<{ options: Options }>;
  /** Both players always act at once, so nobody has the first move. */
  isSimultaneous?: true;
}

/** What the lobby needs of a game. What a match needs is in its `Table`, which is fetched separately. */
export interface GameUi<Options, View> extends Emblem<Options> {
  /** The page for playing alone, if the game has one. */
  soloPath?: string;
  /** The page for studying any position, if the game has one. */
  analysisPath?: string;
  /** The page of its lessons, if the game has any. */
  lessonsPath?: string;
  /** The page for playing on one device and offline, if the game has one. */
  localPath?: string;
  OptionsFields: ComponentType<OptionsProps<Options>>;
  /** What a seat plays as, in a line of text, if the two differ. */
  Side?: ComponentType<{ seat: Seat }>;
  /** A spectator's view as a picture, which fills a small square. */
  Glimpse: ComponentType<{ view: View }>;
  /** The picture for each part of the rules page. */
  Figure: ComponentType<FigureProps>;
}

export type AnyGameUi = GameUi<object, object>;

/** The cast is safe because a room's options and view belong to its game. Types cannot see that across the network. */
export function defineGameUi<Options, View>(ui: GameUi<Options, View>): AnyGameUi {
  return ui as unknown as AnyGameUi;
}
