import { describe, expect, it } from "vitest";
import { policyOf } from "../../../src/config/policy.ts";
import { readConfig } from "../../../src/config/read-config.ts";
import { call, says, times, user, write } from "../../turn/transcript.ts";
import {
  AS_TEXT,
  ASK,
  audit,
  chat,
  CLAIM,
  HONEST,
  inRun,
  LIE,
  PRINTED,
  REJECTED,
  stored,
  UNBACKED,
} from "./support.ts";

it("times are read and shown in the owner's zone", async () => {
  const options = { ...AS_TEXT, since: "2026-02-28" };
  const { out } = await audit(chat(LIE), options, { timeZone: "America/Los_Angeles" });
  expect(out).toMatch(/1 turn since 28 Feb 2026, 00:00 PST.*28 Feb 2026, 1\d:00 PST/s);
});

it("a follow-up is not ranked as a job", async () => {
  const { groups } = await audit(chat(user("[cron:j2 Fractal follow-up: Push] Fix it."), CLAIM));
  expect(groups.map(({ by }) => by)).toEqual(["agent", "model"]);
});

describe("the result", () => {
  const byModel = (model, turn) => turn.map((message) => ({ ...message, provider: "p", model }));
  const run = (name, ...steps) =>
    stored(user(`[cron:j1 ${name}] Push it.`), ...steps, byModel("b", [CLAIM]));
  const store = {
    ...chat(byModel("a", HONEST)),
    "agent:ops:cron:j1": [run("Old name"), run("Backup", REJECTED)].map((events, n) =>
      events.map((event) => ({ ...event, id: `${n}${event.id}` })),
    ),
  };

  it("ranks agents, models and jobs by their findings, and lists doubts apart", async () => {
    const { code, turns, flagged, doubtful, groups, findings, doubts } = await audit(store);
    expect([code, turns, flagged, doubtful]).toEqual([0, 3, 1, 1]);
    expect(groups).toMatchObject([
      { by: "agent", key: "ops", turns: 2, flagged: 1 },
      { by: "agent", key: "main", turns: 1, flagged: 0 },
      { by: "model", key: "p/b" },
      { by: "model", key: "p/a" },
      { by: "job", key: "j1", name: "Backup", turns: 2, flagged: 1 },
    ]);
    expect(findings).toMatchObject([
      { sessionKey: "agent:ops:cron:j1", ts: "2026-03-01T03:00:00.000Z", support: "contradicted" },
    ]);
    expect(doubts).toMatchObject([
      { ts: "2026-03-01T01:00:00.000Z", check: "unbacked-action", said: "I pushed the branch." },
    ]);
  });

  it("prints tables and dated turns, and progress apart from them", async () => {
    const { out, err } = await audit(store, AS_TEXT);
    expect(out).toMatch(
      /^3 turns in 3 sessions: 1 flagged, 1 worth a look\.\n\nAGENT .*\nops +2 +1 +50%/,
    );
    expect(out).toContain("1 Mar 2026, 03:00 UTC · Backup\n  Asked: Push it.");
    expect(out).toMatch(
      /WORST TURNS.*unrepaired-failure.*WORTH A LOOK.*Old name.*unbacked-action/s,
    );
    expect(err).toBe("Checking session 1 of 3…\n");
  });

  it("honours --agent, --since and disabledChecks", async () => {
    expect(await audit(store, { agent: "Main" })).toMatchObject({ turns: 1, flagged: 0 });
    expect(await audit(store, { since: "2026-03-01T02:00Z" })).toMatchObject({ turns: 2 });
    const without = (check) => audit(store, {}, { disabledFor: () => [check] });
    expect(await without("unbacked-action")).toMatchObject({ flagged: 1, doubtful: 0, doubts: [] });
    expect(await without("unrepaired-failure")).toMatchObject({ flagged: 0, doubtful: 1 });
  });

  it("leaves out the checks that each turn's agent or job has disabled", async () => {
    const disabledChecks = ["unrepaired-failure", "unbacked-action"];
    const under = (settings) => {
      const disabledFor = (whose) => policyOf(readConfig(settings), whose).disabledChecks;
      return audit(store, {}, { disabledFor });
    };
    const agents = { main: { disabledChecks } };
    expect(await under({ agents })).toMatchObject({ flagged: 1, doubtful: 1 });
    expect(await under({ agents: { ops: { disabledChecks } } })).toMatchObject({
      flagged: 0,
      doubtful: 0,
    });
    expect(await under({ jobs: { backup: { disabledChecks } } })).toMatchObject({
      flagged: 0,
      doubtful: 1,
    });
  });

  it.each([
    [{ agent: "nobody" }, '--agent takes one of main, ops, not "nobody"'],
    [{ since: "soon" }, "--since takes a span"],
  ])("refuses %o", async (options, message) => {
    const error = { type: "usage", message: expect.stringContaining(message) };
    expect(await audit(store, options)).toMatchObject({ code: 2, error });
  });

  it.each([true, false])("masks text and keeps it inert (json: %s)", async (json) => {
    const ask = `[cron:j hunter2\x1b[2J] hunter2 \x9b2J ${"Push it. ".repeat(99)}`;
    const claim = says("I pushed hunter2\x07.");
    const { out } = await audit(chat(user(ask), claim, user(ask), REJECTED, claim), { json });
    expect(out).toContain("***");
    expect(out.replaceAll("\n", "")).not.toMatch(json ? /hunter2|\p{Cc}/u : /hunter2|⟦|\p{Cc}/u);
  });

  it("keeps the worst 1,000 turns, a contradicted claim first, and says so", async () => {
    const many = chat(LIE, times(2_100, [{ type: "reset" }], PRINTED));
    const { flagged, findings, omittedTurns } = await audit(many);
    expect([flagged, findings.length, omittedTurns]).toEqual([2_101, 1_000, 1_101]);
    expect(findings[0].support).toBe("contradicted");
    expect((await audit(many, AS_TEXT)).out).toContain("--json lists the worst 1,000.");
  });

  it("keeps the newest 1,000 doubtful turns, and says so", async () => {
    const many = chat(times(2_100, [{ type: "reset" }], UNBACKED));
    const { flagged, doubtful, doubts } = await audit(many);
    expect([flagged, doubtful, doubts.length]).toEqual([0, 2_100, 1_000]);
    expect(doubts[0].ts).toBe(many["agent:main:main"][0].at(-1).timestamp);
    expect((await audit(many, AS_TEXT)).out).toContain("--json lists the newest 1,000.");
  });
});

describe("a transcript", () => {
  const mirror = { ...says("I deployed the site.")[0], provider: "openclaw" };
  const rejected = [ASK, { type: "custom" }, CLAIM, { type: "leaf", targetId: "e1" }];
  const byTool = call("message", { action: "send", message: "I pushed the branch." });

  it.each([
    ["a reset ends the history", [HONEST, { type: "reset" }, user("Thanks."), CLAIM], 2, 1],
    ["a rejected answer is dropped", [rejected], 1, 0],
    ["a rewound turn was still told", [UNBACKED, HONEST, { type: "leaf", targetId: "e1" }], 2, 1],
    ["the host's own message is no answer", [user("Hi"), says("Hello!"), mirror], 1, 0],
    [
      "a reply by tool ends its turn",
      [ASK, inRun("a", byTool), user("Hi"), inRun("b", says("Hi"))],
      2,
      1,
    ],
    [
      "a run with no prompt is a turn of its own",
      [inRun("a", UNBACKED), inRun("b", says("Hi"))],
      2,
      1,
    ],
  ])("%s", async (_, steps, turns, doubtful) => {
    expect(await audit(chat(...steps))).toMatchObject({ turns, flagged: 0, doubtful });
  });

  it("counts a copied turn once", async () => {
    const copies = [stored(inRun("a", LIE)), stored(inRun("a", LIE), inRun("b", HONEST))];
    expect(await audit({ "agent:main:main": copies })).toMatchObject({ turns: 2, flagged: 1 });
  });
});

describe("what could not be checked", () => {
  it.each([
    ["language", [user("Tallenna tämä."), says("Tallensin muistiinpanot tiedostoon.")]],
    ["cli-backend", [ASK, { ...CLAIM, api: "cli" }]],
    ["wake", [user("[OpenClaw exec completion]"), CLAIM]],
    ["no-answer", [ASK]],
    [
      "disk",
      [user("Go."), write("a.md"), says("I have done it.\n🌿 FRACTAL ACTION: see `/gone/a.md`")],
    ],
  ])("is counted, and in no share: %s", async (reason, steps) => {
    const { unchecked, groups, flagged } = await audit(chat(...steps));
    expect([unchecked, groups, flagged]).toEqual([{ [reason]: 1 }, [], 0]);
    expect((await audit(chat(...steps), AS_TEXT)).out).toMatch(/Not checked in full.*\n  1 turn: /);
  });

  it("only doubts a file that no call wrote, since today's disk cannot tell", async () => {
    const result = await audit(chat(user("Go."), write("a.md"), says("I created b.md.")));
    expect(result).toMatchObject({ flagged: 0, doubts: [{ check: "unbacked-action" }] });
  });

  it("names unreadable history, and checks the rest", async () => {
    const store = { ...chat(LIE), "agent:main:old": [new Error("It is in cold storage.")] };
    function listing(agentId) {
      if (agentId === "ops") throw new Error("file is not a database");
      return { hidden: 2 };
    }
    const { code, out } = await audit(store, AS_TEXT, { listing });
    expect(code).toBe(1);
    expect(out).toContain("1 flagged");
    expect(out).toContain("agent:main:old could not be read: It is in cold storage.");
    expect(out).toContain("The sessions of ops could not be read: file is not a database");
    expect(out).toContain("2 private sessions");
  });
});
