export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** What `work` gives, or undefined if it takes longer. */
export async function unlessLate<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  const late = Promise.withResolvers<undefined>();
  const timer = setTimeout(() => late.resolve(undefined), Math.max(0, ms));
  // With no time left, even one more turn of the event loop may be too late.
  if (ms <= 0) late.resolve(undefined);
  return Promise.race([work, late.promise]).finally(() => clearTimeout(timer));
}

/** Rejects if `work` takes longer. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T> {
  const done = await unlessLate(
    ms,
    work.then((value) => ({ value })),
  );
  if (!done) throw new Error(`it took more than ${Math.round(ms)} ms`);
  return done.value;
}
