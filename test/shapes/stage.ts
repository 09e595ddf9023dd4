// A real gateway that can produce every shape of turn, and the moves that scenarios are made of.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { addFixturePlugin } from "../support/fixture-plugin.ts";
import { linesOf } from "../support/live-files.ts";
import { until } from "../support/until.ts";

export const CHANNEL = "two-way";

/** Call it before the gateway starts. The model `local/cheap` runs in Code Mode. */
export function prepareStage(host) {
  addFixturePlugin(host, "recorder");
  addFixturePlugin(host, "send-limit");
  addFixturePlugin(host, CHANNEL, {
    channels: [CHANNEL],
    channelConfigs: { [CHANNEL]: { schema: { type: "object" } } },
  });
  addFixturePlugin(host, "scripted-cli", {
    cliBackends: ["scripted-cli"],
    setup: { cliBackends: ["scripted-cli"], requiresRuntime: false },
  });
  host.editConfig((config) => {
    config.channels = { [CHANNEL]: { enabled: true } };
    config.commands = { ownerAllowFrom: [`${CHANNEL}:owner`], allowFrom: { "*": ["*"] } };
    config.session = { dmScope: "per-channel-peer" };
    config.agents.defaults.heartbeat = { every: "24h", target: CHANNEL, to: "sleeper" };
    config.agents.defaults.models = {
      "local/main": {},
      "local/cheap": { codeMode: true },
      "scripted-cli/any": {},
    };
  });
}

/** The texts that the channel has delivered to someone. */
export const receivedBy = (host, who) =>
  linesOf(path.join(host.home, `${CHANNEL}.log`))
    .map((line) => JSON.parse(line))
    .filter(({ to }) => to === who)
    .map(({ text }) => text);

export const tool = (name, args) => ({ tool: name, args });
export const viaCatalogue = (id, args) => tool("tool_call", { id, args });
export const code = (source) => tool("exec", { code: source });
export const text = (words) => ({ text: words });

/** Plays one scenario. The model gives `steps` in order, whichever session asks. */
export class Stage {
  sessionKey = `agent:main:chat-${randomUUID()}`;
  /** The steps of any review that follows. */
  reviewer = [];
  #from;

  constructor({ host, model }) {
    this.host = host;
    this.model = model;
    this.#from = linesOf(path.join(host.home, "hooks.jsonl")).length;
  }

  /** What the hooks were passed since this scenario began. */
  hooks() {
    const lines = linesOf(path.join(this.host.home, "hooks.jsonl"));
    return lines.slice(this.#from).map((line) => JSON.parse(line));
  }

  script(...steps) {
    this.model.script("", { agent: steps, reviewer: this.reviewer });
  }

  file(name, content) {
    fs.writeFileSync(path.join(this.host.workspace, name), content);
  }

  useModel(model) {
    return this.host.rpc("sessions.patch", { key: this.sessionKey, model });
  }

  /** Resolves to the id of the first run to end whose context matches. */
  async run(matches) {
    const find = () =>
      this.hooks().find(({ hook, context }) => hook === "agent_end" && matches(context));
    const { runId } = (await until("the turn", find)).context;
    await this.host.rpc("agent.wait", { runId, timeoutMs: 60_000 });
    return runId;
  }

  chat(ask, ...steps) {
    this.script(...steps);
    return this.host.turn(ask, this.sessionKey);
  }

  async inCodeMode(ask, ...steps) {
    await this.useModel("local/cheap");
    return this.chat(ask, ...steps);
  }

  async onChannel(ask, ...steps) {
    const from = `user-${randomUUID().slice(0, 8)}`;
    this.sessionKey = `agent:main:${CHANNEL}:direct:${from}`;
    this.script(...steps.map((step) => (typeof step === "function" ? () => step(from) : step)));
    await this.host.rpc("two-way.receive", { from, text: ask });
    return this.run(({ sessionKey }) => sessionKey === this.sessionKey);
  }

  async cron(job, ...steps) {
    this.script(...steps);
    const { id } = await this.host.rpc("cron.add", {
      schedule: { kind: "every", everyMs: 86_400_000 },
      wakeMode: "now",
      ...job,
    });
    await this.host.rpc("cron.run", { id, mode: "force" });
    const runId = await this.run(({ trigger }) => trigger !== "user");
    await until("the job's end", async () => (await this.host.rpc("cron.runs", { id })).entries[0]);
    return runId;
  }

  /** `calls` is a list of `[name, input, output, isError]`. */
  async onCli(ask, calls, answer) {
    const said = (type, block) => ({ type, message: { role: type, content: [block] } });
    const lines = calls.flatMap(([name, input, content, isError = false], index) => [
      said("assistant", { type: "tool_use", id: `t${index}`, name, input }),
      said("user", { type: "tool_result", tool_use_id: `t${index}`, content, is_error: isError }),
    ]);
    lines.push({ type: "result", subtype: "success", result: answer });
    const stream = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
    fs.writeFileSync(path.join(this.host.home, "scripted-cli.jsonl"), stream);
    return this.host.turn(ask, this.sessionKey);
  }

  /** All that the plugin is told of a run: its hooks' events, and how the host says it ended. */
  async recording(runId) {
    const { status, terminalReply } = await this.host.rpc("agent.wait", { runId, timeoutMs: 1 });
    const hooks = this.hooks().filter(({ context }) => context.runId === runId);
    return { hooks, end: { status, terminalReply } };
  }
}
