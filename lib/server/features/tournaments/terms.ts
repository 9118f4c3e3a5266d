/** From what an organiser asks for to whole, checked terms, and from those to a tournament's columns. */
import type { Fault } from '../../../games/fault';
import { DAY_MS, MINUTE_MS } from '../../../match/durations';
import type { NewTournament, TournamentChange } from '../../../protocol/organising';
import { parse, refuseField } from '../../../protocol/parse';
import { ok, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import { settingsSchema } from '../../../protocol/settings';
import {
  DEFAULT_TERMS,
  MOST_DAYS_AHEAD,
  REMINDER_MINUTES,
  type Terms,
} from '../../../protocol/tournament-terms';
import { FORMATS } from '../../../tournament/formats';
import { newId } from '../../platform/base/ids';
import type { Prisma } from '../../platform/db/generated/client';
import { isTimeZone, weekAfter } from './weeks';

const OF_EVERY_ROOM = { first: 'owner', visibility: 'unlisted' } as const;

/** A caller's "now" has passed by the time that it arrives. */
const LEEWAY_MS = MINUTE_MS;

type Check = [field: string, fault: Fault, isAtFault: boolean];
type Row = Prisma.TournamentCreateManyInput;

/** The terms of a new tournament whose organiser says no more than they must. */
export function defaultTerms({ name, format, game }: NewTournament, creator: User, now: number): Terms {
  const { isTimed, hasRounds, hasSeries } = FORMATS[format];
  const { clock, startsInMinutes, minutes, rounds, restSeconds, gamesPerPair } = DEFAULT_TERMS;
  return {
    ...{ name, format, game, clock, description: '', options: {}, rated: true },
    ...{ visibility: 'public', guests: false, weekly: null },
    admits: creator.kind === 'bot' ? 'bots' : 'people',
    startsAt: new Date(now + startsInMinutes * MINUTE_MS).toISOString(),
    minutes: isTimed ? minutes : null,
    ...(hasRounds ? { rounds, restSeconds } : { rounds: null, restSeconds: null }),
    gamesPerPair: hasSeries ? gamesPerPair : null,
  };
}

function settleStart(
  { format, startsAt: before }: Terms,
  { startsAt, startsInMinutes }: TournamentChange,
  now: number,
): Result<string> {
  if (startsAt !== undefined && startsInMinutes !== undefined) return refuseField(['startsAt'], 'twoStarts');
  const field = startsInMinutes === undefined ? 'startsAt' : 'startsInMinutes';
  const at =
    startsInMinutes === undefined ? Date.parse(startsAt ?? before) : now + startsInMinutes * MINUTE_MS;
  if (at === Date.parse(before)) return ok(before);
  if (at < now - LEEWAY_MS) return refuseField([field], 'startInPast');
  if (at <= now && FORMATS[format].leastEntrants > 0) return refuseField([field], 'timeToJoin');
  if (at > now + MOST_DAYS_AHEAD * DAY_MS + LEEWAY_MS) return refuseField([field], 'startTooFar');
  return ok(new Date(Math.max(at, now)).toISOString());
}

function checksOf(terms: Terms): Check[] {
  const { isTimed, hasRounds, hasSeries } = FORMATS[terms.format];
  return [
    ['minutes', 'onlyForArena', !isTimed && terms.minutes !== null],
    ['rounds', 'onlyForSwiss', !hasRounds && terms.rounds !== null],
    ['restSeconds', 'onlyForSwiss', !hasRounds && terms.restSeconds !== null],
    ['gamesPerPair', 'onlyForRoundRobin', !hasSeries && terms.gamesPerPair !== null],
    ['clock', 'daysInArena', isTimed && terms.clock?.daysPerMove !== undefined],
    ['guests', 'guestsInPublic', terms.guests && terms.visibility === 'public'],
    ['weekly', 'timeZone', terms.weekly !== null && !isTimeZone(terms.weekly.timeZone)],
  ];
}

export function changedTerms(before: Terms, change: TournamentChange, now: number): Result<Terms> {
  const startsAt = settleStart(before, change, now);
  if (!startsAt.ok) return startsAt;
  const asked = { ...before, ...change };
  const settings = parse(settingsSchema, {
    ...{ game: asked.game, options: asked.options, rated: asked.rated },
    clock: { ...asked.clock, onTimeout: 'lose' },
  });
  if (!settings.ok) return settings;
  const { options, clock, rated } = settings.value;
  const terms = { ...asked, options, clock, rated, startsAt: startsAt.value };
  const failed = checksOf(terms).find(([, , isAtFault]) => isAtFault);
  return failed ? refuseField([failed[0]], failed[1]) : ok(terms);
}

/** All columns that follow from the terms, but those of the schedule. A private tournament keeps the key that it has. */
export function columnsOf(
  id: string,
  terms: Terms,
  key: string | null = null,
): Omit<Row, 'creatorId' | 'startsAt'> {
  const { name, description, format, admits, minutes, rounds, restSeconds, gamesPerPair } = terms;
  const { game, options, clock, rated } = terms;
  return {
    ...{ id, name, description, format, admits, minutes, rounds, restSeconds, gamesPerPair },
    admitsGuests: terms.guests,
    key: terms.visibility === 'private' ? (key ?? newId()) : null,
    settings: { game, options, clock: { ...clock }, rated, ...OF_EVERY_ROOM, tournamentId: id },
  };
}

export const NOT_WEEKLY = { weeklyZone: null, weeklyFrom: null, repeatsAt: null };

export function scheduleOf(
  { startsAt, weekly }: Pick<Terms, 'startsAt' | 'weekly'>,
  now: number,
  weeklyFrom = new Date(startsAt),
): Pick<Row, 'startsAt' | 'remindAt' | keyof typeof NOT_WEEKLY> {
  const start = Date.parse(startsAt);
  const remindAt = start - REMINDER_MINUTES * MINUTE_MS;
  return {
    startsAt: new Date(start),
    remindAt: remindAt > now ? new Date(remindAt) : null,
    ...(weekly
      ? { weeklyZone: weekly.timeZone, weeklyFrom, repeatsAt: weekAfter(start, weeklyFrom, weekly.timeZone) }
      : NOT_WEEKLY),
  };
}
