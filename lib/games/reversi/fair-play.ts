/** Figures that tell a person's play from an engine's. They inform a moderator, and decide nothing. */
import type { Seat } from '../seat';
import { sum } from '../sum';
import type { GameRecord } from './records/record';
import { accuracyOf, choicesOf, type PositionScore } from './review';

/** So few choices say nothing: anyone can play a short game without a fault. */
export const FEWEST_CHOICES = 10;

/** How many of a player's games are looked at, and how many of how many peers'. */
export const SAMPLE = { games: 10, peers: 10, gamesOfPeer: 2 };

export const MEASURES = ['accuracy', 'agreement', 'medianMs', 'spread'] as const;
export type Measure = (typeof MEASURES)[number];

/** How one seat played one game. Only its choices count, and no move that was forced or part of a set opening. */
export interface Figures {
  /** The review's, from 0 to 100. */
  accuracy: number;
  /** The percentage that were the engine's first choice, or provably as good. */
  agreement: number;
  medianMs: number;
  /** How far a move's time typically lies from that median, as a percentage of it. */
  spread: number;
}

export interface Summary {
  games: number;
  /** The means over those games. */
  means: Figures;
}

export interface Comparison {
  own: Summary | null;
  peers: Summary | null;
  /** How many of the player's games were more accurate than nine in ten of their peers'. Null with too few of those. */
  outstanding: number | null;
}

const FEWEST_PEER_GAMES = 10;

/** The least of the values that this share of them does not exceed. */
function quantile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? 0;
}

/** Null for a game that gave the seat too few choices. */
export function figuresOf(
  record: GameRecord,
  positions: readonly PositionScore[],
  seat: Seat,
): Figures | null {
  const choices = choicesOf(record, positions).filter((choice) => choice.seat === seat);
  const accuracy = accuracyOf(choices, record.size);
  if (accuracy === null || choices.length < FEWEST_CHOICES) return null;

  const agreed = choices.filter(({ move, better, exact, cost }) => move === better || (exact && cost === 0));
  const times = choices.flatMap(({ ply }) => record.spentMs?.[ply - 1] ?? []);
  const medianMs = quantile(times, 0.5);
  const deviation = quantile(
    times.map((ms) => Math.abs(ms - medianMs)),
    0.5,
  );
  return {
    accuracy,
    agreement: Math.round((100 * agreed.length) / choices.length),
    medianMs,
    spread: medianMs === 0 ? 0 : Math.round((100 * deviation) / medianMs),
  };
}

function summarise(games: readonly Figures[]): Summary | null {
  if (games.length === 0) return null;
  const mean = (measure: Measure): number => sum(games, (game) => game[measure]) / games.length;
  return {
    games: games.length,
    means: {
      accuracy: mean('accuracy'),
      agreement: mean('agreement'),
      medianMs: mean('medianMs'),
      spread: mean('spread'),
    },
  };
}

export function compare(own: readonly Figures[], peers: readonly Figures[]): Comparison {
  const bar = quantile(
    peers.map(({ accuracy }) => accuracy),
    0.9,
  );
  return {
    own: summarise(own),
    peers: summarise(peers),
    outstanding:
      peers.length < FEWEST_PEER_GAMES ? null : own.filter(({ accuracy }) => accuracy > bar).length,
  };
}
