import type { ZodType } from 'zod';
import type { Pair, Seat, Viewer } from './seat';

/** `rule` is a key under `games.<name>.rules` in the messages, and `values` is what that wording fills in. */
export interface Broken {
  ok: false;
  rule: string;
  values?: Record<string, string | number>;
}

export type Played<State> = { ok: true; state: State } | Broken;

export interface Outcome {
  /** Null for a tie. */
  winner: Seat | null;
}

/** An accepted action. `n` counts the seat's earlier ones. */
export interface Turn<Action> {
  seat: Seat;
  n: number;
  action: Action;
}

/** The rules of a game: pure functions on plain data that know nothing of clocks, rooms or the network. */
export interface Game<Options, State, Action, View> {
  options: ZodType<Options>;
  /** Options besides the defaults that the tests of every game should play with. */
  samples: readonly Partial<Options>[];
  action: ZodType<Action>;
  /** Whether a seat may see more than a spectator. Its own view then goes to its private channel. */
  secrets: boolean;
  /** Whether a casual match may take moves back. Only for alternating turns with no secrets and no chance. */
  takebacks?: true;
  /** The least time for a seat's first action on a clock of seconds for each move, if that is more than a move. */
  setupSeconds?: number;
  start(options: Options): State;
  /** Whose clocks run. Empty exactly when the game is over. */
  toAct(state: State): readonly Seat[];
  /** Validates, and never mutates. Called only for a seat that is to act. */
  play(state: State, seat: Seat, action: Action): Played<State>;
  outcome(state: State): Outcome | null;
  /** What each seat has to show, for lists of finished games. */
  score(state: State): Pair<number>;
  /** For a game that shares out its board, as tournaments count it: `count` gives a finished game's shares of `total`. */
  discs?: {
    total(options: Options): number;
    count(state: State): Pair<number>;
  };
  /** Ends the game where it stands, as a surrender or a clock does. */
  stop(state: State): State;
  /** Lists what the viewer may know. It never copies the state and deletes from it. */
  view(state: State, viewer: Viewer): View;
  /** What the viewer may know, in `state`, of an earlier action: the only source of history and events. */
  viewAction(state: State, turn: Turn<Action>, viewer: Viewer): object;
  /**
   * For games of alternating turns that have passes. If a seat is to act twice running, its opponent has passed. A
   * player whose time is up may pass from then on, instead of losing at once.
   */
  passing?: {
    /** Gives the seat's turn to the opponent, or ends the game if the opponent cannot act either. */
    skip(state: State, seat: Seat): State;
    leader(state: State): Seat | null;
  };
}

export type AnyGame = Game<object, unknown, object, object>;
