import { games } from '../../../games/registry';
import { SEATS, type Pair, type Seat } from '../../../games/seat';
import type { EloChanges } from '../../../match/elo';
import { startMatch, type MatchState, type Terms } from '../../../match/state';
import { STARTS_A_TURN, type Step } from '../../../match/step';
import type { Unrated } from '../../../match/unrated';
import type { User } from '../../../protocol/resources';
import type { Settings } from '../../../protocol/settings';
import { allows } from '../../../room/origin';

export interface MatchOpening {
  /** As given, or as drawn. */
  readonly moves: string;
  /** Whether the room's match before had the same moves, with the seats the other way round. */
  readonly isReturn: boolean;
}

export interface MatchHead {
  readonly id: string;
  readonly roomId: string;
  readonly settings: Settings;
  readonly opening: MatchOpening | null;
  readonly players: Pair<User>;
  readonly unrated: Pair<Unrated | null>;
  /** Who was a guest at the start. `players` has them as they are now. */
  readonly guests: Pair<boolean>;
  readonly startedAt: number;
}

/** A match in memory. It only ever holds committed steps, though the database may hold later ones. */
export interface LiveMatch extends MatchHead {
  readonly terms: Terms;
  readonly log: Step[];
  state: MatchState;
  ratings: EloChanges | null;
}

/** What the match was started with: a random opening stands as the moves that were drawn. */
export function optionsOf({ settings, opening }: Pick<MatchHead, 'settings' | 'opening'>): object {
  return opening ? { ...settings.options, opening: opening.moves } : settings.options;
}

export function termsOf({ settings, opening }: Pick<MatchHead, 'settings' | 'opening'>): Terms {
  const { clock, rated } = settings;
  const game = games[settings.game];
  const options = optionsOf({ settings, opening });
  const { lapses, takebacks } = allows(settings);
  return { game, options, clock, lapses, takebacks: takebacks && !rated && game.takebacks === true };
}

/** A match with only its first step. */
export function openMatch(head: MatchHead): LiveMatch {
  const terms = termsOf(head);
  const start: Step = { seq: 0, at: head.startedAt, spentMs: 0, type: 'start' };
  return { ...head, terms, log: [start], state: startMatch(terms, head.startedAt), ratings: null };
}

export function turnStartedAt({ log, startedAt }: LiveMatch): number {
  return log.findLast(({ type }) => STARTS_A_TURN[type])?.at ?? startedAt;
}

export function seatOf({ players }: MatchHead, userId: string | null): Seat | null {
  return SEATS.find((seat) => players[seat].id === userId) ?? null;
}
