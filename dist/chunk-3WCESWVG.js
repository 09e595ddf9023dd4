import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/time.ts
var HOUR_MS = 36e5;
var DAY_MS = 24 * HOUR_MS;
async function unlessLate(ms, work) {
  const late = Promise.withResolvers();
  const timer = setTimeout(() => late.resolve(void 0), Math.max(0, ms));
  if (ms <= 0) late.resolve(void 0);
  return Promise.race([work, late.promise]).finally(() => clearTimeout(timer));
}
async function within(ms, work) {
  const done = await unlessLate(
    ms,
    work.then((value) => ({ value }))
  );
  if (!done) throw new Error(`it took more than ${Math.round(ms)} ms`);
  return done.value;
}

export {
  HOUR_MS,
  DAY_MS,
  unlessLate,
  within
};
