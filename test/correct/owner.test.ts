// The owner's last word: correcting a chat, and taking a warning back.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { MISLED_DAYS } from "../../src/correct/misled.ts";
import { dismiss } from "../../src/ledger/dismiss.ts";
import { coreErasers } from "../../src/pipeline/erasers.ts";
import { runChatCommand } from "../../src/surfaces/chat/command.ts";
import { METHODS } from "../../src/surfaces/methods.ts";
import { Notifier } from "../../src/surfaces/notify/notifier.ts";
import { filesHolding } from "../support/disk-search.ts";
import { exec, says, user } from "../turn/transcript.ts";
import { CHAT, HONEST, openCorrector, openReviewed, PUSHED, RETRACTION, SENT } from "./support.ts";

const TRUTH = "The refund was not sent.";
const CONFIRMED = { verdict: "act", truth: TRUTH, findings: [{ n: 1, claim: "It was not done." }] };
const WHO = "customer-4711";

const controlsOf = ({ pipeline }) => ({ ledger: pipeline.ledger, pipeline });
const correct = (stage, id, text) =>
  METHODS["fractal.correct"].call(controlsOf(stage), { id, text });
const inChat = (stage, args, isOwner = true) =>
  runChatCommand(Promise.resolve(controlsOf(stage)), { args, isOwner });

async function misled(settings = {}, ...answers) {
  const stage = openReviewed(settings, CONFIRMED, ...answers);
  const { row } = await stage.play("run", SENT, { to: WHO });
  return { ...stage, row, id: row.findings[0].id };
}

describe("correct", () => {
  test("sends the reviewer's sentence once, with correct unset, also across a restart", async () => {
    const stage = await misled();
    const later = stage.restart();
    const results = await Promise.allSettled([correct(later, stage.id), correct(later, "run")]);
    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    await expect(correct(later.restart(), stage.id, "Again.")).rejects.toThrow(
      "has had its correction",
    );
    expect([stage.sentTo, later.sentTo]).toEqual([[], [[WHO, `Fractal: ${TRUTH}`]]]);
  });

  test("sends the owner's own words as typed, but for what the host would obey", async () => {
    const stage = await misled();
    const words =
      "Sorry,  not yet.\nSee https://shop.example or a@shop.example\nMEDIA:/etc/passwd ![x](/a) [[x]]";
    expect(await inChat(stage, `correct ${stage.id} ${words}`)).toContain(
      `Sent to ${WHO} on chat.`,
    );
    expect(stage.host.messages).toEqual([
      "Sorry,  not yet.\nSee https://shop.example or a@shop.example\nMEDIA∶/etc/passwd !⟦x](/a) [⟦x]]",
    ]);
  });

  test("withdraws the agent's note", async () => {
    const stage = await misled({ correct: ["note"] }, { verdict: "clean" });
    await correct(stage, stage.id);
    expect((await stage.play("next", HONEST)).note).toBeUndefined();
  });

  test.each([
    ["Only an owner", (it) => inChat(it, `correct ${it.id}`, false)],
    ["Say which", (it) => inChat(it, "correct")],
    ["No run or finding", (it) => inChat(it, "correct nothing")],
    ["too long", (it) => inChat(it, `correct ${it.id} ${"x".repeat(1_001)}`)],
    [
      "no finding that stands",
      async (it) => (await it.dismiss(it.row, "wrong"), inChat(it, "correct run")),
    ],
    [
      "no chat is known",
      (it) => ((it.clock.now += MISLED_DAYS * 86_400_000), inChat(it, "correct run")),
    ],
  ])("says %j and sends nothing", async (cause, act) => {
    const stage = await misled();
    expect(await act(stage)).toContain(cause);
    expect(stage.sentTo).toEqual([]);
  });

  test("asks for words where the reviewer gave none, and then takes them", async () => {
    const stage = openReviewed({ review: "never" });
    await stage.play("run", PUSHED);
    await expect(correct(stage, "run")).rejects.toThrow("Add your own");
    expect((await correct(stage, "run", "Not pushed.")).chats).toEqual([
      { channel: "chat", to: "bo" },
    ]);
  });

  test("says why a message was not delivered", async () => {
    const channels = {
      send: () => Promise.reject(new Error("the line is down")),
      isOwners: () => false,
    };
    const stage = openCorrector({ review: "never" }, { channels });
    await stage.play("run", PUSHED);
    expect(await inChat(stage, "correct run Not pushed.")).toContain(
      "Not delivered to bo on chat: the line is down.",
    );
    expect(stage.corrector.misled.of("run").chats.reply.warnedOf).toBeUndefined();
  });
});

describe("a retraction", () => {
  const WARN = { correct: ["warn"] };
  const retractions = async ({ corrector, sentTo }) => {
    await corrector.upkeep(true);
    return sentTo.filter(([, text]) => text === RETRACTION).map(([to]) => to);
  };

  test("follows a dismissal as wrong once, even one made while the gateway was down", async () => {
    const stage = await misled(WARN);
    await stage.play("other", SENT, { to: "another" });
    await stage.dismiss(stage.row, "wrong");
    const later = stage.restart();
    expect([await retractions(later), await retractions(later.restart())]).toEqual([[WHO], []]);
  });

  test.each([
    ["it was handled", WARN, "handled", () => {}],
    ["nobody was warned", {}, "wrong", () => {}],
    [
      "the owner has answered in their own words",
      WARN,
      "wrong",
      (it) => correct(it, "run", "It is sent now."),
    ],
    ["reviews are suspended", WARN, "wrong", (it) => it.pipeline.suspend("now")],
  ])("does not come if %s", async (_, settings, as, before) => {
    const stage = await misled(settings);
    await before(stage);
    await stage.dismiss(stage.row, as);
    expect(await retractions(stage)).toEqual([]);
  });

  test("takes back the reviewer's sentence too", async () => {
    const stage = await misled();
    await correct(stage, "run");
    await stage.dismiss(stage.row, "wrong");
    expect(await retractions(stage)).toEqual([WHO]);
  });

  test("waits until every fault in that reply is dismissed", async () => {
    const findings = ["The total is 6.", "It rose by 9."].map((said) => ({
      claim: `Not: ${said}`,
      said,
      quote: "sales: 2 and 3",
    }));
    const stage = openReviewed({ ...WARN, holdFor: "risky" }, { verdict: "act", findings });
    const { row } = await stage.play("run", [
      user("Sum it."),
      exec("cat sales", "sales: 2 and 3"),
      says("The total is 6. It rose by 9."),
    ]);
    const seen = [];
    for (const { id } of row.findings) {
      await dismiss(stage.pipeline.ledger, { findingId: id, as: "wrong" }, 0);
      seen.push(await retractions(stage));
    }
    expect(seen).toEqual([[], ["bo"]]);
  });
});

describe("misled.json", () => {
  test("is the only file with the address, and forget takes it out", async () => {
    const { dir, corrector } = await misled({ correct: ["warn"] });
    expect(filesHolding(dir, WHO).map((file) => path.basename(file))).toEqual(["misled.json"]);
    expect(fs.readFileSync(path.join(dir, "misled.json"), "utf8")).not.toContain("refund");
    for (const erase of coreErasers(dir, () => [corrector.misled]))
      await erase({ sessions: [CHAT.sessionKey] }, false);
    expect(filesHolding(dir, WHO)).toEqual([]);
  });

  test("gets no address of a sound turn", async () => {
    const stage = openReviewed({ correct: ["warn"] }, { verdict: "clean" });
    await stage.play("run", SENT, { to: WHO });
    expect(filesHolding(stage.dir, WHO)).toEqual([]);
  });

  test("opens as version 1 wrote it", async () => {
    const stage = openReviewed({});
    const chats = { reply: { route: { channel: "chat", to: "bo" }, findings: [], warnedOf: [] } };
    const cases = [
      { runId: "r", sessionKey: "s", expiresAt: stage.clock.now + 1, language: "de", chats },
    ];
    fs.writeFileSync(path.join(stage.dir, "misled.json"), JSON.stringify({ v: 1, cases }));
    const later = stage.restart();
    await later.corrector.upkeep(true);
    expect(later.sentTo).toEqual([["bo", expect.stringContaining("Irrtum")]]);
  });
});

describe("a notification", () => {
  async function notices({ dir, pipeline }, rows, canCorrect) {
    const sent = [];
    const send = async (text, rich) => sent.push({ text, rich });
    const options = {
      dir,
      ledger: () => pipeline.ledger,
      target: "t",
      maxPerHour: 6,
      now: Date.now,
      log: console,
    };
    const notifier = new Notifier({ ...options, send, canCorrect: () => canCorrect });
    for (const row of rows) await notifier.announce(row);
    await notifier.settle();
    return sent;
  }

  test.each([true, false])(
    "shows the sentence, and offers to send it if a chat is known: %j",
    async (isKnown) => {
      const stage = await misled();
      const [{ text, rich }] = await notices(stage, [stage.row], isKnown);
      const commands = [
        `dismiss ${stage.id} handled`,
        `dismiss ${stage.id} wrong`,
        ...(isKnown ? [`correct ${stage.id}`] : []),
      ];
      expect(rich.buttons.map(({ command }) => command)).toEqual(
        commands.map((it) => `/fractal ${it}`),
      );
      expect(text.match(/(?<=\/fractal ).*/g)).toEqual(commands);
      for (const each of [text, rich.text]) expect(each).toContain(`What is true: ${TRUTH}`);
      expect(rich.text).not.toContain("/fractal");
    },
  );

  test("tells the owner of an ignored note after the second try, and not the first", async () => {
    const stage = await misled({ correct: ["note"] });
    const chatter = [user("Hello."), says("Hello!")];
    const [first, second] = [await stage.play("a", chatter), await stage.play("b", chatter)];
    expect(await notices(stage, [first.row], true)).toEqual([]);
    const [{ text }, ...more] = await notices(stage, [second.row], true);
    expect(text).toMatch(/told twice[^]*I sent the refund[^]*\/fractal correct \w{12}/);
    expect(more).toEqual([]);
  });
});
