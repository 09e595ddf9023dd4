import path from "node:path";
import { onTestFinished, vi } from "vitest";
import { emptyTraffic } from "../../../src/companions/proactivity/conversations.ts";
import { Gate } from "../../../src/companions/proactivity/gate.ts";
import { state } from "../../../src/companions/proactivity/state.ts";
import { Store } from "../../../src/companions/proactivity/store.ts";
import { readConfig } from "../../../src/config/read-config.ts";
import { privacyOf } from "../../../src/host/session-keys.ts";
import { tempDir } from "../../support/temp-dir.ts";

export const SECRET = "sk-proj-Zm9vYmFyYmF6cXV4MTIzNDU2Nzg5MGFiY2RlZg";
export const OWNER = { senderIsOwner: true, agentId: "main", sessionKey: "agent:main:main" };

/** The module in a temporary home, on a clock that starts one second before a tick ends. */
export function setUp(settings = {}, core = {}) {
  const home = tempDir();
  vi.stubEnv("HOME", home);
  vi.stubEnv("OPENCLAW_STATE_DIR", home);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2026-03-31T08:30:59Z") });
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  const forgetMemory = () =>
    Object.assign(state, {
      traffic: emptyTraffic(),
      unsettled: new Map(),
      denials: new Map(),
      unstored: new Map(),
      sending: new Set(),
    });
  forgetMemory();
  const config = readConfig({ ...core, proactivity: settings });
  const log = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const gate = new Gate(
    config,
    log,
    (sessionKey) => !!privacyOf({}, config, { sessionKey }).hiddenAs,
  );
  const file = path.join(home, "proactivity.json");
  const store = new Store(file);
  return {
    home,
    file,
    store,
    gate,
    log,
    forgetMemory,
    whole: config,
    config: config.proactivity,
    rows: () => store.read().attempts,
    outcomes: () => store.read().attempts.map((row) => row.governanceOutcome),
    wait: (seconds) => vi.setSystemTime(Date.now() + seconds * 1_000),
    /** Resolves to the denial's reason, if there is one. */
    send: (to, content, { sessionKey, ...event } = {}) =>
      gate.beforeSend({ to, content, ...event }, { channelId: "chat", sessionKey }),
  };
}
