import type { NewTournament, TournamentChange } from '@/lib/protocol/organising';
import type { Settings } from '@/lib/protocol/settings';
import { DEFAULT_TERMS, type Term, type Terms } from '@/lib/protocol/tournament-terms';
import { FORMATS } from '@/lib/tournament/formats';

/** Terms as the form holds them. Each format's own are kept while another format is chosen. */
export interface Draft extends Omit<Terms, 'startsAt' | 'clock'> {
  clock: NonNullable<Terms['clock']>;
  /** So many minutes from now, or the value of a `datetime-local` field. */
  start: number | string;
}

export interface DraftProps {
  draft: Draft;
  change: (part: Partial<Draft>) => void;
  isOpen: (term: Term) => boolean;
}

/** As a `datetime-local` field has it: in the browser's zone, to the minute. */
export function localValue(ms: number): string {
  const date = new Date(ms);
  date.setUTCMinutes(date.getUTCMinutes() - date.getTimezoneOffset());
  return date.toISOString().slice(0, 'YYYY-MM-DDTHH:MM'.length);
}

export function newDraft({ game, options }: Settings): Draft {
  const { startsInMinutes: start, ...terms } = DEFAULT_TERMS;
  return {
    ...{ ...terms, start, game, options, name: '', description: '', rated: true },
    ...{ format: 'arena', admits: 'people', visibility: 'public', guests: false, weekly: null },
  };
}

export function draftOf({ startsAt, clock, ...terms }: Terms): Draft {
  return { ...terms, clock: clock ?? DEFAULT_TERMS.clock, start: localValue(Date.parse(startsAt)) };
}

export function requestOf({
  start,
  clock,
  minutes,
  rounds,
  restSeconds,
  gamesPerPair,
  ...terms
}: Draft): NewTournament {
  const { isTimed, hasRounds, hasSeries } = FORMATS[terms.format];
  return {
    ...terms,
    clock: { ...clock, onTimeout: 'lose' },
    ...(typeof start === 'number' ? { startsInMinutes: start } : { startsAt: new Date(start).toISOString() }),
    ...(isTimed && { minutes: Number(minutes) }),
    ...(hasRounds && { rounds: Number(rounds), restSeconds: Number(restSeconds) }),
    ...(hasSeries && { gamesPerPair: Number(gamesPerPair) }),
  };
}

/** Only what the user has changed, so that another director's edit in the meantime stands. */
export function changeBetween(before: Draft, after: Draft): TournamentChange {
  const known: Record<string, unknown> = requestOf(before);
  return Object.fromEntries(
    Object.entries(requestOf(after)).filter(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(known[field]),
    ),
  );
}
