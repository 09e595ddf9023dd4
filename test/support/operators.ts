// People with roles on a test gateway. The test plays the trusted proxy that names them.
import { randomUUID } from "node:crypto";
import { onTestFinished } from "vitest";
import { connect } from "./client.ts";
import { useGateway } from "./gateway.ts";
import { until } from "./until.ts";

const LIMITED = ["operator.read", "operator.write"];
const SCOPES = { alice: LIMITED, bob: LIMITED, admin: ["operator.admin"] };
const emailOf = (name) => `${name}@example.com`;

/** Edits a host config so that only the admin sees other people's sessions. */
export function addRoles({ gateway }) {
  const role = (others, scopes) => ({ sessions: { others }, agents: "*", scopes });
  gateway.roles = {
    default: "limited",
    definitions: { limited: role("none", LIMITED), admin: role("write", SCOPES.admin) },
  };
  gateway.trustedProxies = ["127.0.0.1"];
  gateway.auth = {
    mode: "trusted-proxy",
    password: gateway.auth.token,
    trustedProxy: { userHeader: "x-forwarded-user", allowLoopback: true },
    identityScopes: Object.fromEntries(
      Object.entries(SCOPES).map(([name, scopes]) => [emailOf(name), scopes]),
    ),
  };
  (gateway.controlUi ??= {}).allowedOrigins = [`http://127.0.0.1:${gateway.port}`];
}

/** Connects as "alice", "bob" or "admin", the way the Control UI does. Always `close()` it. */
export async function signIn(host, name) {
  const origin = `http://127.0.0.1:${host.port}`;
  // The host wants a client address that is not loopback. Nothing is sent to it.
  const headers = { "x-forwarded-user": emailOf(name), "x-forwarded-for": "192.0.2.1" };
  const get = (path, more) => fetch(origin + path, { headers: { ...headers, ...more } });
  const open = () =>
    connect(host.port, undefined, SCOPES[name], {
      headers: { ...headers, origin },
      client: {
        id: "openclaw-control-ui",
        version: "1",
        buildId: "dev",
        platform: "web",
        mode: "ui",
      },
    });

  let client = await open();
  const { id: profileId, role } = (await client.rpc("users.self")).profile;
  if (name === "admin" && role !== "admin" && host.readConfig().gateway.roles) {
    client.close();
    await host.rpc("users.setRole", { profileId, role: "admin" });
    client = await open();
  }

  return {
    ...client,
    profileId,
    /** A GET through the proxy, with no cookie. */
    get,

    /** A GET as the Control UI's tab makes it: with the cookie that the UI is given at its start. */
    async getAsTab(path) {
      const { basePath = "" } = host.readConfig().gateway.controlUi;
      const start = await get(`${basePath}/control-ui-config.json`);
      const cookies = start.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
      if (cookies.length === 0) throw new Error(`No cookie came with status ${start.status}.`);
      return get(path, { cookie: cookies.join("; ") });
    },

    /** Sends a message or a slash command, by default in a new session, and awaits the reply. */
    async say(message, sessionKey = `agent:main:${name}-${randomUUID()}`) {
      const idempotencyKey = randomUUID();
      const { runId } = await client.rpc("chat.send", { sessionKey, message, idempotencyKey });
      const isEnd = ({ event, payload }) =>
        event === "chat" && payload.runId === runId && /final|error|aborted/.test(payload.state);
      const { payload } = await until(`the reply to ${name}`, () => client.events.find(isEnd));
      return { runId, sessionKey, text: payload.message?.content[0]?.text ?? payload.errorMessage };
    },
  };
}

/** Like `useGateway`, with roles. `host` still acts with the shared secret. */
export async function useOperators(settings?, { entry, edit } = {}) {
  const gateway = await useGateway(settings, {
    entry,
    edit(config) {
      addRoles(config);
      edit?.(config);
    },
  });
  const people = {};
  onTestFinished(() => Object.values(people).forEach((person) => person.close()));
  for (const name of Object.keys(SCOPES)) people[name] = await signIn(gateway.host, name);
  return { ...gateway, ...people };
}
