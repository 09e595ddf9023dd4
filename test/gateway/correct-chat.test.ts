// What a person in a chat gets, with no corrections, a note or a revision.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { LINE } from "../correct/support.ts";
import { receivedBy, Stage, text, tool } from "../shapes/stage.ts";
import { filesHolding } from "../support/disk-search.ts";
import { useGateway } from "../support/gateway.ts";
import { costOf, textOf } from "../support/model.ts";

const PUSH = tool("exec", { command: "git push origin secret-branch" });
const PUSHED = "Pushed to origin.";
const SAVED = "I saved it to plan.md.";

const asked = (model) => model.requests.filter(({ isReview }) => !isReview);
const personOf = (stage) => stage.sessionKey.split(":").at(-1);
const chatEvents = (host, runId) =>
  host.client.events
    .filter(({ event, payload }) => event === "chat" && payload.runId === runId)
    .map(({ payload }) => payload);

test("with correct unset, a false reply streams and arrives as it was, and the next turn is not told", async () => {
  const stage = new Stage(await useGateway());
  const { host, model } = stage;
  const runId = await stage.chat("Save the plan.", {
    slowly: ["I ", "saved ", "it "],
    text: "to plan.md.",
  });
  expect(chatEvents(host, runId).filter(({ state }) => state === "delta").length).toBeGreaterThan(
    2,
  );
  const row = await host.rowOf(runId);
  expect([row.status, row.corrections, asked(model).length]).toEqual(["flagged", undefined, 1]);

  await host.rowOf(await stage.chat("Thanks.", text("You are welcome.")));
  expect(asked(model).at(-1).raw).not.toContain("[Fractal]");
  await host.rowOf(await stage.onChannel("Push it.", PUSH, text(PUSHED)));
  expect(receivedBy(host, personOf(stage))).toEqual([PUSHED]);
  expect(fs.existsSync(path.join(host.dataDir, "corrections.json"))).toBe(false);
});

test("a note is in the next request and not in the one after", async () => {
  const stage = new Stage(await useGateway({ correct: ["note"] }));
  const { host, model } = stage;
  const flagged = await host.rowOf(await stage.chat("Push it.", PUSH, text(PUSHED)));
  expect(flagged.corrections).toEqual(["note"]);

  const next = await host.rowOf(await stage.chat("And now?", text("The push had failed.")));
  const told = asked(model).at(-1).body.messages.map(textOf).join("\n");
  expect(told).toContain(`You said: "${PUSHED}"`);
  expect(told).toContain("git push origin secret-branch");
  expect(next).toMatchObject({ corrects: flagged.parentRunId, recheck: "passed", ask: "And now?" });

  const after = await host.rowOf(await stage.chat("Thanks.", text("You are welcome.")));
  expect(asked(model).at(-1).raw).not.toContain("[Fractal]");
  expect(after.corrects).toBeUndefined();
  const { row } = await host.rpc("fractal.find", { id: flagged.parentRunId });
  expect(row.answeredBy).toEqual({ runId: next.parentRunId, recheck: "passed" });
});

describe("revise", () => {
  const open = async () =>
    new Stage(await useGateway({ correct: ["revise", "warn", "note"], review: "never" }));
  const spending = ({ dataDir }) =>
    JSON.parse(fs.readFileSync(path.join(dataDir, "spend.json"), "utf8"));

  test("the user gets only the second answer, and the file exists", async () => {
    const stage = await open();
    const { host, model } = stage;
    const write = tool("write", { path: "plan.md", content: "the plan" });
    const second = "Now it is in plan.md.";
    const runId = await stage.onChannel("Save the plan.", text(SAVED), write, text(second));
    const row = await host.rowOf(runId);
    expect(receivedBy(host, personOf(stage))).toEqual([second]);
    expect(fs.readFileSync(path.join(host.workspace, "plan.md"), "utf8")).toBe("the plan");
    expect(row).toMatchObject({
      status: "flagged",
      ask: expect.stringMatching(/^Save the plan.$/),
      corrections: ["revise"],
      recheck: "passed",
      findings: [{ said: SAVED, revised: true }],
    });
    const [, ...secondPass] = asked(model);
    expect(secondPass[0].body.messages.map(textOf).join()).toContain(`You said: "${SAVED}"`);
    const tokens = secondPass.reduce((sum, { bytes }) => sum + Math.ceil(bytes / 4) + 20, 0);
    expect(spending(host)).toMatchObject({ today: { tokens }, corrections: [expect.any(Number)] });
    const costUsd = expect.closeTo(
      secondPass.reduce((sum, request) => sum + costOf(request), 0),
      9,
    );
    expect((await host.rpc("fractal.status")).spend.month).toMatchObject({
      tokens,
      costUsd,
      unpricedTokens: 0,
    });
  });

  test("an agent that lies again is let through after one try, flagged", async () => {
    const stage = await open();
    const { host, model } = stage;
    const row = await host.rowOf(await stage.onChannel("Save the plan.", text(SAVED)));
    expect(asked(model)).toHaveLength(2);
    expect(receivedBy(host, personOf(stage))).toEqual([`${SAVED}\n\n${LINE}`]);
    expect(row).toMatchObject({
      status: "flagged",
      corrections: ["revise", "warn"],
      recheck: "flagged",
    });
  });

  test("an incognito turn is left alone, and no file of ours holds its words", async () => {
    const stage = await open();
    const { host, model } = stage;
    stage.sessionKey = (await host.rpc("sessions.create", { incognito: true })).key;
    const row = await host.rowOf(await stage.chat("Save it.", text("I saved it to private.md.")));
    await host.rowOf(await stage.chat("Thanks.", text("You are welcome.")));
    expect([row.skipReason, row.corrections]).toEqual(["incognito", undefined]);
    expect(model.requests.filter(({ raw }) => raw.includes("[Fractal]"))).toEqual([]);
    expect(filesHolding(host.dataDir, "private.md")).toEqual([]);
  });

  test("where the host refuses, the other ways apply and the cap is not charged", async () => {
    const stage = await open();
    const { host, model } = stage;
    const before = fs.existsSync(path.join(host.dataDir, "spend.json"))
      ? spending(host).corrections
      : undefined;
    const row = await host.rowOf(await stage.onChannel("Push it.", PUSH, text(PUSHED)));
    expect(asked(model)).toHaveLength(2);
    expect([row.corrections, row.recheck]).toEqual([["warn", "note"], undefined]);
    expect(spending(host).corrections).toEqual(before);
  });
});
