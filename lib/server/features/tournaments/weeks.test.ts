import { expect, it } from 'vitest';
import { weekAfter } from './weeks';

it.each([
  ['clocks go forward', 'Europe/Paris', '2027-03-21T18:00', ['2027-03-28T17:00', '2027-04-04T17:00']],
  ['clocks go back', 'America/New_York', '2027-11-01T23:00', ['2027-11-09T00:00', '2027-11-16T00:00']],
  ['its hour is skipped once', 'Europe/Paris', '2027-03-21T01:30', ['2027-03-28T01:30', '2027-04-04T00:30']],
  ['its hour comes twice', 'Europe/Paris', '2027-10-24T00:30', ['2027-10-31T00:30', '2027-11-07T01:30']],
  ['clocks move by half an hour', 'Australia/Lord_Howe', '2027-03-29T08:00', ['2027-04-05T08:30']],
  ['clocks never change', 'Asia/Taipei', '2027-03-21T11:00', ['2027-03-28T11:00']],
])('keeps the local hour where %s', (_, zone, first, later) => {
  const from = new Date(`${first}Z`);
  let at = from;
  for (const expected of later) {
    at = weekAfter(at.getTime(), from, zone);
    expect(at).toEqual(new Date(`${expected}Z`));
    expect(weekAfter(at.getTime() - 1, from, zone)).toEqual(at);
  }
});
