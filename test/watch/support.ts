import fs from "node:fs";
import path from "node:path";
import { Notifier } from "../../src/surfaces/notify/notifier.ts";
import { LIST_MS } from "../../src/watch/jobs.ts";
import { Watch } from "../../src/watch/watch.ts";
import { CHAT, chatWith, jobRun, openCorrector } from "../correct/support.ts";
import { storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** A scheduler and a list of tasks, shaped as OpenClaw 2026.9.6 gives them. They outlast the plugin's restarts. */
export function fakeHost(workspace = tempDir()) {
  const host = {
    jobs: [],
    events: [],
    tasks: [],
    workspace,
    processId: "first",
    listJobs: async () => structuredClone(host.jobs),
    isScheduling: async () => true,
    takeEvents: () => host.events.splice(0),
    listTasks: async () => host.tasks,
    defaultAgent: () => "main",
    workspaceOf: () => host.workspace,
    isPrivate: () => false,
    isBusy: () => false,
    timeZone: () => "UTC",
  };
  return host;
}

/** The real watch, pipeline and notifier. `notices` lists what the owner is sent. */
export function openWatch(settings = {}, more = {}) {
  const { dir = tempDir(), clock = { now: Date.now() }, host = fakeHost(), notices = [] } = more;
  const announced = [];
  const stage = openCorrector(
    { review: "never", ...settings },
    {
      dir,
      clock,
      ...(more.reviewer && { reviewer: more.reviewer }),
      onAttempt: (turn) => announced.push(watch.promises.attempted(turn)),
      onRow: (row) => (watch.jobs.noteRow(row), announced.push(notifier.announce(row))),
    },
  );
  const { pipeline, config, capture, send, logged } = stage;
  const log = { info() {}, warn: (line) => logged.push(line), error: (line) => logged.push(line) };
  const shared = { dir, now: () => clock.now, log };
  const redact = (text) => text.replaceAll("hunter2", "***");
  const watch = new Watch({ ...shared, redact, config, host, pipeline });
  const notifier = new Notifier({
    ...shared,
    ledger: () => pipeline.ledger,
    target: "desk",
    maxPerHour: 60,
    send: async (text) => notices.push(text),
  });

  /** Lets time pass, and the watch look once. */
  async function tick(ms = LIST_MS) {
    clock.now += ms;
    await watch.tick();
    await Promise.all(announced.splice(0));
    await notifier.settle();
  }

  async function turn(runId, steps, session = CHAT, to = "bo") {
    const chat = to ? chatWith(to) : {};
    send({ ...capture(runId, steps, session), capturedAt: clock.now - 5_000 }, { chat });
    await pipeline.idle();
    await Promise.all(announced.splice(0));
  }

  function addJob(id, more = {}) {
    const job = {
      id,
      name: id,
      enabled: true,
      sessionTarget: "isolated",
      payload: { kind: "agentTurn" },
      schedule: { kind: "every", everyMs: DAY },
      delivery: { mode: "announce", channel: "chat", to: "boss" },
      state: { nextRunAtMs: clock.now + DAY },
      ...more,
    };
    host.jobs.push(job);
    host.events.push({ action: "added", jobId: id });
    return job;
  }

  /** A run of ten seconds that ends in this state. `steps` is its turn, and `during` its other work. */
  async function run(job, state = {}, { steps, during } = {}) {
    const lastRunAtMs = clock.now + 1;
    clock.now += 10_001;
    during?.(lastRunAtMs);
    if (steps) await turn(`run-${lastRunAtMs}`, steps, jobRun(job.id, lastRunAtMs), "boss");
    const usual = {
      lastRunStatus: "ok",
      lastDeliveryStatus: "delivered",
      nextRunAtMs: clock.now + DAY,
    };
    job.state = { lastRunAtMs, lastDurationMs: 10_000, ...usual, ...state };
    host.events.push({ action: "finished", jobId: job.id, job: structuredClone(job) });
    await tick(2_000);
  }

  const outcomes = () =>
    storedRows(dir).filter(({ parentRunId }) => parentRunId.startsWith("outcome:"));
  return {
    ...stage,
    followUps: stage.host.jobs,
    host,
    watch,
    notices,
    tick,
    turn,
    addJob,
    run,
    outcomes,
    checks: () => outcomes().flatMap(({ findings }) => findings.map(({ check }) => check)),
    strip: async (index = 0) => (await watch.overview()).jobs[index].runs.map(({ state }) => state),
    /** Writes a file in the workspace as of that time. */
    write(name, text, at) {
      const file = path.join(host.workspace, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, text);
      fs.utimesSync(file, new Date(at), new Date(at));
    },
    /** As after a kill: nothing is stored on the way out. */
    restart: (changes = {}) =>
      openWatch(settings, { ...more, dir, clock, host: Object.assign(host, changes), notices }),
  };
}
