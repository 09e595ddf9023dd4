import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

/** Polls until `probe` returns something truthy, and returns that. */
export async function until(what, probe, timeoutMs = 90_000) {
  for (const end = Date.now() + timeoutMs; Date.now() < end; await sleep(25)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
