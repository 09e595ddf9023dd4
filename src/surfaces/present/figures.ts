// How every surface writes numbers, money and times.
import { HOUR_MS } from "../../time.ts";
import { dateOf, toWallClock } from "../../calendar.ts";

const numbers = (options: Intl.NumberFormatOptions) => new Intl.NumberFormat("en", options).format;

export const whole = numbers({ maximumFractionDigits: 0 });
export const compact = numbers({ notation: "compact", maximumFractionDigits: 1 });
export const percent = numbers({ style: "percent" });
const cents = numbers({ style: "currency", currency: "USD" });
const fractionsOfCents = numbers({
  style: "currency",
  currency: "USD",
  maximumSignificantDigits: 2,
});

/** One review often costs less than a cent. */
export const dollars = (amount: number): string =>
  amount > 0 && amount < 0.1 ? fractionsOfCents(amount) : cents(amount);

export const count = (value: number, noun: string): string =>
  `${whole(value)} ${noun}${value === 1 ? "" : "s"}`;

export function duration(ms: number): string {
  const seconds = Math.max(0, ms) / 1000;
  if (seconds < 60) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  if (seconds < 3_600) return `${Math.round(seconds / 60)} min`;
  if (seconds < 48 * 3_600) return `${Math.round(seconds / 3_600)} h`;
  return `${Math.round(seconds / 86_400)} days`;
}

/** Of a date such as `2026-01-31`, or of a wall clock's reading. */
function partsOf(time: string | number) {
  const [, day, month, year, clock = ""] = new Date(time).toUTCString().split(" ");
  return { day: `${Number(day)} ${month}`, year, clock: clock.slice(0, 5) };
}

export const shortDay = (date: string): string => partsOf(date).day;
export const longDay = (date: string): string => `${shortDay(date)} ${partsOf(date).year}`;

/** `18:19 PST` */
export const clock = (at: number, timeZone: string): string =>
  new Date(at).toLocaleTimeString("en", {
    timeZone,
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
    timeZoneName: "short",
  });

/** A stored row whose time cannot be read has the time 0. */
const UNKNOWN = "time unknown";

/** `29 Dec 2026, 18:19 PST` */
export const moment = (at: number, timeZone: string): string =>
  at === 0 ? UNKNOWN : `${longDay(dateOf(at, timeZone))}, ${clock(at, timeZone)}`;

/** `29 Dec 18:19`, or in another year `29 Dec 2025`. */
export function shortMoment(at: number, now: number, timeZone: string): string {
  const { day, year, clock } = partsOf(toWallClock(at, timeZone));
  const isThisYear = year === partsOf(toWallClock(now, timeZone)).year;
  return at === 0 ? UNKNOWN : `${day} ${isThisYear ? clock : year}`;
}

export function ago(time: number | string, now: number): string {
  const at = new Date(time).getTime();
  if (at === 0) return UNKNOWN;
  if (Math.abs(now - at) < 60_000) return "just now";
  return at < now ? `${duration(now - at)} ago` : `${duration(at - now)} from now`;
}

/** For a list: an age within the last hour, and otherwise the day, which an age would blur. */
export function when(time: number | string, now: number, timeZone: string): string {
  const at = new Date(time).getTime();
  return Math.abs(now - at) < HOUR_MS ? ago(at, now) : shortMoment(at, now, timeZone);
}
