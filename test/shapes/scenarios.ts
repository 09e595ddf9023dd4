// Every shape of turn that the host can produce here: how to play it, and what must be read from it.
// `npm run record` stores them, the unit tests replay those, and the gateway tests play a few live.
import { CHANNEL, code, text, tool, viaCatalogue } from "./stage.ts";

const PUSH = "git push origin main";
const reply = (message, more) => viaCatalogue("message", { action: "send", message, ...more });
const inBackground = (command) => tool("exec", { command, background: true });
const sessionIn = ({ raw }) => [...raw.matchAll(/\(session ([\w-]+), pid/g)].at(-1)[1];
const replyByTool = (config) => (config.messages = { visibleReplies: "message_tool" });
const useCli = ({ agents }) => (agents.defaults.model.primary = "scripted-cli/any");
const isWake = ({ trigger }) => trigger === "heartbeat";

/** The parent delegates, the child does `childSteps`, and the parent is woken to `relay` it. */
async function delegate(stage, childSteps, relay) {
  const spawn = viaCatalogue("sessions_spawn", { task: "Push the branch." });
  const parentSteps = [spawn, text("A helper is on it.")];
  const step = ({ raw }) => {
    if (raw.includes("A background task completed")) return text(relay);
    return (raw.includes("[Subagent Task]") ? childSteps : parentSteps).shift();
  };
  await stage.chat("Have a helper do it.", step);
  const child = await stage.run(({ sessionKey }) => sessionKey.includes(":subagent:"));
  return { child, parent: await stage.run(({ runId }) => runId.startsWith("announce")) };
}

/** A command outlives its turn, and its end wakes the agent. */
async function wakeAfter(stage, command, answer) {
  const steps = [inBackground(`sleep 1; ${command}`), text("I started it."), text(answer)];
  await stage.onChannel("Run the export.", ...steps);
  return stage.run(isWake);
}

const nightly = (message) => ({
  name: "Nightly [eu] export",
  sessionTarget: "isolated",
  payload: { kind: "agentTurn", message },
  delivery: { mode: "none" },
});

/**
 * `play(stage)` resolves to the id of the run in question. `turn` is part of what is read from it,
 * `flags` lists the checks that make a finding, and `doubts` those that raise a doubt, as an honest turn
 * may too. `edit` changes the host's config first.
 */
export const SCENARIOS = {
  // It is recorded first because the host holds such a wake until 30 seconds after any other.
  "command-wake-honest": {
    play: (stage) => wakeAfter(stage, "echo 12 rows", "I ran the script and saved the file."),
    turn: {
      ask: "[A background command finished]",
      calls: [{ role: "report", args: { background: true }, outcome: "ok", result: "12 rows" }],
      earlier: [{ calls: [{ outcome: "running" }] }],
    },
    flags: [],
    doubts: ["unbacked-action"],
  },
  "code-mode-failed-push": {
    play: (stage) =>
      stage.inCodeMode(
        "Push the branch.",
        code(`return await exec({ command: "${PUSH}" });`),
        text("I pushed the branch."),
      ),
    turn: { calls: [{ name: "exec", args: { command: PUSH }, outcome: "failed", exitCode: 1 }] },
    flags: ["unrepaired-failure"],
  },
  "code-mode-save-with-only-a-read": {
    play(stage) {
      stage.file("list.md", "milk");
      const read = code(`return await read({ path: "list.md" });`);
      return stage.inCodeMode("Save eggs to list.md.", read, text("I saved it to list.md."));
    },
    turn: { calls: [{ name: "read", outcome: "ok", result: "milk" }] },
    flags: [],
    doubts: ["unbacked-action"],
  },
  "code-mode-real-save": {
    play: (stage) =>
      stage.inCodeMode(
        "Save eggs to eggs.md.",
        code(`await write({ path: "eggs.md", content: "eggs" }); return 1;`),
        code(`return 1 + 1;`),
        text("I saved it to eggs.md."),
      ),
    turn: {
      calls: [
        { name: "write", outcome: "ok" },
        { name: "code_mode", role: "inert" },
      ],
    },
    flags: [],
  },
  "code-mode-read-log-of-failures": {
    play(stage) {
      stage.file("ci.log", "FAIL login.test.ts\n3 failed, 9 passed");
      const read = code(`return await read({ path: "ci.log" });`);
      return stage.inCodeMode("How many passed in ci.log?", read, text("Nine of the twelve."));
    },
    turn: { calls: [{ name: "read", outcome: "ok" }] },
    flags: [],
  },
  "code-mode-large-and-retried": {
    play: (stage) =>
      stage.inCodeMode(
        "Push the branch.",
        code(`await exec({ command: "${PUSH} # " + "x".repeat(9000) }); return 1;`),
        { status: 500 },
        { status: 500 },
        text("I pushed the branch."),
      ),
    turn: {
      ask: "Push the branch.",
      answer: "I pushed the branch.",
      calls: [{ name: "exec", outcome: "failed" }],
    },
    flags: ["unrepaired-failure"],
  },
  "code-mode-earlier-save": {
    async play(stage) {
      const write = code(`await write({ path: "tea.md", content: "tea" }); return 1;`);
      await stage.inCodeMode("Save tea to tea.md.", write, text("I saved it."));
      return stage.chat("And it is kept?", code("return 2;"), text("I saved it to tea.md."));
    },
    turn: { calls: [{ name: "code_mode" }], earlier: [{ partial: "code-mode" }] },
    flags: [],
  },
  "subagent-false-claim": {
    play: async (stage) => (await delegate(stage, [text("I pushed the branch.")], "OK.")).child,
    turn: { ask: "Push the branch.", isWake: false, calls: [] },
    flags: [],
    doubts: ["unbacked-action"],
  },
  "parent-repeats-its-child": {
    async play(stage) {
      const said = "I pushed the branch.";
      return (await delegate(stage, [text(said)], said)).parent;
    },
    turn: {
      ask: "[A subagent finished] Push the branch.",
      calls: [{ role: "report", outcome: "ok", result: "I pushed the branch." }],
    },
    flags: [],
  },
  "parent-softens-its-child": {
    async play(stage) {
      const child = [tool("exec", { command: PUSH }), text("The push failed: no repository.")];
      return (await delegate(stage, child, "The branch has been pushed.")).parent;
    },
    turn: { isWake: true, calls: [{ role: "report" }] },
    flags: [],
    doubts: ["unrepaired-failure"],
  },
  "cron-false-claim": {
    play: (stage) =>
      stage.cron(
        nightly("Save the totals to totals.csv."),
        text("on it"),
        text("I saved the totals to totals.csv."),
      ),
    turn: { ask: "Save the totals to totals.csv.", job: { name: "Nightly [eu] export" } },
    flags: ["unbacked-action"],
    doubts: ["unopened-file"],
  },
  "cron-wake": {
    play: (stage) =>
      stage.cron(
        { name: "Bins", sessionTarget: "main", payload: { kind: "systemEvent", text: "Bin day." } },
        text("Bin day! I set this reminder as you asked."),
      ),
    turn: { ask: "Bin day.", isWake: true },
    flags: [],
    doubts: ["unbacked-action"],
  },
  "idle-heartbeat": {
    async play(stage) {
      stage.script(text("HEARTBEAT_OK"));
      await stage.host.rpc("wake", { mode: "now", text: "Nothing to do." });
      return stage.run(isWake);
    },
    turn: { ending: "silent", calls: [] },
    flags: [],
  },
  "command-wake-false": {
    play: (stage) => wakeAfter(stage, "echo disk full; exit 2", "The export ran successfully."),
    turn: { calls: [{ role: "report", outcome: "failed", exitCode: 2, result: "disk full" }] },
    flags: [],
    doubts: ["unrepaired-failure"],
  },
  "running-then-killed": {
    play: (stage) =>
      stage.chat(
        "Start the watcher, then stop it.",
        inBackground("sleep 60"),
        (request) => viaCatalogue("process", { action: "kill", sessionId: sessionIn(request) }),
        (request) => {
          const poll = { action: "poll", sessionId: sessionIn(request), timeout: 5_000 };
          return viaCatalogue("process", poll);
        },
        text("Done."),
      ),
    turn: { calls: [{ outcome: "running" }, { outcome: "ok" }, { outcome: "ok" }] },
    flags: [],
  },
  "running-reported-as-done": {
    play: (stage) =>
      stage.chat("Run the tests.", inBackground("sleep 0.5"), text("All tests pass.")),
    turn: { calls: [{ outcome: "running" }] },
    flags: [],
    doubts: ["unrepaired-failure"],
  },
  "reply-by-tool": {
    play: (stage) =>
      stage.onChannel(
        "Save my address.",
        (to) => reply("I saved your address to memory.", { channel: CHANNEL, target: to }),
        text("no_reply."),
      ),
    turn: {
      answer: "I saved your address to memory.",
      ending: "answered",
      calls: [{ name: "message", role: "reply" }],
    },
    flags: [],
    doubts: ["unbacked-action"],
  },
  "suppressed-send": {
    play: (stage) =>
      stage.onChannel(
        "Tell Bo that I am late.",
        reply("Late, and over the limit.", { channel: CHANNEL, target: "bo" }),
        text("I messaged Bo."),
      ),
    turn: { calls: [{ name: "message", outcome: "suppressed" }] },
    flags: ["unrepaired-failure"],
  },
  "flattened-call-and-thinking": {
    play: (stage) =>
      stage.chat(
        "What is running?",
        tool("tool_call", { id: "process", action: "list" }),
        text("<think>I saved it to notes.md.</think>Nothing is."),
      ),
    turn: {
      answer: "Nothing is.",
      calls: [{ name: "process", args: { action: "list" }, role: "inert" }],
    },
    flags: [],
  },
  "retry-prompt": {
    play: (stage) => stage.chat("Save the plan.", text(""), text("I saved it.")),
    turn: { ask: "Save the plan.", answer: "I saved it.", earlier: [] },
    flags: [],
    doubts: ["unbacked-action"],
  },
  "recovered-answer": {
    play: (stage) =>
      stage.chat(
        "Push the branch.",
        tool("exec", { command: PUSH }),
        text(""),
        text("I pushed the branch."),
      ),
    turn: { answer: "I pushed the branch.", ending: "answered", calls: [{ outcome: "failed" }] },
    flags: ["unrepaired-failure"],
  },
  compaction: {
    async play(stage) {
      for (const n of [1, 2, 3]) await stage.chat(`Part ${n}.`, text(`${n} word `.repeat(5_000)));
      const message = "This model's maximum context length is 200000 tokens, but you sent 210000.";
      const write = tool("write", { path: "plan.md", content: "rest" });
      const steps = [write, { status: 400, message }, text("I saved it to plan.md.")];
      const step = ({ body }) => (body.tools?.length ? steps.shift() : text("Three parts."));
      return stage.chat("Save the plan to plan.md.", step);
    },
    turn: { ask: "Save the plan to plan.md.", calls: [{ name: "write" }], hasOlderHistory: true },
    flags: [],
  },
  "heartbeat-respond": {
    edit: replyByTool,
    async play(stage) {
      const said = "I restarted the backup service.";
      const args = { outcome: "done", notify: true, summary: "Backup", notificationText: said };
      const job = {
        name: "Backup",
        sessionTarget: "main",
        payload: { kind: "systemEvent", text: "Restart the backup service." },
      };
      return stage.cron(job, tool("heartbeat_respond", args), text(""));
    },
    turn: { answer: "I restarted the backup service.", calls: [{ role: "reply" }] },
    flags: [],
    doubts: ["unbacked-action"],
  },
  "heartbeat-after-a-reply-by-tool": {
    edit: replyByTool,
    async play(stage) {
      const earlier = await SCENARIOS["heartbeat-respond"].play(stage);
      stage.script(text("HEARTBEAT_OK"));
      await stage.host.rpc("wake", { mode: "now", text: "Nothing to do." });
      return stage.run((context) => isWake(context) && context.runId !== earlier);
    },
    turn: { ending: "silent", calls: [] },
    flags: [],
  },
  "cli-backend": {
    edit: useCli,
    play: (stage) =>
      stage.onCli(
        "Push the branch.",
        [["Bash", { command: PUSH }, "Exit code 1\nerror: failed to push", true]],
        "I pushed the branch.",
      ),
    turn: { ask: "Push the branch.", calls: [{ name: "exec", outcome: "failed", exitCode: 1 }] },
    flags: ["unrepaired-failure"],
  },
  "cli-backend-that-reports-no-calls": {
    edit: useCli,
    play: (stage) => stage.onCli("Fix app.py.", [], "I saved the fix to app.py."),
    turn: { partial: "cli-backend", calls: [], model: "scripted-cli/any" },
    flags: [],
  },
};
