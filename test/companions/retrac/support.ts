import fs from "node:fs";
import path from "node:path";
import { plan } from "../../../src/companions/retrac/plan.ts";
import { Recorder } from "../../../src/companions/retrac/recorder.ts";
import { reflect } from "../../../src/companions/retrac/reflect.ts";
import { Store } from "../../../src/companions/retrac/store.ts";
import { view } from "../../../src/companions/retrac/view.ts";
import { readConfig } from "../../../src/config/read-config.ts";

/** The module over a real directory, with a clock to set and sessions to play. */
export function openResearch(dir, { summarize, redact, ...config } = {}) {
  const clock = { now: Date.UTC(2026, 0, 15, 12) };
  const origins = new Map();
  const research = {
    config: readConfig({ retrac: { compressionStrategy: "rules", ...config } }).retrac,
    store: new Store(dir),
    redact: redact ?? ((text) => text.replaceAll("hunter2", "***")),
    now: () => clock.now,
    warn() {},
    originOf: (sessionKey) => origins.get(sessionKey) ?? {},
  };
  const recorder = new Recorder(research);
  function session(sessionKey) {
    const caller = { sessionKey, workspaceDir: "/work" };
    return {
      sessionKey,
      plan: (params = {}) => plan(research, caller, params, summarize),
      reflect: (params = {}) => reflect(research, caller, params, summarize),
      view: (params = {}) => view(research, caller, params),
      context: () => recorder.context(sessionKey),
      /** Makes a tool call, and returns its warning. */
      call(name, args, more) {
        const read = () => ({ name, args, outcome: "ok", result: "RAW output", ...more });
        const warning = recorder.warning(sessionKey, read);
        recorder.record(caller, read);
        return warning;
      },
      spawn(label, { isHookLate = false, cwd } = {}) {
        const child = `${sessionKey}/${label}`;
        origins.set(child, { parentKey: sessionKey, createdAt: clock.now, label, cwd });
        if (!isHookLate) recorder.spawned(child, sessionKey);
        return session(child);
      },
      end(answer = "", outcome = "ok") {
        recorder.report(caller, () => answer);
        recorder.ended(sessionKey, outcome);
      },
    };
  }
  return { session, lead: session("lead"), recorder, clock, dir };
}

/** Every file under a directory, with its text. */
export const filesIn = (dir) =>
  Object.fromEntries(
    fs
      .readdirSync(dir, { recursive: true })
      .filter((name) => fs.statSync(path.join(dir, name)).isFile())
      .map((name) => [name, fs.readFileSync(path.join(dir, name), "utf8")]),
  );
