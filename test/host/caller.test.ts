import { expect, test } from "vitest";
import { commandSeesAll } from "../../src/host/service/caller.ts";

const WRITE = ["operator.write"];
const auth = { mode: "token", token: "secret" };

test.each([
  ["a channel's owner", { auth, roles: {} }, undefined, true],
  ["an admin", { auth, roles: {} }, ["operator.admin"], true],
  ["anyone, with neither roles nor names", { auth }, WRITE, true],
  ["anyone, with roles", { auth, roles: {} }, WRITE, false],
  ["a client with no scopes, with roles", { auth, roles: {} }, [], false],
  ["anyone, with names from a proxy", { auth: { mode: "trusted-proxy" } }, WRITE, false],
  ["anyone, with names from Tailscale", { auth, tailscale: { mode: "serve" } }, WRITE, false],
])("whether /fractal shows every session to %s", (_who, gateway, scopes, expected) => {
  expect(commandSeesAll({ config: { current: () => ({ gateway }) } }, scopes)).toBe(expected);
});
