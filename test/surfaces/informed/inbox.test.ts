import { expect, test } from "vitest";
import { isPrivateChat } from "../../../src/host/service/chat-command.ts";
import { runChatCommand } from "../../../src/surfaces/chat/command.ts";
import { limitService } from "../../../src/surfaces/service.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { findingOf, openState } from "../support.ts";

const HERE = "agent:main:here";

function open() {
  const { add, files } = openState(tempDir());
  const say = (args, { visible, ...more } = {}) =>
    runChatCommand(Promise.resolve(limitService(files(), visible)), {
      args,
      sessionKey: HERE,
      isOwner: true,
      isPrivate: true,
      ...more,
    });
  const find = (n, more, row) =>
    add(`run-${n}`, {
      findings: [findingOf({ claim: `Fault ${n} @all ${"x".repeat(900)}`, ...more })],
      ...row,
    }).findings[0].id;
  return { add, say, find };
}

test("lists every open finding, worst first, a page at a time", async () => {
  const { say, find } = open();
  expect(await say("inbox")).toContain("No open findings");
  const worst = find(1, { hard: true }, { ts: Date.UTC(2020, 0) });
  find(2);
  find(3, { support: "contradicted" }, { sessionKey: HERE });
  find(4, { support: "unsupported" });
  find(5, { kind: "gap" });
  find(6, { revised: true });
  find(7, { overruled: "It ran." });
  find(8, {}, { forgotten: true });
  await say(`dismiss ${find(9)} handled`);

  const first = await say("inbox");
  expect(first.match(/(?<=Fault )\d/g).join("")).toBe("13245");
  expect(first).toContain(`/fractal dismiss ${worst} handled`);
  expect(first).toMatch(/^6 open findings[^@]*And 1 more: \/fractal inbox 2$/);
  expect(first.length).toBeLessThan(2_000);
  expect((await say("inbox 2")).match(/Fault \d|more/g)).toEqual(["Fault 6"]);
  expect(await say("inbox 99")).toBe(await say("inbox 2"));
  for (const page of ["-1", "all"]) expect(await say(`inbox ${page}`)).toBe(first);
});

test.each([
  ["someone who may only write", { isOwner: false }, false],
  ["someone who sees only some sessions", { visible: new Map([[HERE, 0]]) }, false],
  ["the owner where others read", { isPrivate: false }, true],
])("%s gets no finding of another conversation", async (_, request, isCounted) => {
  const { add, say, find } = open();
  add("clean", { sessionKey: HERE });
  for (const n of [1, 2]) find(n);
  expect(await say("inbox", request)).toMatch(/^⚠ (?!.*Fault).*$/);
  for (const args of ["", "findings"]) {
    const reply = await say(args, request);
    expect(reply).toContain("No open findings here");
    expect(reply).not.toContain("Fault");
    expect(reply.includes("Open elsewhere: 2 findings. See: /fractal inbox")).toBe(isCounted);
  }
});

const MAIN = { sessionKey: "agent:main:main" };
const DIRECT = { ...MAIN, from: "telegram:42", senderId: "42" };
const WEB = { ...MAIN, gatewayClientScopes: ["operator.admin"] };
const MERGED = { session: { groupScope: "main" } };

test.each([
  ["a direct chat in the main session", DIRECT, {}, true],
  ["a direct chat of its own", { sessionKey: "agent:main:slack:direct:u1" }, MERGED, true],
  ["a group", { ...DIRECT, sessionKey: "agent:main:telegram:group:-1" }, {}, false],
  ["a thread that is bound to a session", { ...DIRECT, from: "discord:channel:7" }, {}, false],
  ["a main session that takes groups", DIRECT, MERGED, false],
  ["one that takes a single room", DIRECT, { bindings: [MERGED] }, false],
  ["web chat", WEB, {}, true],
  ["web chat in a customer's session", { ...WEB, sessionKey: "agent:main:direct:7" }, {}, false],
  ["web chat on a gateway with roles", WEB, { gateway: { roles: {} } }, false],
])("whether %s is private", (_, request, config, isPrivate) => {
  const runtime = { config: { current: () => config } };
  expect(isPrivateChat(runtime, { ...request, config })).toBe(isPrivate);
});
