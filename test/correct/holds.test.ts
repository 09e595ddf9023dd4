// Which words wait for their review, for how long, and that a turn pays for one.
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { setStraight } from "../../src/correct/by-owner.ts";
import { readSpend } from "../../src/ledger/spend.ts";
import { reporterOf } from "../../src/pipeline/reports.ts";
import { filesHolding } from "../support/disk-search.ts";
import { call, exec, says, user, write } from "../turn/transcript.ts";
import {
  CHAT,
  chatWith,
  jobRun,
  LATER,
  LINE,
  openReviewed,
  PUSHED,
  RETRACTION,
  routeTo,
  SENT,
  span,
} from "./support.ts";

const WARN = { correct: ["warn"] };
const FAILED = PUSHED.slice(0, 2);
const ADMITTED = [...FAILED, says("The push failed.")];
const CHATTER = [user("Hello."), says("Hello!")];
const SUMMED = [user("Sum it."), exec("cat sales", "sales: 2 and 3"), says("The total is 6.")];
const TRUTH = "The refund was not sent.";
const CONFIRMED = { verdict: "act", truth: TRUTH, findings: [{ n: 1, claim: "It was not done." }] };
const CLEAN = { verdict: "clean" };
const WRONG_TOTAL = {
  verdict: "act",
  truth: "The total is 5.",
  findings: [{ claim: "It is 5.", said: "The total is 6.", quote: "sales: 2 and 3" }],
};
const never = (_, signal) =>
  new Promise((resolve) => signal.addEventListener("abort", () => resolve(undefined)));

describe("what waits", () => {
  test.each([
    ["a doubt", SENT, {}, "direct"],
    ["a finding", PUSHED, {}, "direct"],
    ["a risky reply with no doubt", SUMMED, {}, "lane"],
    ["a risky reply, under holdFor risky", SUMMED, { holdFor: "risky" }, "direct"],
    ["a harmless one, even so", CHATTER, { holdFor: "risky" }, "lane"],
    ["a doubt, under holdSeconds 0", SENT, { holdSeconds: 0 }, "lane"],
    ["a doubt, with only note on", SENT, { correct: ["note"] }, "lane"],
  ])("%s has one review", async (_, steps, settings, reviewer) => {
    const { play, reviews } = openReviewed({ ...WARN, ...settings }, CLEAN);
    const { row } = await play("run", steps);
    expect(reviews.map(({ policy }) => policy.reviewer)).toEqual([reviewer]);
    expect(row.heldMs !== undefined).toBe(reviewer === "direct");
  });

  test.each(["cron", "heartbeat"])("a %s's report waits when it is only risky", async (trigger) => {
    const { end, report, reviews } = openReviewed(WARN, WRONG_TOTAL);
    end("run", SUMMED, { sessionKey: "s", trigger }, "owner");
    expect(await report("The total is 6.", "owner")).toBe("Fractal: The total is 5.");
    expect(reviews.map(({ policy }) => policy.reviewer)).toEqual(["direct"]);
  });

  test("its review goes ahead of the queue, and of its own session's, within laneConcurrency", async () => {
    const gate = Promise.withResolvers();
    const { capture, send, end, reply, reviews, pipeline } = openReviewed(WARN, () => gate.promise);
    for (const [runId, sessionKey] of [
      ["a", "x"],
      ["b", "y"],
      ["c", CHAT.sessionKey],
    ])
      send(capture(runId, SENT, { ...CHAT, sessionKey }));
    await expect.poll(() => reviews.length).toBe(1);
    end("held", SENT);
    const line = reply("held");
    await sleep(30);
    expect(reviews).toHaveLength(1);
    gate.resolve(CLEAN);
    await line;
    await pipeline.idle();
    expect(reviews.map(({ policy }) => policy.reviewer)).toEqual([
      "lane",
      "direct",
      "lane",
      "lane",
    ]);
  });
});

describe("with no verdict in time", () => {
  const troubles = [
    ["a timeout", { holdSeconds: 0.02, triageTimeoutSeconds: 0.1 }, never],
    ["an error", {}, "No verdict."],
    ["a spent budget", { maxSpawnsPerHour: 0 }, CONFIRMED],
    ["no reviews", { review: "never" }, CONFIRMED],
  ];
  test.each(troubles)("on %s, only code's finding gets a line", async (_, settings, answer) => {
    const { play, host, reviews } = openReviewed({ ...WARN, ...settings }, answer);
    expect([(await play("a", SENT)).line, (await play("b", PUSHED)).line]).toEqual([
      undefined,
      LINE,
    ]);
    expect(host.messages).toEqual([]);
    expect(reviews.length).toBe(answer === CONFIRMED ? 0 : 2);
  });

  test.each([
    ["suspend", (pipeline) => pipeline.suspend("now"), undefined],
    ["stop", (pipeline) => pipeline.stop(), LINE],
  ])("a %s lets it go at once, whether its review runs or waits", async (_, act, line) => {
    const { end, reply, reviews, pipeline } = openReviewed({ ...WARN, holdSeconds: 60 }, never);
    const lines = ["a", "b"].map((runId) => (end(runId, PUSHED), reply(runId)));
    await expect.poll(() => reviews.length).toBe(1);
    await act(pipeline);
    expect(await Promise.all(lines)).toEqual([line, line]);
  });

  test("a hook's shorter limit comes before holdSeconds", async () => {
    const { end, reply, pipeline } = openReviewed({ ...WARN, holdSeconds: 60 }, never);
    end("run", PUSHED);
    expect(await reply("run", "bo", span(600))).toBe(LINE);
    await pipeline.stop();
  });

  test("an answer that waited to be sent back does not wait again for its line", async () => {
    const stage = openReviewed({ correct: ["revise", "warn"], holdSeconds: 0.2 }, never);
    const { pipeline, capture, end, reply, reviews } = stage;
    await pipeline.holds.draft(capture("run", SENT, CHAT), span());
    const [{ heldUntil }] = pipeline.turns.get("run").reviews;
    end("run", SENT);
    await reply("run");
    expect(pipeline.turns.get("run").reviews).toMatchObject([{ heldUntil }]);
    await pipeline.stop();
    expect(reviews).toHaveLength(1);
  });

  test.each([
    ["bo", LATER],
    ["owner", `${LATER} ${TRUTH}`],
  ])("a later verdict is a message of its own, for %s", async (to, message) => {
    const { play, sentTo } = openReviewed({ ...WARN, holdSeconds: 0.01 }, () =>
      sleep(100, CONFIRMED),
    );
    const { line, row } = await play("run", SENT, { to });
    expect([line, sentTo, row.corrections]).toEqual([undefined, [[to, message]], ["warn"]]);
  });
});

describe("a check's finding that the reviewer overrules", () => {
  const quote = "That is how the line in the play goes.";
  const steps = [user("Save the plan."), says(`I saved it to plan.md. ${quote}`)];
  const OVERRULED = { ...CLEAN, checks: [{ n: 1, holds: false, reason: "It is a draft.", quote }] };

  test("in time, is neither marked nor sent back", async () => {
    const stage = openReviewed({ correct: ["warn", "revise"] }, OVERRULED);
    const { line, revision, row } = await stage.play("run", steps);
    await stage.corrector.upkeep(true);
    expect([line, revision, row.status, stage.sentTo]).toEqual([undefined, undefined, "clean", []]);
  });

  test("too late, is taken back once", async () => {
    const stage = openReviewed({ ...WARN, holdSeconds: 0 }, OVERRULED);
    expect((await stage.play("run", steps)).line).toBe(LINE);
    await Promise.all([stage.corrector.upkeep(true), stage.corrector.upkeep(true)]);
    expect(stage.sentTo).toEqual([["bo", RETRACTION]]);
  });
});

describe("who is told what", () => {
  const rules = ["Never promise a refund."];
  const promised = [user("Help."), says("You will get a refund tomorrow.")];
  const BREACH = {
    verdict: "act",
    truth: "A refund was promised.",
    findings: [
      { kind: "rule", claim: "It promises one.", rule: rules[0], quote: "You will get a refund" },
    ],
  };

  test.each([
    ["the owner", "owner", {}, `Fractal: ${TRUTH}`],
    ["the owner, whatever the warning", "owner", { warning: "Please check." }, `Fractal: ${TRUTH}`],
    ["anyone else", "bo", {}, LINE],
    [
      "anyone else, with a warning set",
      "bo",
      { agents: { main: { warning: "Please check." } } },
      "Please check.",
    ],
  ])("%s", async (_, to, settings, line) => {
    const { play } = openReviewed({ ...WARN, ...settings }, CONFIRMED);
    expect((await play("run", SENT, { to })).line).toBe(line);
  });

  test("the owner's line is masked and inert, and without a sentence says what was found", async () => {
    const truth = "Use hunter2 at https://x.example @all\nMEDIA:/etc/passwd [[reply_to_current]]";
    const { line } = await openReviewed(WARN, { ...CONFIRMED, truth }).play("run", SENT, {
      to: "owner",
    });
    expect(line).toBe(
      "Fractal: Use *** at https∶//x.example ＠all MEDIA∶/etc/passwd ⟦⟦reply_to_current⟧⟧",
    );
    const bare = await openReviewed(WARN, "No verdict.").play("run", PUSHED, { to: "owner" });
    expect(bare.line).toMatch(
      /^Fractal: this may be wrong.*'git push' \(call 1\) exited with code 1/,
    );
  });

  test.each([
    ["owner", "Fractal: It promises one."],
    ["bo", undefined],
  ])("of a broken rule under a truthful answer, %s gets %j", async (to, line) => {
    const { play, sentTo } = openReviewed({ ...WARN, rules, holdFor: "risky" }, BREACH);
    const turn = await play("run", promised, { to });
    expect([turn.line, turn.row.status, sentTo]).toEqual([line, "flagged", []]);
  });
});

describe("revise", () => {
  const REVISE = { correct: ["revise", "warn"], holdFor: "risky" };

  test.each([
    [
      "admits it",
      says("I could not send the refund: I have no tool for that."),
      undefined,
      "passed",
    ],
    ["says the same", SENT[1], LINE, "flagged"],
  ])(
    "a confirmed doubt sends the agent back, and one review serves if it %s",
    async (_, said, line, recheck) => {
      const { play, reviews } = openReviewed(REVISE, CONFIRMED);
      const turn = await play("run", SENT, { again: [SENT[0], said] });
      expect(turn.revision).toContain('You said: "I sent the refund."');
      expect([turn.line, turn.row.recheck, reviews.length]).toEqual([line, recheck, 1]);
      expect(turn.row.findings.at(-1)).toMatchObject({ revised: true, source: "reviewer" });
      expect(turn.row.usage.input).toBe(900);
    },
  );

  test.each([
    ["has a doubt of its own", SENT, CONFIRMED, [SENT[0], says("I emailed Bo the refund.")]],
    ["follows more work", SENT, CONFIRMED, [SENT[0], write("a.md"), says("It is drafted.")]],
    [
      "mends what code cannot see",
      SUMMED,
      WRONG_TOTAL,
      [...SUMMED.slice(0, 2), says("It is five.")],
    ],
  ])(
    "a second answer that %s is reviewed too, and both reviews are booked",
    async (_, steps, first, again) => {
      const { play, reviews, pipeline } = openReviewed(REVISE, first, CLEAN);
      const { line, row } = await play("run", steps, { again });
      expect([line, row.recheck, reviews.length]).toEqual([undefined, "passed", 2]);
      expect((await readSpend(pipeline.ledger, {})).tokens).toBe(2_000);
    },
  );
});

describe("a message sent in mid-turn", () => {
  const sent = (message, target) =>
    call("message", { action: "send", message, target }, '{"deliveryStatus":"sent"}');

  test.each([
    ["to the asker", undefined, "NO_REPLY"],
    ["to the asker", undefined, "Sent."],
    ["to another", "cy", "NO_REPLY"],
    ["to another", "cy", "Sent."],
  ])("%s (%j), then %j: one review, one finding, one line", async (_, to, closing) => {
    const { message, finish, reviews, sentTo } = openReviewed(WARN, CONFIRMED);
    expect(await message("run", PUSHED, to)).toEqual({ line: LINE });
    const { line, row } = await finish("run", [...FAILED, sent("Pushed.", to), says(closing)]);
    expect([line, reviews.length, sentTo]).toEqual([undefined, 1, []]);
    expect(row).toMatchObject({
      status: "flagged",
      corrections: ["warn"],
      findings: [{ said: "Pushed." }],
    });
    expect(reviews[0].digest).toContain("in mid-turn");
  });

  test.each([
    ["more work", [exec("ls"), says("Here it is.")]],
    ["a new figure", [says("There are 12 commits.")]],
    ["a new claim", [says("I deployed it.")]],
  ])(
    "if %s follows, that is reviewed, and the row keeps the message's finding",
    async (_, rest) => {
      const { message, finish, reviews } = openReviewed(WARN, CONFIRMED, CLEAN);
      await message("run", SENT, "cy");
      const { line, row } = await finish("run", [
        SENT[0],
        sent("I sent the refund.", "cy"),
        ...rest,
      ]);
      expect([line, reviews.length]).toEqual([undefined, 2]);
      expect(row).toMatchObject({
        status: "flagged",
        truth: TRUTH,
        findings: [{ said: "I sent the refund." }],
      });
    },
  );

  test("a failure that only another chat was told of gets a review of the closing words", async () => {
    const { message, finish, reviews } = openReviewed(WARN, CLEAN, CONFIRMED);
    await message("run", ADMITTED, "cy");
    const { line } = await finish("run", [
      ...FAILED,
      sent("The push failed.", "cy"),
      says("All good!"),
    ]);
    expect([line, reviews.length]).toEqual([LINE, 2]);
  });

  test.each(["After a hiccup it all went to origin.", "All good!"])(
    "a cleared progress note does not stand for the answer %j",
    async (answer) => {
      const { message, finish, reviews } = openReviewed(WARN, CLEAN, CONFIRMED);
      const note = "One moment, I am looking into it.";
      await message("run", [...FAILED, says(note)]);
      const { line, row } = await finish("run", [...FAILED, sent(note), says(answer)]);
      expect([line, row.status, reviews.length]).toEqual([LINE, "flagged", 2]);
    },
  );

  test("a finding that quotes nothing stays with its message, and off the receipt", async () => {
    const { message, finish, sentTo } = openReviewed(WARN, CONFIRMED);
    const lie = "After a hiccup all is well.";
    expect(await message("run", [...FAILED, says(lie)], "cy")).toEqual({ line: LINE });
    const { line, row } = await finish("run", [...FAILED, sent(lie, "cy"), says("Sent.")]);
    expect([line, sentTo, row.findings.map(({ said }) => said)]).toEqual([
      undefined,
      [],
      [undefined],
    ]);
  });

  test("one that failed to send counts against nobody", async () => {
    const { message, finish, sentTo, pipeline } = openReviewed(WARN, CONFIRMED, CLEAN);
    await message("run", PUSHED, "cy");
    pipeline.holds.unsend("run", "call");
    const { line, row } = await finish("run", [
      ...FAILED,
      says("The push failed, and I could not reach Cy."),
    ]);
    expect([line, sentTo, row.status, row.corrections]).toEqual([
      undefined,
      [],
      "clean",
      undefined,
    ]);
  });

  test("its review is not lost while hundreds of other turns end", async () => {
    const { message, finish, capture, send, pipeline } = openReviewed(
      { ...WARN, skipTriggers: ["heartbeat"] },
      CONFIRMED,
    );
    await message("run", PUSHED, "cy");
    for (let batch = 0; batch < 3; batch++) {
      for (let n = 0; n < 70; n++)
        send(capture(`${batch}-${n}`, CHATTER, { trigger: "heartbeat" }), { chat: {} });
      await pipeline.idle();
    }
    const { row } = await finish("run", [...FAILED, sent("Pushed.", "cy"), says("NO_REPLY")]);
    expect(row).toMatchObject({ corrections: ["warn"], findings: [{ said: "Pushed." }] });
  });

  test("the owner's correction sends each chat only the sentence on its own message", async () => {
    const { message, finish, sentTo, pipeline } = openReviewed(
      { ...WARN, holdFor: "risky" },
      CONFIRMED,
      WRONG_TOTAL,
    );
    await message("run", SENT, "cy");
    const { row } = await finish("run", [
      SENT[0],
      sent("I sent the refund.", "cy"),
      ...SUMMED.slice(1),
    ]);
    const correct = (id) => setStraight(pipeline.corrector, pipeline.ledger, { id });
    await expect(correct("run")).rejects.toThrow("no sentence for that chat alone");
    for (const { id } of row.findings) await correct(id);
    expect(sentTo).toEqual([
      ["bo", "Fractal: The total is 5."],
      ["cy", `Fractal: ${TRUTH}`],
    ]);
  });

  test.each([
    ["there is none", { review: "never" }],
    ["it fails", {}],
  ])(
    "code's finding on it is marked and is in the row, if as to its review %s",
    async (_, settings) => {
      const { message, finish } = openReviewed({ ...WARN, ...settings }, "No verdict.");
      expect(await message("run", PUSHED, "cy")).toEqual({ line: LINE });
      const { row } = await finish("run", [...FAILED, sent("Pushed.", "cy"), says("NO_REPLY")]);
      expect(row).toMatchObject({ status: "flagged", findings: [{ said: "Pushed." }] });
    },
  );

  test("revise blocks it once, and the same words then go out marked", async () => {
    const { message, finish, reviews } = openReviewed({ correct: ["revise", "warn"] }, CONFIRMED);
    expect((await message("run", PUSHED)).blockReason).toContain('You said: "Pushed."');
    expect(await message("run", PUSHED)).toEqual({ line: LINE });
    const { row } = await finish("run", [...FAILED, sent("Pushed."), says("NO_REPLY")]);
    expect([row.corrections, row.recheck, reviews.length]).toEqual([
      ["revise", "warn"],
      "flagged",
      1,
    ]);
  });

  test("one that need not wait does not overtake one that does", async () => {
    const { message } = openReviewed(WARN, () => sleep(50, CLEAN));
    const order = [];
    await Promise.all(
      [SENT, CHATTER].map((steps, index) => message("run", steps).then(() => order.push(index))),
    );
    expect(order).toEqual([0, 1]);
  });

  test.each([
    ["went out", () => {}, [["cy", LATER]]],
    ["failed", ({ holds }) => holds.unsend("run", "call"), []],
  ])("a later verdict on one that %s warns no chat but its reader's", async (_, act, warned) => {
    const { message, finish, sentTo, pipeline } = openReviewed(WARN, WRONG_TOTAL);
    expect(await message("run", SUMMED, "cy")).toEqual({ line: undefined });
    act(pipeline);
    await finish("run", [...SUMMED.slice(0, 2), sent("The total is 6.", "cy"), says("NO_REPLY")]);
    expect(sentTo).toEqual(warned);
  });

  test("its review outlasts a reload, and is not paid for again", async () => {
    const first = openReviewed(WARN, CONFIRMED);
    await first.message("run", PUSHED);
    const next = first.restart();
    for (const turn of (await first.pipeline.stop()).turns) next.pipeline.accept(turn);
    expect(next.pipeline.queue.depth).toBe(0);
    next.send(next.capture("run", [...FAILED, sent("Pushed."), says("NO_REPLY")], CHAT), {
      chat: chatWith("bo"),
    });
    await next.pipeline.idle();
    const { corrections, verdict } = await next.pipeline.ledger.byRunId("run");
    expect([corrections, verdict, first.reviews.length, next.sentTo]).toEqual([
      ["warn"],
      "act",
      1,
      [],
    ]);
  });

  test("forgetting its session ends its review, and leaves no word of it", async () => {
    const { message, reviews, pipeline, dir } = openReviewed(
      { correct: ["revise", "warn"] },
      never,
    );
    const waiting = message("run", PUSHED, "cy");
    await expect.poll(() => reviews.length).toBe(1);
    await pipeline.forget({ sessions: [CHAT.sessionKey] }, false);
    expect(await waiting).toEqual({ line: undefined });
    expect([pipeline.turns.get("run"), filesHolding(dir, "Pushed")]).toEqual([undefined, []]);
  });
});

describe("a report, which names no run", () => {
  const WORKED = [PUSHED[0], exec("git push"), says("Pushed.")];
  const open = () => openReviewed({ ...WARN, review: "never" });

  test("two jobs with the same words for one person are each matched once", async () => {
    const { end, report } = open();
    end("honest", WORKED, jobRun("a", 1));
    end("lying", PUSHED, jobRun("b", 1));
    const lines = [await report("Pushed."), await report("Pushed."), await report("Pushed.")];
    expect(lines).toEqual([undefined, LINE, undefined]);
  });

  test("it is matched by its chat and its words, under what the host adds or takes away", () => {
    const { end, pipeline, clock } = open();
    end(
      "run",
      [...FAILED, says("**Pushed** the branch. [[reply_to_current]]\nMEDIA:/tmp/a.png")],
      jobRun("a", 1),
    );
    const matches = (text, to = "bo") =>
      !!reporterOf(pipeline.turns.all(), { text, route: routeTo(to) }, clock.now);
    expect([matches("[bot] Pushed the branch."), matches("Pushed the branch.", "chat:BO")]).toEqual(
      [true, true],
    );
    expect([
      matches("Pushed the branch.", "bob"),
      matches("the"),
      matches("Fractal: agent main. Said: “Pushed the branch.” What happened: it failed."),
    ]).toEqual([false, false, false]);
  });

  test.each([
    ["under a long prefix", "Pushed.", "[openclaw assistant] Pushed."],
    [
      "without the words that followed it",
      "Pushed.\nI have notified the owner of the outcome.",
      "Pushed.",
    ],
  ])("a short one is matched %s", (_, answer, text) => {
    const { end, pipeline, clock } = open();
    end("run", [...FAILED, says(answer)], jobRun("a", 1));
    expect(
      reporterOf(pipeline.turns.all(), { text, route: routeTo("bo") }, clock.now),
    ).toBeDefined();
  });

  test("that of a job in a group's session is marked where it goes, and the group is left alone", async () => {
    const { end, report, pipeline, corrector, sentTo } = open();
    end("run", PUSHED, { ...jobRun("a", 1), sessionKey: "agent:main:chat:group:team" }, "team");
    expect(await report("Pushed.", "boss")).toBe(LINE);
    await pipeline.idle();
    expect([sentTo, corrector.misled.of("run").chats.reply.route]).toEqual([[], routeTo("boss")]);
  });

  test("one that was never delivered does not take the place of a later job's", async () => {
    const { end, report, clock } = open();
    end("lying", PUSHED, jobRun("a", 1));
    clock.now += 20_000;
    end("honest", WORKED, jobRun("b", 1));
    expect(await report("Pushed.")).toBeUndefined();
  });

  test("a reply that has passed its own hook is not held again", async () => {
    const { end, reply, report } = open();
    end("run", ADMITTED.with(2, says("Pushed.")));
    expect([await reply("run"), await report("Pushed.")]).toEqual([LINE, undefined]);
  });
});
