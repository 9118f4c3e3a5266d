import { z } from 'zod';
import { fault } from '../fault';
import type { Game } from '../game';
import { ahead, bySeat, SEATS, type Pair } from '../seat';
import { wordSchema } from '../word-schema';
import { HANDS, start, throwHand, type Hand, type RpsOptions, type RpsState } from './rules';

const options = z
  .strictObject({
    bestOf: z
      .int()
      .min(1)
      .max(999)
      .refine((n) => n % 2 === 1, fault('oddNumber'))
      .optional(),
    rounds: z.int().min(1).max(1000).optional(),
  })
  .refine(({ bestOf, rounds }) => bestOf === undefined || rounds === undefined, fault('twoFormats'))
  .transform(({ bestOf = 3, rounds }): RpsOptions => (rounds === undefined ? { bestOf } : { rounds }));

const action = z.strictObject({ type: z.literal('throw'), hand: wordSchema(HANDS) });

export type RpsAction = z.infer<typeof action>;

export interface RpsView {
  /** Rounds finished. */
  played: number;
  isOver: boolean;
  score: Pair<number>;
  thrown: Pair<boolean>;
  /** The viewer's own throw in the round in hand. */
  hand: Hand | null;
  recent: RpsState['recent'];
}

export const rps: Game<RpsOptions, RpsState, RpsAction, RpsView> = {
  options,
  samples: [{ bestOf: 1 }, { bestOf: 21 }, { rounds: 30 }],
  action,
  secrets: true,
  start,
  toAct: ({ isOver, hands }) => (isOver ? [] : SEATS.filter((seat) => hands[seat] === null)),
  play: (state, seat, { hand }) => ({ ok: true, state: throwHand(state, seat, hand) }),
  outcome: ({ isOver, score }) => (isOver ? { winner: ahead(score) } : null),
  score: ({ score }) => score,
  stop: (state) => ({ ...state, isOver: true }),
  view: ({ played, isOver, score, hands, recent }, viewer) => ({
    played,
    isOver,
    score,
    thrown: bySeat((seat) => hands[seat] !== null),
    hand: viewer === 'spectator' ? null : hands[viewer],
    recent,
  }),
  // A seat throws once a round, so its `n` is the round's number.
  viewAction: ({ played }, { seat, n, action: { type, hand } }, viewer) =>
    viewer === seat || n < played ? { type, hand } : { type },
};
