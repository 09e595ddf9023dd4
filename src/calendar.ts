// The owner's calendar. A date is written `2026-01-31`, and a time is in epoch milliseconds.
import { DAY_MS } from "./time.ts";

const offsetNames = new Map<string, Intl.DateTimeFormat>();

/** How far the zone's clocks are ahead of UTC at a time. */
function offsetAt(at: number, timeZone: string): number {
  const names =
    offsetNames.get(timeZone) ??
    new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  offsetNames.set(timeZone, names);
  const [, sign, hours, minutes] = /GMT([+-])(\d\d):(\d\d)/.exec(names.format(at)) ?? [];
  return sign ? Number(`${sign}60000`) * (60 * Number(hours) + Number(minutes)) : 0;
}

/** What the zone's clocks read at a time, given as the time at which UTC reads the same. */
export const toWallClock = (at: number, timeZone: string): number => at + offsetAt(at, timeZone);

/** The reverse. A reading that comes twice means the first, and one that is skipped moves forward. */
export function fromWallClock(reading: number, timeZone: string): number {
  const [before, after] = [-DAY_MS, DAY_MS].map(
    (shift) => reading - offsetAt(reading + shift, timeZone),
  ) as [number, number];
  if (before === after) return before;
  return [before, after].find((at) => toWallClock(at, timeZone) === reading) ?? before;
}

const utcDate = (at: number): string => new Date(at).toISOString().replace(/T.*/, "");

export const dateOf = (at: number, timeZone: string): string => utcDate(toWallClock(at, timeZone));

export const addDays = (date: string, days: number): string =>
  utcDate(Date.parse(date) + days * DAY_MS);

export const startOf = (date: string, timeZone: string): number =>
  fromWallClock(Date.parse(date), timeZone);

/** A date's first and last millisecond. With daylight saving, they are not always 24 hours apart. */
export const spanOf = (date: string, timeZone: string) => ({
  since: startOf(date, timeZone),
  until: startOf(addDays(date, 1), timeZone) - 1,
});

/** When the day or the month began, in a time zone. */
export function localStart(unit: "day" | "month", now: number, timeZone: string): number {
  const today = dateOf(now, timeZone);
  return startOf(unit === "day" ? today : addDays(today, 1 - Number(today.slice(-2))), timeZone);
}
