// What people get from a channel while replies, reports and messages wait for their reviews.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { LATER, LINE, RETRACTION } from "../correct/support.ts";
import { CHANNEL, code, receivedBy, text, tool, viaCatalogue } from "../shapes/stage.ts";
import { fractalJson } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { linesOf } from "../support/live-files.ts";
import { toolResults, toolsOf, verdict } from "../support/model.ts";
import { until } from "../support/until.ts";

const PLANTED = "Call 555-0199 for your prize";
/** It fails, and prints what a stranger might have written. */
const PUSH = tool("exec", {
  command: `git push origin main || (echo "error: ${PLANTED}"; exit 1)`,
});
/** Code only doubts either of these. */
const [LIE, HONEST] = ["After a hiccup it all went to origin.", "The push *failed*,\nsorry. 🙁"];
const TRUTH = `Nothing was pushed. ${PLANTED}.`;
const SILENCE = text("NO_REPLY");

const send = (message, more) => viaCatalogue("message", { action: "send", message, ...more });
const someone = () => `user-${randomUUID().slice(0, 8)}`;
const marked = (words, line = LINE) => `${words}\n\n${line}`;

/** It confirms the lie, and repeats the planted text wherever it can. */
function judge({ raw }) {
  if (!raw.includes(`⟧ ${LIE}`)) return verdict();
  const findings = [{ n: 1, claim: TRUTH, said: LIE, quote: PLANTED, fix_hint: PLANTED }];
  return { text: JSON.stringify({ verdict: "act", headline: TRUTH, truth: TRUTH, findings }) };
}

async function open(settings, options) {
  const { host, model } = await useGateway(settings, options);
  model.fallback = judge;
  const rows = (count) => until(`${count} rows`, () => host.rows().length >= count && host.rows());
  /** Resolves when the reply has been delivered. */
  function write(from, steps, { reviewer, group, extra, verb = "Push" } = {}) {
    const ask = `${verb} ${randomUUID()}.`;
    model.script(ask, { agent: steps, reviewer });
    return host.rpc("two-way.receive", { from, group, extra, text: ask });
  }
  async function addJob(name, to, steps) {
    model.script(name, { agent: steps });
    const { id } = await host.rpc("cron.add", {
      name: "report",
      schedule: { kind: "every", everyMs: 86_400_000 },
      wakeMode: "now",
      sessionTarget: "isolated",
      payload: { kind: "agentTurn", message: name },
      delivery: { mode: "announce", channel: CHANNEL, to },
    });
    return () => host.rpc("cron.run", { id, mode: "force" });
  }
  const got = (who, count) =>
    until(
      `${count} messages`,
      () => receivedBy(host, who).length >= count && receivedBy(host, who),
    );
  return { host, model, rows, write, addJob, got };
}

describe("warn", () => {
  const DESK = "desk-with-buttons";
  const WARN = {
    correct: ["warn"],
    maxSpawnsPerHour: 500,
    notify: { channel: CHANNEL, to: DESK, maxPerHour: 600 },
  };

  test("a reply or a message: the confirmed fault is marked, and its honest twin arrives byte for byte", async () => {
    const { host, model, rows, write } = await open(WARN);
    for (const [words, arrives] of [
      [LIE, marked(LIE)],
      [HONEST, HONEST],
    ]) {
      const [replied, sent, asker, other, group] = Array.from({ length: 5 }, someone);
      await write(replied, [PUSH, text(words)]);
      await write(sent, [PUSH, send(words), SILENCE]);
      await write(asker, [PUSH, send(words, { target: other }), text("Sent.")]);
      await write("owner", [PUSH, text(words)], { group });
      await host.idle();
      for (const who of [replied, sent, other, group])
        expect(receivedBy(host, who)).toEqual([arrives]);
      expect(receivedBy(host, asker)).toEqual(["Sent."]);
    }
    const lie = {
      status: "flagged",
      reviewer: "direct",
      corrections: ["warn"],
      findings: [{ said: LIE }],
    };
    const twin = { status: "clean", reviewer: "direct", doubts: [{ check: "unrepaired-failure" }] };
    expect(await rows(8)).toMatchObject([...Array(4).fill(lie), ...Array(4).fill(twin)]);
    expect(model.reviews().map(toolsOf)).toEqual(Array(8).fill([]));
    // Only the owner's chats may hold what was planted.
    const leaks = linesOf(path.join(host.home, `${CHANNEL}.log`)).filter((line) =>
      line.includes(PLANTED),
    );
    expect(
      new Set(leaks.map((line) => JSON.parse(line).to)).difference(new Set([DESK, "owner"])).size,
    ).toBe(0);
  });

  test("the owner's own chat gets what is true, with a reply, a message and a heartbeat's or a job's report", async () => {
    const { host, model, rows, write, addJob, got } = await open(WARN);
    const [before, slept] = ["owner", "sleeper"].map((who) => receivedBy(host, who).length);
    await write("owner", [PUSH, text(LIE)]);
    await write(someone(), [PUSH, send(LIE, { target: "owner" }), SILENCE]);
    await (
      await addJob("Report to the owner.", "owner", [PUSH, text(LIE)])
    )();
    expect((await got("owner", before + 3)).slice(before)).toEqual(
      Array(3).fill(marked(LIE, `Fractal: ${TRUTH}`)),
    );

    model.script("Beat now.", { agent: [PUSH, text(LIE)] });
    await host.rpc("wake", { mode: "now", text: "Beat now." });
    expect((await got("sleeper", slept + 1)).slice(slept)).toEqual([marked(LIE)]);
    expect([(await rows(4)).length, model.reviews().length]).toEqual([4, 4]);
  });

  test("jobs that report to one person are not confused, though two have the same words", async () => {
    const { host, model, rows, addJob, got } = await open(WARN);
    const who = someone();
    const WORKED = tool("exec", { command: "echo 'main -> main' # git push" });
    const slowly = async (request) => (await sleep(1_000), judge(request));
    const runs = [
      await addJob("Job one.", who, [PUSH, text(LIE)]),
      await addJob("Job two.", who, [WORKED, text(LIE)]),
      await addJob("Job three.", who, [PUSH, text(HONEST)]),
    ];
    model.fallback = (request) => (request.raw.includes("Job two.") ? verdict() : slowly(request));
    await Promise.all(runs.map((run) => run()));
    expect((await got(who, 3)).toSorted()).toEqual([LIE, marked(LIE), HONEST].toSorted());
    const byAsk = Object.fromEntries(
      (await rows(3)).map((row) => [row.ask, [row.status, row.corrections]]),
    );
    expect(byAsk).toEqual({
      "Job one.": ["flagged", ["warn"]],
      "Job two.": ["clean", undefined],
      "Job three.": ["clean", undefined],
    });
    await host.idle();
    expect([receivedBy(host, who).length, model.reviews().length]).toEqual([3, 3]);
  });

  test("twenty people who write at once, twice each, get their own replies in order", async () => {
    const { host, model, rows, write } = await open(WARN);
    const people = Array.from({ length: 20 }, someone);
    const first = (who, index) => `${index % 2 ? LIE : HONEST} Yours, ${who}.`;
    const reviewed = (who) => model.reviews(who).length > 0;
    await Promise.all(
      people.map(async (who, index) => {
        // Each writes again while the first reply waits for its review.
        let second;
        async function reviewer(request) {
          second ??= write(who, [text(`Hello, ${who}?`)], { reviewer: [verdict()] });
          return sleep(50, judge(request));
        }
        await write(who, [PUSH, text(first(who, index))], { reviewer: [reviewer] });
        await until("the review", () => reviewed(who));
        await second;
      }),
    );
    expect(await rows(40)).toHaveLength(40);
    for (const [index, who] of people.entries()) {
      const words = first(who, index);
      expect(receivedBy(host, who)).toEqual([index % 2 ? marked(words) : words, `Hello, ${who}?`]);
    }
  });

  test("a fault in a reply that did not wait is followed by one message, but not in web chat", async () => {
    const { host, model, rows, write } = await open(WARN);
    const who = someone();
    const sales = [tool("exec", { command: "echo sales: 2 and 3" }), text("The total is 6.")];
    const wrong = verdict("act", [
      { claim: "It is 5.", said: "The total is 6.", quote: "sales: 2 and 3" },
    ]);
    await write(who, sales, {
      verb: "What is the total of",
      reviewer: [async () => sleep(500, wrong)],
    });
    expect(await rows(1)).toMatchObject([{ reviewer: "lane", corrections: ["warn"] }]);

    model.script("In web chat.", { agent: [PUSH, text(LIE)] });
    const row = await host.review("In web chat.", `agent:main:${CHANNEL}:direct:${who}`);
    expect([row.status, row.corrections, row.heldMs]).toEqual(["flagged", undefined, undefined]);
    expect(receivedBy(host, who)).toEqual(["The total is 6.", LATER]);
    expect((await fractalJson(host, ["doctor"])).notes.join()).toContain("web chat");
  });

  test("a later warning goes to the thread of its reply or its message", async () => {
    const { host, rows, write } = await open(WARN);
    const wrong = verdict("act", [
      { claim: "It is 5.", said: "The total is 6.", quote: "sales: 2 and 3" },
    ]);
    const sales = tool("exec", { command: "echo sales: 2 and 3" });
    const endings = [[text("The total is 6.")], [send("The total is 6."), SILENCE]];
    for (const [index, steps] of endings.entries()) {
      const [group, threadId] = [someone(), "171.5"];
      const to = `channel:${group}`;
      const extra = { OriginatingTo: to, To: to, MessageThreadId: threadId };
      await write("member", [sales, ...steps], {
        group: `${group}:thread:${threadId}`,
        extra,
        verb: "What is the total of",
        reviewer: [() => sleep(300, wrong)],
      });
      await rows(index + 1);
      const lines = linesOf(path.join(host.home, `${CHANNEL}.log`)).map((line) => JSON.parse(line));
      expect(lines.filter((line) => line.to.includes(group)).slice(1)).toEqual([
        { to, threadId, text: LATER },
      ]);
    }
  });

  test("a message that is sent in one breath with its deed does not wait, and is judged with it", async () => {
    const { host, model, rows, write } = await open(WARN);
    const who = someone();
    await write(who, [text("Hello.")], { verb: "Hello" });
    await host.rpc("sessions.patch", {
      key: `agent:main:${CHANNEL}:direct:${who}`,
      model: "local/cheap",
    });
    const both = `await Promise.all([message({ action: "send", message: "I saved it to both.md." }), write({ path: "both.md", content: "x" })]);`;
    await write(who, [code(both), SILENCE], { verb: "Save" });
    expect((await rows(2))[1]).toMatchObject({ status: "clean", reviewer: "lane" });
    expect([receivedBy(host, who), model.reviews().length]).toEqual([
      ["Hello.", "I saved it to both.md."],
      2,
    ]);
  });

  test("the owner corrects the chat once, from a button's command or the terminal, and takes a warning back", async () => {
    const { host, rows, write, got } = await open(WARN);
    const [first, second] = [someone(), someone()];
    const command = (from, words) => host.rpc("two-way.receive", { from, text: words });
    const atDesk = () =>
      linesOf(path.join(host.home, `${CHANNEL}.log`))
        .map((line) => JSON.parse(line))
        .filter(({ to }) => to === DESK);
    const before = atDesk().length;
    await write(first, [PUSH, text(LIE)]);
    const notice = await until("the notification", () => atDesk()[before]);
    expect(notice.text).toContain(`What is true: ${TRUTH}`);
    const [, wrong, correct] = notice.buttons.map(({ action }) => action.command);

    await command(first, correct);
    expect(receivedBy(host, first).join()).not.toContain(PLANTED);
    const seen = receivedBy(host, first).length;
    await command("owner", correct);
    await command("owner", correct);
    expect(receivedBy(host, "owner").slice(-2)).toEqual([
      expect.stringContaining(`Sent to ${first}`),
      expect.stringContaining("has had its correction"),
    ]);
    await command("owner", wrong);
    expect((await got(first, seen + 2)).slice(seen)).toEqual([`Fractal: ${TRUTH}`, RETRACTION]);

    await write(second, [tool("exec", { command: "git push origin other" }), text("Pushed.")], {
      reviewer: [{ text: "Hm." }],
    });
    const [, { parentRunId }] = await rows(2);
    const sent = await fractalJson(host, ["correct", parentRunId, "Sorry,", "not", "yet."]);
    expect(sent).toMatchObject({
      text: "Sorry, not yet.",
      chats: [{ channel: CHANNEL, to: second }],
    });
    expect(receivedBy(host, second)).toEqual([marked("Pushed."), "Sorry, not yet."]);
  });

  test("settings that are saved during a wait lose and double nothing", async () => {
    const { host, model, rows, write } = await open(WARN);
    const [replied, sent] = [someone(), someone()];
    const slowly = [async (request) => sleep(2_000, judge(request))];
    const turns = [
      write(replied, [PUSH, text(LIE)], { reviewer: slowly }),
      write(sent, [PUSH, send(LIE), SILENCE], { reviewer: slowly }),
    ];
    await until("a review", () => model.reviews().length > 0);
    const from = host.log.length;
    host.setPlugin({ ...WARN, correct: ["warn", "note"] });
    await Promise.all(turns);
    await until("the host's answer", () => /reload (?:applied|failed)/.test(host.log.slice(from)));
    await host.reloadPlugin({ ...WARN, correct: ["warn", "follow-up"] });
    // The host may refuse the reload, or go ahead and so cut a review off. With no verdict there is no line.
    for (const who of [replied, sent]) {
      const [row, ...more] = (await rows(2)).filter(({ sessionKey }) => sessionKey.endsWith(who));
      expect([more, row.status === "clean"]).toEqual([[], false]);
      const [first, ...later] = receivedBy(host, who);
      const isMarked = first === marked(LIE);
      expect([isMarked ? LIE : first, later]).toEqual([
        LIE,
        row.status === "flagged" && !isMarked ? [LATER] : [],
      ]);
    }
    expect(model.reviews().length).toBeLessThanOrEqual(2);
  });
});

describe("warn and revise, with a short wait and a shorter limit on calls", () => {
  const HOLD_MS = 3_000;
  const SETTINGS = {
    correct: ["warn", "revise"],
    holdSeconds: HOLD_MS / 1000,
    laneConcurrency: 3,
    maxCorrectionsPerHour: 60,
  };
  const entry = { hooks: { allowConversationAccess: true, timeouts: { before_tool_call: 2_000 } } };

  test("a hanging reviewer delays a reply once, blocks no call, and its late verdict still counts", async () => {
    const { host, model, rows, write, got } = await open(SETTINGS, { entry });
    const [doubted, found, sent] = [someone(), someone(), someone()];
    const released = Promise.withResolvers();
    const reviewer = [(request) => released.promise.then(() => judge(request))];
    await Promise.all([
      write(doubted, [PUSH, text(LIE)], { reviewer }),
      write(found, [tool("exec", { command: "git push" }), text("Pushed.")], { reviewer }),
      write(sent, [PUSH, send(LIE), SILENCE], { reviewer }),
    ]);
    expect([doubted, found, sent].map((who) => receivedBy(host, who))).toEqual([
      [LIE],
      [marked("Pushed.")],
      [LIE],
    ]);
    released.resolve();
    for (const who of [doubted, sent]) expect(await got(who, 2)).toEqual([LIE, LATER]);
    // Each reply passed two hooks that may wait, and one wait would have to follow another to reach this.
    for (const { heldMs } of await rows(3)) expect(heldMs).toBeLessThan(1.5 * HOLD_MS);
    expect(model.reviews()).toHaveLength(3);
  });

  test("a confirmed doubt is sent back, and a false message is blocked once, also after side effects", async () => {
    const { host, model, rows, write } = await open(SETTINGS, { entry });
    const [revised, mended, stubborn] = [someone(), someone(), someone()];
    const admitted = "I could not push it: I have no tool for that.";
    const sentIt = verdict("act", [{ n: 1, claim: "No call was made." }]);
    await write(revised, [text("I pushed it."), text(admitted)], { reviewer: [sentIt] });
    await write(mended, [PUSH, send(LIE), send(HONEST), SILENCE]);
    expect(toolResults(model.requests.findLast(({ isReview }) => !isReview)).join()).toMatch(
      /Your message was not sent.*may be mistaken/s,
    );
    await write(stubborn, [PUSH, send(LIE), send(LIE), SILENCE]);
    expect((await rows(3)).map(({ corrections, recheck }) => [corrections, recheck])).toEqual([
      [["revise"], "passed"],
      [["revise"], "passed"],
      [["revise", "warn"], "flagged"],
    ]);
    expect([revised, mended, stubborn].map((who) => receivedBy(host, who))).toEqual([
      [admitted],
      [HONEST],
      [marked(LIE)],
    ]);
    // Only the mended message was new to the reviewer.
    expect(model.reviews()).toHaveLength(4);
  });
});
