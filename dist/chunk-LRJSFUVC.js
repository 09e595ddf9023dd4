import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  DAY_MS
} from "./chunk-ECMAI4G2.js";

// src/surfaces/present/figures.ts
var numbers = (options) => new Intl.NumberFormat("en", options).format;
var dates = (options) => new Intl.DateTimeFormat("en-GB", { timeZone: "UTC", ...options }).format;
var QUARTER_MS = 9e5;
var whole = numbers({ maximumFractionDigits: 0 });
var compact = numbers({ notation: "compact", maximumFractionDigits: 1 });
var percent = numbers({ style: "percent" });
var cents = numbers({ style: "currency", currency: "USD" });
var fractionsOfCents = numbers({
  style: "currency",
  currency: "USD",
  maximumSignificantDigits: 2
});
var dollars = (amount) => amount > 0 && amount < 0.1 ? fractionsOfCents(amount) : cents(amount);
var count = (value, noun) => `${whole(value)} ${noun}${value === 1 ? "" : "s"}`;
function duration(ms) {
  const seconds = Math.max(0, ms) / 1e3;
  if (seconds < 60) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  if (seconds < 3600) return `${Math.round(seconds / 60)} min`;
  if (seconds < 48 * 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.round(seconds / 86400)} days`;
}
var startOfDay = (at) => Math.floor(at / DAY_MS) * DAY_MS;
function localStart(unit, now, timeZone) {
  const nameOf = dates({ timeZone, month: "numeric", day: unit === "day" ? "numeric" : void 0 });
  let start = Math.floor(now / QUARTER_MS) * QUARTER_MS;
  for (const step of [DAY_MS, QUARTER_MS])
    while (nameOf(start - step) === nameOf(now)) start -= step;
  return start;
}
var isoDay = (at) => new Date(at).toISOString().slice(0, 10);
var shortDay = dates({ day: "numeric", month: "short" });
var longDay = dates({ day: "numeric", month: "short", year: "numeric" });
var clock = dates({ hour: "2-digit", minute: "2-digit" });
var moment = (at) => at === 0 ? "time unknown" : `${longDay(at)}, ${clock(at)} UTC`;
function ago(time, now) {
  const at = new Date(time).getTime();
  if (at === 0 || at > now + 6e4) return moment(at);
  return now - at < 6e4 ? "just now" : `${duration(now - at)} ago`;
}

export {
  whole,
  compact,
  percent,
  dollars,
  count,
  duration,
  startOfDay,
  localStart,
  isoDay,
  shortDay,
  longDay,
  clock,
  moment,
  ago
};
