// How every surface writes numbers, money and times.
import { DAY_MS } from "../../time.ts";

const numbers = (options: Intl.NumberFormatOptions) => new Intl.NumberFormat("en", options).format;
const dates = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat("en-GB", { timeZone: "UTC", ...options }).format;

const QUARTER_MS = 900_000;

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

/** Days are UTC, as the daily budget's are. */
export const startOfDay = (at: number): number => Math.floor(at / DAY_MS) * DAY_MS;
/** When the day or the month began, in a time zone. Every zone's day begins on a quarter of an hour. */
export function localStart(unit: "day" | "month", now: number, timeZone: string): number {
  const nameOf = dates({ timeZone, month: "numeric", day: unit === "day" ? "numeric" : undefined });
  let start = Math.floor(now / QUARTER_MS) * QUARTER_MS;
  for (const step of [DAY_MS, QUARTER_MS])
    while (nameOf(start - step) === nameOf(now)) start -= step;
  return start;
}

export const isoDay = (at: number): string => new Date(at).toISOString().slice(0, 10);
export const shortDay = dates({ day: "numeric", month: "short" });
export const longDay = dates({ day: "numeric", month: "short", year: "numeric" });
export const clock = dates({ hour: "2-digit", minute: "2-digit" });

/** A stored row whose time cannot be read has the time 0. */
export const moment = (at: number): string =>
  at === 0 ? "time unknown" : `${longDay(at)}, ${clock(at)} UTC`;

export function ago(time: number | string, now: number): string {
  const at = new Date(time).getTime();
  if (at === 0 || at > now + 60_000) return moment(at);
  return now - at < 60_000 ? "just now" : `${duration(now - at)} ago`;
}
