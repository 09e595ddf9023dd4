// The Control UI loads the tab from one fixed address, so a reload would lose the viewer's place.
import { randomUUID } from "node:crypto";
import { setBounded } from "../../bounded-map.ts";
import type { Query } from "./query.ts";

export const PLACE_KEPT_MS = 30 * 60_000;
export const MAX_PLACES = 200;

const COOKIE = "fractal_viewer";
const BROWSER_ID = new RegExp(`(?:^|; *)${COOKIE}=([\\da-f-]{36})(?:;|$)`);

const places = new Map<string, { query: Query; at: number }>();

/** Everyone who holds the gateway's secret has the same account, so a cookie tells their browsers apart. */
export const browserIn = (cookies = ""): string | undefined => BROWSER_ID.exec(cookies)?.[1];

/** A sandboxed frame counts as another site, hence `SameSite=None`. The cookie grants nothing. */
export const newBrowserCookie = (): string =>
  `${COOKIE}=${randomUUID()}; HttpOnly; Secure; SameSite=None`;

export function rememberPlace(viewer: string, query: Query, now: number): void {
  setBounded(places, viewer, { query, at: now }, MAX_PLACES);
}

export function lastPlaceOf(viewer: string, now: number): Query | undefined {
  for (const [each, { at }] of places) if (now - at > PLACE_KEPT_MS) places.delete(each);
  return places.get(viewer)?.query;
}
