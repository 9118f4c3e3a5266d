/** What an organiser decides about a tournament, and until when. The form and the server both go by this. */
import type { Settings } from './settings';
import type { Tournament } from './tournaments';

export const MAX_TITLE_LENGTH = 80;
export const MAX_DESCRIPTION_LENGTH = 2000;
export const MOST_DAYS_AHEAD = 90;
export const MOST_ARENA_MINUTES = 6 * 60;
/** How many tournaments that are not over one user may have made. */
export const MOST_HELD = 5;
export const REMINDER_MINUTES = 15;

export const DEFAULT_TERMS = {
  clock: { initialSeconds: 180, incrementSeconds: 2, onTimeout: 'lose' },
  ...{ startsInMinutes: 5, minutes: 30, rounds: 7, restSeconds: 30, gamesPerPair: 1 },
} as const;

const STAGES = ['made', 'joined', 'started', 'over'] as const;
export type Stage = (typeof STAGES)[number];

/** The stage from which each term is fixed. */
const FIXED_ONCE = {
  ...({
    name: null,
    description: null,
    visibility: null,
    format: 'made',
    game: 'made',
    admits: 'joined',
  } as const),
  ...({ startsAt: 'started', weekly: 'started', gamesPerPair: 'started' } as const),
  ...({ options: 'started', clock: 'started', rated: 'started' } as const),
  ...({ guests: null, minutes: 'over', rounds: 'over', restSeconds: 'over' } as const),
} satisfies Record<string, Stage | null>;

export type Term = keyof typeof FIXED_ONCE;
export type Terms = Pick<Tournament & Settings, Exclude<Term, 'visibility'>> & Pick<Tournament, 'visibility'>;

export const TERMS = Object.keys(FIXED_ONCE) as Term[];

export function stageOf({ status, entrants }: Pick<Tournament, 'status' | 'entrants'>): Stage {
  if (status === 'scheduled') return entrants === 0 ? 'made' : 'joined';
  return status === 'running' ? 'started' : 'over';
}

/** The stage that has fixed a term, or null while it can be changed. */
export function fixedBy(term: Term, stage: Stage): Stage | null {
  const from = FIXED_ONCE[term];
  return from !== null && STAGES.indexOf(stage) >= STAGES.indexOf(from) ? from : null;
}

export function termsOf(tournament: Omit<Tournament, 'entrants'>): Terms {
  const { name, description, format, admits, visibility, guests, startsAt, weekly } = tournament;
  const { minutes, rounds, restSeconds, gamesPerPair } = tournament;
  const { game, options, clock, rated } = tournament.settings;
  return {
    ...{ name, description, format, admits, visibility, guests, startsAt, weekly },
    ...{ minutes, rounds, restSeconds, gamesPerPair, game, options, clock, rated },
  };
}
