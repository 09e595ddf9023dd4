import { onTestFinished, vi } from "vitest";
import { appendRow } from "../../../src/ledger/files.ts";
import { Notifier } from "../../../src/surfaces/notify/notifier.ts";
import { readStatus } from "../../../src/surfaces/status.ts";
import { captureOf, cleanReview, NOON, openPipeline } from "../../support/pipeline.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { rowOf } from "../support.ts";

export const MINUTE = 60_000;

/** The real pipeline, status and notifier over one directory, on a fake clock. */
export function openGateway(settings = {}, { at = NOON, timeZone = "UTC" } = {}) {
  vi.useFakeTimers({ toFake: ["Date"], now: at });
  onTestFinished(() => void vi.useRealTimers());
  const redact = (text) => text.replaceAll("hunter2", "***");
  let running;
  let runs = 0;
  const gateway = {
    dir: tempDir(),
    sent: [],
    warnings: [],
    hostProblems: [],
    timeZone,
    statusReads: 0,
    /** What the reviewer's provider answers, if it refuses. */
    error: undefined,
    heads: () => gateway.sent.map((text) => text.split("\n")[0]),
    notifier: () => running.notifier,
    spending: () => running.pipeline.spending,

    /** Everything is built anew from the files, with these settings changed. */
    restart(changes = {}) {
      settings = { ...settings, ...changes };
      const { dir } = gateway;
      const { pipeline, config, send } = openPipeline(dir, {
        config: { ...settings, notify: { channel: "chat", to: "owner", ...settings.notify } },
        now: Date.now,
        reviewer: async () =>
          gateway.error ? { reviewer: "lane", error: gateway.error } : cleanReview(),
        onRow: (row) => void notifier.announce(row),
      });
      const { ledger, spending, queue } = pipeline;
      const notifier = new Notifier({
        ...config.notify,
        dir,
        ledger: () => ledger,
        target: config.notify.to,
        now: Date.now,
        log: { warn: (message) => gateway.warnings.push(message) },
        send: async (text) => gateway.sent.push(text),
      });
      function status() {
        const { timeZone, hostProblems } = gateway;
        gateway.statusReads++;
        return readStatus({
          config,
          ledger,
          spending,
          queue,
          timeZone,
          hostProblems,
          missedTurns: 0,
        });
      }
      const service = { config, ledger, status, hostInfo: { timeZone: () => gateway.timeZone } };
      running = { pipeline, send, notifier, service };
    },

    /** Lets time pass, and then does what the service's timer does. */
    async tick(ms = 2_000) {
      vi.setSystemTime(Date.now() + ms);
      await running.service.ledger.refresh();
      await running.notifier.keepInformed(running.service, redact);
    },
    tickAt: (time) => gateway.tick(Date.parse(time) - Date.now()),

    async turn(error = undefined, more = {}) {
      gateway.error = error;
      vi.setSystemTime(Date.now() + 1_000);
      running.send({ ...captureOf(`run-${++runs}`, more), capturedAt: Date.now() });
      await running.pipeline.idle();
      await gateway.tick();
    },

    store(ts, more = {}, id = `run-${++runs}`) {
      const row = rowOf(id, { ts, trigger: "user", ask: "Do it.", ...more });
      appendRow(gateway.dir, row, Date.now());
      return row;
    },
  };
  gateway.restart();
  return gateway;
}
