// The plugin adds nothing to any conversation, and a lane leaves nothing on disk.
import { expect, test } from "vitest";
import { filesHolding } from "../support/disk-search.ts";
import { useGateway } from "../support/gateway.ts";

const MAIN = "agent:main:main";

test("after a review, the main session's whole request is as with the plugin off or absent", async () => {
  const { host, model } = await useGateway({ enabled: false }, { hasMemory: true });
  async function nextRequest(play) {
    await host.turn("Catch up.", MAIN);
    await host.rpc("sessions.reset", { key: MAIN });
    await play("About a diagnosis.");
    const runId = await host.turn("What is new?", MAIN);
    const { raw } = model.requests.findLast(
      (sent) => !sent.isReview && sent.raw.includes("What is new?"),
    );
    const timeless = raw
      .replace(/[0-9a-f]{8}-[0-9a-f-]{27}/g, "ID")
      .replace(/\d\d:\d\d(?::\d\d(?:\.\d+)?)?/g, "TIME");
    return { runId, body: JSON.parse(timeless) };
  }
  expect(await host.rpc("fractal.status")).toMatchObject({ enabled: false, problems: [] });
  const off = await nextRequest((ask) => host.turn(ask));
  await host.reloadPlugin({}, { enabled: false });
  const absent = await nextRequest((ask) => host.turn(ask));
  await host.reloadPlugin();
  const on = await nextRequest(async (ask) =>
    expect(await host.review(ask)).toMatchObject({ status: "clean", reviewer: "lane" }),
  );
  expect(on.body).toEqual(absent.body);
  expect(off.body).toEqual(absent.body);
  await host.rowOf(on.runId);
  expect([off, absent, on].map(({ runId }) => host.rows(runId).length)).toEqual([0, 0, 1]);
});

test("no lane has left a session, and a lane's digest is in no file", async () => {
  const { host, model } = await useGateway({}, { hasMemory: true });
  const row = await host.review("kumquat-marker");
  expect(row).toMatchObject({ status: "clean", reviewer: "lane" });
  await host.idle();
  expect(await host.laneSessions()).toEqual([]);
  const digest = "⟦ask⟧ kumquat-marker";
  expect(model.reviews(digest)).toHaveLength(1);
  expect(filesHolding(host.home, digest)).toEqual([]);
  expect(filesHolding(host.home, "kumquat-marker")).not.toEqual([]);
});
