const numbers = (options: Intl.NumberFormatOptions) => new Intl.NumberFormat("en", options).format;
const dates = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat("en-GB", { timeZone: "UTC", ...options }).format;

export const DAY_MS = 86_400_000;

export const whole = numbers({ maximumFractionDigits: 0 });
export const compact = numbers({ notation: "compact", maximumFractionDigits: 1 });
const cents = numbers({ style: "currency", currency: "USD" });
const fractionsOfCents = numbers({
  style: "currency",
  currency: "USD",
  maximumSignificantDigits: 2,
});

/** One review often costs less than a cent. */
export const dollars = (amount: number): string =>
  amount > 0 && amount < 0.1 ? fractionsOfCents(amount) : cents(amount);

export const counted = (count: number, noun: string): string =>
  `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

export const duration = (ms: number): string =>
  ms < 1_000 ? `${whole(ms)} ms` : `${(ms / 1_000).toFixed(1)} s`;

/** Days are UTC, as the daily budget's are. */
export const startOfDay = (at: number): number => Math.floor(at / DAY_MS) * DAY_MS;
export const isoDay = (at: number): string => new Date(at).toISOString().slice(0, 10);
export const shortDay = dates({ day: "numeric", month: "short" });
export const longDay = dates({ day: "numeric", month: "short", year: "numeric" });
export const clock = dates({ hour: "2-digit", minute: "2-digit" });

/** A stored row whose time cannot be read has the time 0. */
export const moment = (at: number): string =>
  at === 0 ? "time unknown" : `${longDay(at)}, ${clock(at)} UTC`;

export function ago(at: number, now: number): string {
  const minutes = Math.floor((now - at) / 60_000);
  if (at === 0) return moment(at);
  if (minutes < -1 || minutes >= 7 * 24 * 60) return longDay(at);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return `${counted(Math.floor(minutes / (24 * 60)), "day")} ago`;
}

/** Rows of the original have no bound on their texts. */
export const clip = (text: string, maxChars: number): string =>
  text.length > maxChars ? `${text.slice(0, maxChars).toWellFormed()}…` : text;
