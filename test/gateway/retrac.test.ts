import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { tryParseJson } from "../../src/json.ts";
import { useGateway } from "../support/gateway.ts";
import { jsonFilesIn } from "../support/live-files.ts";
import { textOf } from "../support/model.ts";
import { until } from "../support/until.ts";

const PARENT = "agent:main:research";
const FRAME = "⟦Re-TRAC state after round";
const WARNING = "⟦Re-TRAC: repeated call⟧";
const SECRET = "sk-proj-A1b2C3d4E5f6G7h8I9j0K1l2M3n4O5p6";

const site = http.createServer((request, response) => {
  response.writeHead(200, { "content-type": "text/plain" }).end(`RAW-PAGE of ${request.url}`);
});
await once(site.listen(0, "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${site.address().port}`;
afterAll(() => site.close());

/** Steps by the marker in a request's latest ask, since a parent is also shown its children's tasks. */
const scripts = new Map();
const summarizer = { requests: [], reply: undefined };
const asks = (request) => request.body.messages.filter(({ role }) => role === "user").map(textOf);

function answer(request) {
  if (request.raw.includes("You refine the notes of a research task")) {
    summarizer.requests.push(request);
    return summarizer.reply;
  }
  const text = asks(request).join("\n");
  const pattern = text.includes("[Subagent Task]")
    ? /(?<=Do )ASK-[\w-]+/g
    : /(?<=Please )ASK-[\w-]+/g;
  const marker = text.match(pattern)?.at(-1);
  const script = scripts.get(marker);
  // A request with no tools is the host's own, for a session's title.
  if (!script?.steps.length || !request.body.tools) return { text: "Nothing more." };
  script.requests.push(request);
  const step = script.steps.shift();
  return typeof step === "function" ? step(request) : step;
}

let host;

const SETTINGS = { review: "never", retrac: { enabled: true } };

async function useRetrac() {
  const edit = (config) => {
    const ssrfPolicy = { allowedHostnames: ["127.0.0.1"] };
    config.tools = { profile: "coding", web: { fetch: { ssrfPolicy } } };
  };
  const gateway = await useGateway(SETTINGS, { edit });
  ({ host } = gateway);
  gateway.model.fallback = answer;
  fs.rmSync(root(), { recursive: true, force: true });
  for (const name of ["charter", "minutes", "ledger"]) {
    fs.writeFileSync(path.join(host.workspace, `${name}.txt`), `RAW-FILE ${name}`);
  }
}

const call = (id, args = {}) => ({ tool: "tool_call", args: { id, args } });
const read = (file) => ({ tool: "read", args: { path: file } });
const spawn = (label, more = { expectsCompletionMessage: false }) =>
  call("sessions_spawn", { task: `Do ASK-${label}`, label, ...more });

/** Returns the script, whose `results()` are the tool results that the model was sent. */
function script(name, ...steps) {
  const requests = [];
  const results = () =>
    requests.slice(1).map(({ body }) => textOf(body.messages.findLast((m) => m.role === "tool")));
  const entry = {
    steps,
    requests,
    results,
    done: () => until(name, () => steps.length === 0),
  };
  scripts.set(`ASK-${name}`, entry);
  return entry;
}

/** Plays a turn, and returns its script with each catalogue call's own result in `values`. */
async function play(name, sessionKey, ...steps) {
  const turn = script(name, ...steps, { text: "Done." });
  await host.turn(`Please ASK-${name}`, sessionKey);
  await turn.done();
  const values = turn.results().map((text) => tryParseJson(text)?.result?.details ?? text);
  return { ...turn, values };
}

const root = () => path.join(host.state, "retrac-states");
const stored = (...parts) => JSON.parse(fs.readFileSync(path.join(root(), ...parts), "utf8"));
const trajectories = () => jsonFilesIn(path.join(root(), "trajectories")).map(([, value]) => value);
const ended = (label) =>
  until(`${label} to end`, () =>
    trajectories().find((t) => t.label === label && t.status === "ok"),
  );
const snapshot = () => jsonFilesIn(root());

test("a session outside any group, and its child, are not recorded or changed", async () => {
  await useRetrac();
  const child = script("idler", read("charter.txt"), { text: "Read it." });
  const turn = await play(
    "idle",
    "agent:main:outsider",
    read("charter.txt"),
    spawn("idler"),
    call("get_retrac_state"),
  );
  await child.done();
  expect(turn.values[0]).toBe("RAW-FILE charter");
  expect(child.results()).toEqual(["RAW-FILE charter"]);
  expect(turn.values[2]).toMatchObject({ state: null });
  expect(fs.existsSync(root())).toBe(false);
});

/** Round 0: the second sibling is warned about the first one's sources. */
async function openRound() {
  const first = script(
    "first",
    read("charter.txt"),
    call("web_fetch", { url: `${origin}/history?utm_source=feed` }),
    { tool: "exec", args: { command: `echo RAW-$((6*7)); exit 3 # ${SECRET}` } },
    call("reflect_round", {
      answer: "1887",
      evidence: [{ fact: "The charter is dated 1887", source: "charter.txt", verified: "yes" }],
      gaps: ["Who signed the charter"],
      nextBranches: ["Read the council minutes"],
    }),
    { text: "It was 1887." },
  );
  const second = script(
    "second",
    () => ended("first").then(() => read(`${host.workspace}/./charter.txt`)),
    call("web_fetch", { url: `${origin}/history/#top` }),
    call("web_fetch", { url: `${origin}/maps` }),
    { text: "The maps show a ferry before the bridge." },
  );
  summarizer.reply = {
    text: JSON.stringify({
      summary: "The charter is dated 1887, but who signed it is unknown.",
      conclusions: [
        { text: "The bridge charter is dated 1887", evidence: ["F1"] },
        { text: "Napoleon signed the charter", evidence: ["F1"] },
      ],
      facts: [{ fact: "Napoleon paid", source: "https://invented.example/" }],
    }),
  };
  const opening = await play(
    "open",
    PARENT,
    call("plan_next_round", {
      question: "When was the bridge built?",
      explorationGroupKey: "bridge",
    }),
    spawn("first"),
    spawn("second"),
  );
  expect(opening.values[0]).toMatchObject({ roundIndex: 0, closedRound: null });
  await ended("second");

  expect(first.results().join()).not.toContain(WARNING);
  expect(first.requests[0].raw).not.toContain(FRAME);
  const [file, page, fresh] = second.results();
  expect(file).toContain("RAW-FILE charter");
  expect(file).toContain(`${WARNING} The sibling branch "first" already used the same source`);
  expect(page).toContain("RAW-PAGE");
  expect(page).toContain(`same source (${origin}/history`);
  expect(fresh).toContain("RAW-PAGE of /maps");
  expect(fresh).not.toContain(WARNING);

  const { toolCalls, sessionId, failures } = await ended("first");
  expect(sessionId).toEqual(expect.any(String));
  expect(toolCalls).toMatchObject([
    { tool: "read", outcome: "ok" },
    { tool: "web_fetch", outcome: "ok" },
    { tool: "exec", outcome: "failed", exitCode: 3 },
  ]);
  expect(failures).toEqual([expect.stringContaining("(exit 3)")]);
  expect(JSON.stringify(snapshot())).toContain("exit 3");
  expect(JSON.stringify(snapshot())).not.toContain(SECRET);
  expect(JSON.stringify(snapshot())).not.toContain("repeated call");
}

/** Round 1: hybrid refines the state, is paid for, and can invent nothing. */
async function refineRound() {
  const third = script(
    "third",
    read("minutes.txt"),
    call("reflect", {
      evidence: [{ fact: "Mayor Alder signed it", source: "minutes.txt", verified: "partial" }],
      resolved: ["Who signed the charter"],
      gaps: ["What the bridge cost"],
    }),
    { text: "Mayor Alder." },
  );
  const spent = async () => (await host.rpc("fractal.status")).today.tokens;
  const spentBefore = await spent();
  const { values } = await play("again", PARENT, call("plan_next_round"), spawn("third"));
  expect(values[0]).toMatchObject({
    closedRound: 0,
    roundIndex: 1,
    stillRunning: [],
    answer: "1887",
  });
  expect(values[0].branches.map(({ kind }) => kind)).toEqual(["gap", "lead"]);
  const state = stored("states", "bridge", "0.json");
  expect(state.compressionMetadata).toMatchObject({
    preferredSummarizerModel: "openclaw_default",
    llmRun: { status: "ok", model: "local/main", rejected: 1 },
    llmSummary: expect.stringContaining("1887"),
  });
  expect(JSON.stringify(state)).not.toMatch(/Napoleon|invented/);
  expect(summarizer.requests.map(({ body }) => body.tools ?? [])).toEqual([[]]);
  expect((await spent()) - spentBefore).toBe(state.compressionMetadata.llmRun.tokens);

  await ended("third");
  expect(third.requests[0].raw).toContain(`${FRAME} 0⟧`);
  expect(third.requests[0].raw).toContain("The maps show a ferry");
}

/** Round 2, after a reload: a child gets the round 1 state and no raw output. */
async function resumeRound() {
  // With a second agent the summarizer needs the host's other completion call.
  await host.reload(() => {
    host.setPlugin({ ...SETTINGS, maxSpawnsPerHour: 499 });
    host.editConfig(({ agents }) => {
      agents.ownership = "explicit";
      agents.entries = { main: { workspace: host.workspace }, second: {} };
    });
  });
  summarizer.reply = { text: '{ "summary": "Mayor Alder signed the charter." }' };
  const fourth = script("fourth", read("charter.txt"), read("ledger.txt"), { text: "900 pounds." });
  const turn = await play("third-round", PARENT, call("plan"), spawn("fourth"));
  expect(turn.values[0]).toMatchObject({
    closedRound: 1,
    roundIndex: 2,
    compressionMetadata: { llmSummary: "Mayor Alder signed the charter." },
  });
  await ended("fourth");

  const [request] = fourth.requests;
  expect(request.raw.split(FRAME)).toHaveLength(2);
  expect(request.raw).toContain(`${FRAME} 1⟧`);
  for (const note of [
    "The charter is dated 1887",
    "Mayor Alder signed it",
    "What the bridge cost",
  ]) {
    expect(request.raw).toContain(note);
  }
  expect(request.raw).not.toContain("Who signed the charter");
  expect(request.raw).not.toMatch(/RAW-(?:FILE|PAGE|42)/);
  expect(fourth.results()[0]).toContain(`${WARNING} Round 0 already used the same source`);
  expect(fourth.results()[1]).toBe("RAW-FILE ledger");
  expect(turn.requests[0].raw.split(FRAME), "no state stays in the history").toHaveLength(2);
}

/** When the summarizer fails the rules' state stands, reviews go on, and the agent is not blamed. */
async function failSummarizer() {
  summarizer.reply = { status: 400 };
  const round = (answer) => [call("reflect_round", { answer }), call("plan_next_round")];
  const { values } = await play("fail", "agent:second:main", ...["a", "b", "c"].flatMap(round));
  expect(values.at(-1)).toMatchObject({
    closedRound: 2,
    answer: "c",
    compressionMetadata: { llmRun: { status: "failed" } },
  });
  expect((await host.rpc("fractal.status")).breakerState).toEqual({ state: "closed" });
  const isThisTurn = ({ sessionKey }) => sessionKey === "agent:second:main";
  expect((await until("the row", () => host.rows().find(isThisTurn))).findings).toEqual([]);
}

/** Other sessions cannot read the group, and incognito ones have no tools. */
async function peekFromOutside() {
  const before = snapshot();
  const named = { explorationGroupKey: "bridge" };
  const other = await play(
    "peek",
    "agent:main:other",
    read("charter.txt"),
    call("get_trajectory_state", named),
  );
  expect(other.values).toMatchObject(["RAW-FILE charter", { state: null }]);
  expect(other.requests.at(-1).raw).not.toMatch(/1887|⟦Re-TRAC/);
  const { key } = await host.rpc("sessions.create", { agentId: "main", incognito: true });
  const hidden = await play("hide", key, call("plan_next_round"));
  expect(hidden.values[0]).toMatch(/unknown tool/i);
  expect(snapshot()).toEqual(before);
}

/** A branch that is still running is named, and a suspension stops the summarizer. */
async function closeEarly() {
  await host.rpc("fractal.suspend");
  const asked = summarizer.requests.length;
  const release = Promise.withResolvers();
  script("slow", () => release.promise, { text: "A toll paid for it." });
  const { values } = await play("hurry", PARENT, spawn("slow", {}), call("plan_next_round"));
  expect(values[1]).toMatchObject({
    closedRound: 2,
    stillRunning: [{ label: "slow" }],
    compressionMetadata: { llmRun: { status: "skipped", reason: "The plugin is suspended." } },
  });

  // The parent plans again in the very turn that tells it of the child's end.
  const announced = script("hurry", call("plan_next_round"), { text: "Noted." });
  release.resolve(read("ledger.txt"));
  await announced.done();
  expect(JSON.parse(announced.results()[0]).result.details).toMatchObject({
    closedRound: 3,
    stillRunning: [],
  });
  expect(stored("states", "bridge", "3.json").conclusions[0].text).toContain("A toll paid for it.");
  expect(summarizer.requests).toHaveLength(asked);
  await host.rpc("fractal.resume");
}

/** With the module off, a member of a group gets no state, tool or record. */
async function switchOff() {
  await host.reloadPlugin({ review: "never" });
  const before = snapshot();
  const turn = await play("off", PARENT, read("charter.txt"), call("plan_next_round"));
  expect(turn.values[0]).toBe("RAW-FILE charter");
  expect(turn.values[1]).toMatch(/unknown tool/i);
  expect(turn.requests[0].raw).not.toContain(FRAME);
  expect(snapshot()).toEqual(before);
}

/** Switched on again it resumes, summarizer included, until the session is reset. */
async function switchOnAndReset() {
  const llm = { allowAgentIdOverride: true };
  await host.reloadPlugin(SETTINGS, { llm });
  summarizer.reply = { text: '{ "gaps": [] }' };
  const turn = await play("on", PARENT, read("minutes.txt"), call("plan_next_round"));
  expect(turn.requests[0].raw).toContain(`${FRAME} 3⟧`);
  expect(turn.values[0]).toContain(WARNING);
  expect(turn.values[1].compressionMetadata.llmRun).toMatchObject({
    status: "ok",
    model: "local/main",
  });

  await host.rpc("sessions.reset", { key: PARENT });
  const fresh = await play("fresh", PARENT, read("minutes.txt"));
  expect(fresh.requests[0].raw).not.toContain(FRAME);
  expect(fresh.values).toEqual(["RAW-FILE minutes"]);
  expect(host.log).not.toMatch(/Re-TRAC:(?! Round \d closed without)|middleware failed/);
}

test("a research task runs through its rounds", async () => {
  await useRetrac();
  await openRound();
  await refineRound();
  await resumeRound();
  await failSummarizer();
  await peekFromOutside();
  await closeEarly();
  await switchOff();
  await switchOnAndReset();
});
