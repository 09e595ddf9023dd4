import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

/** Polls until `probe` returns something truthy, and returns that. */
export async function until(what, probe, timeoutMs = 90_000) {
  for (const end = Date.now() + timeoutMs; Date.now() < end;) {
    const began = Date.now();
    const value = await probe();
    if (value) return value;
    // A probe that asks the gateway takes time from the work that it waits for.
    await sleep(Math.min(100, 15 + 8 * (Date.now() - began)));
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
