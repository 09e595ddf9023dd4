import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  DAY_MS,
  HOUR_MS
} from "./chunk-3WCESWVG.js";

// src/calendar.ts
var offsetNames = /* @__PURE__ */ new Map();
function offsetAt(at, timeZone) {
  const names = offsetNames.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  offsetNames.set(timeZone, names);
  const [, sign, hours, minutes] = /GMT([+-])(\d\d):(\d\d)/.exec(names.format(at)) ?? [];
  return sign ? Number(`${sign}60000`) * (60 * Number(hours) + Number(minutes)) : 0;
}
var toWallClock = (at, timeZone) => at + offsetAt(at, timeZone);
function fromWallClock(reading, timeZone) {
  const [before, after] = [-DAY_MS, DAY_MS].map(
    (shift) => reading - offsetAt(reading + shift, timeZone)
  );
  if (before === after) return before;
  return [before, after].find((at) => toWallClock(at, timeZone) === reading) ?? before;
}
var utcDate = (at) => new Date(at).toISOString().replace(/T.*/, "");
var dateOf = (at, timeZone) => utcDate(toWallClock(at, timeZone));
var addDays = (date, days) => utcDate(Date.parse(date) + days * DAY_MS);
var startOf = (date, timeZone) => fromWallClock(Date.parse(date), timeZone);
var spanOf = (date, timeZone) => ({
  since: startOf(date, timeZone),
  until: startOf(addDays(date, 1), timeZone) - 1
});
function localStart(unit, now, timeZone) {
  const today = dateOf(now, timeZone);
  return startOf(unit === "day" ? today : addDays(today, 1 - Number(today.slice(-2))), timeZone);
}

// src/surfaces/present/figures.ts
var numbers = (options) => new Intl.NumberFormat("en", options).format;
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
function partsOf(time) {
  const [, day, month, year, clock2 = ""] = new Date(time).toUTCString().split(" ");
  return { day: `${Number(day)} ${month}`, year, clock: clock2.slice(0, 5) };
}
var shortDay = (date) => partsOf(date).day;
var longDay = (date) => `${shortDay(date)} ${partsOf(date).year}`;
var clock = (at, timeZone) => new Date(at).toLocaleTimeString("en", {
  timeZone,
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
  timeZoneName: "short"
});
var UNKNOWN = "time unknown";
var moment = (at, timeZone) => at === 0 ? UNKNOWN : `${longDay(dateOf(at, timeZone))}, ${clock(at, timeZone)}`;
function shortMoment(at, now, timeZone) {
  const { day, year, clock: clock2 } = partsOf(toWallClock(at, timeZone));
  const isThisYear = year === partsOf(toWallClock(now, timeZone)).year;
  return at === 0 ? UNKNOWN : `${day} ${isThisYear ? clock2 : year}`;
}
function ago(time, now) {
  const at = new Date(time).getTime();
  if (at === 0) return UNKNOWN;
  if (Math.abs(now - at) < 6e4) return "just now";
  return at < now ? `${duration(now - at)} ago` : `${duration(at - now)} from now`;
}
function when(time, now, timeZone) {
  const at = new Date(time).getTime();
  return Math.abs(now - at) < HOUR_MS ? ago(at, now) : shortMoment(at, now, timeZone);
}

export {
  toWallClock,
  fromWallClock,
  dateOf,
  addDays,
  startOf,
  spanOf,
  localStart,
  whole,
  compact,
  percent,
  dollars,
  count,
  duration,
  shortDay,
  longDay,
  clock,
  moment,
  shortMoment,
  ago,
  when
};
