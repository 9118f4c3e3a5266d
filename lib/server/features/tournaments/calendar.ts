import ical, { ICalAlarmType, ICalEventStatus } from 'ical-generator';
import { HOUR_MS, MINUTE_MS } from '../../../match/durations';
import { REMINDER_MINUTES } from '../../../protocol/tournament-terms';
import { linkTo } from './access';
import type { TournamentRecord } from './record';

/** Only an arena's end is known. */
const USUAL_MS = HOUR_MS;

export interface CalendarFile {
  name: string;
  type: string;
  pieces: string[];
}

/** One event, in UTC. Opened again after a change, it replaces the earlier one, for its id stays and its sequence rises. */
export function calendarOf(tournament: TournamentRecord, site: URL, now: number): CalendarFile {
  const { id, name, description, startsAt, minutes, status, acts } = tournament;
  const url = new URL(linkTo(tournament), site).href;
  const calendar = ical({ prodId: { company: 'Parlor', product: 'Tournaments' } });
  calendar.createEvent({
    id: `${id}@parlor`,
    sequence: acts,
    stamp: new Date(now),
    start: new Date(startsAt),
    end: new Date(Date.parse(startsAt) + (minutes === null ? USUAL_MS : minutes * MINUTE_MS)),
    summary: name,
    description: `${description}\n\n${url}`.trim(),
    url,
    status: status === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    alarms: [{ type: ICalAlarmType.display, trigger: REMINDER_MINUTES * 60 }],
  });
  return { name: `${name}.ics`, type: 'text/calendar; charset=utf-8', pieces: [calendar.toString()] };
}
