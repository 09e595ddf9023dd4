import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import lockfile from "proper-lockfile";
import { dataDirIn, PLUGIN_ID } from "../../src/identity.ts";
import { tryParseJson } from "../../src/json.ts";
import { listDir } from "../../src/storage/files.ts";
import { connect } from "./client.ts";
import { exec, packPackage, ROOT } from "./package.ts";
import { until } from "./until.ts";

const OPENCLAW = path.join(ROOT, "node_modules", "openclaw", "openclaw.mjs");
/** What an install needs to reach the user's npm registry. */
const INHERITED_ENV = /^(npm_config_(registry|cafile)|NODE_EXTRA_CA|SSL_CERT|(https?|no)_proxy)/i;

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A gateway fills a small machine, so test hosts take turns, also across checkouts. */
const waitForMachine = () =>
  lockfile.lock(path.join(os.tmpdir(), "fractal-test-gateway"), {
    realpath: false,
    stale: 30_000,
    retries: { retries: 3_600, factor: 1, minTimeout: 300, randomize: true },
    onCompromised: () => {},
  });

function baseConfig({ home, workspace, port, token }, { url, key = "none", names }) {
  const cost = { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 0 };
  const models = names.map((id) => ({ id, name: id, cost, contextWindow: 200_000 }));
  return {
    gateway: { mode: "local", bind: "loopback", port, auth: { mode: "token", token } },
    update: { checkOnStart: false },
    logging: { file: path.join(home, "openclaw.log") },
    agents: {
      defaults: { model: { primary: `local/${names[0]}` }, workspace, heartbeat: { every: "0m" } },
    },
    models: {
      catalogRefresh: { enabled: false },
      providers: { local: { baseUrl: url, apiKey: key, api: "openai-completions", models } },
    },
  };
}

/** A real OpenClaw with a temporary home, on loopback. Always `dispose()` it. */
export class Host {
  log = "";
  /** Whether the config was reloaded since the gateway last started. */
  hasReloaded = false;
  #child;
  #machine;
  #release;

  /** `model` is `{ url, key?, names? }`. The plugin is installed from `source`, or a fresh tarball. */
  static async create(model, { source, env, under = os.tmpdir() } = {}) {
    const host = new Host();
    const home = (host.home = fs.realpathSync(fs.mkdtempSync(path.join(under, "fractal-"))));
    host.state = path.join(home, ".openclaw");
    host.workspace = path.join(host.state, "workspace");
    host.dataDir = dataDirIn(host.state);
    host.configFile = path.join(host.state, "openclaw.json");
    host.token = randomUUID();
    host.port = await freePort();
    host.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([key]) => INHERITED_ENV.test(key))),
      PATH: `${path.dirname(process.execPath)}${path.delimiter}${process.env.PATH}`,
      HOME: home,
      npm_config_userconfig: path.join(os.homedir(), ".npmrc"),
      npm_config_cache: path.join(os.homedir(), ".npm"),
      npm_config_prefer_offline: "true",
      OPENCLAW_DISABLE_BONJOUR: "1",
      OPENCLAW_NO_AUTO_UPDATE: "1",
      OPENCLAW_OFFLINE: "1",
      OPENCLAW_SKIP_CHANNELS: "1",
      NO_COLOR: "1",
      ...env,
    };
    fs.mkdirSync(host.workspace, { recursive: true });
    const config = baseConfig(host, { names: ["main", "cheap"], ...model });
    fs.writeFileSync(host.configFile, JSON.stringify(config));
    source ??= await packPackage(path.join(home, "package"));
    const installed = await host.cli(
      "plugins",
      "install",
      source,
      "--force",
      "--accept-capabilities",
    );
    if (installed.code !== 0)
      throw new Error(`Install failed: ${installed.stdout}${installed.stderr}`);
    return host;
  }

  /** Runs the `openclaw` command. Resolves to `{ code, stdout, stderr }`, also when it fails. */
  cli(...args) {
    return this.cliWith({}, ...args);
  }

  cliWith(env, ...args) {
    const options = { env: { ...this.env, ...env }, cwd: this.home, maxBuffer: 1 << 26 };
    const running = exec(process.execPath, [OPENCLAW, ...args], options);
    running.child.stdin.end();
    return running.then(
      (output) => ({ code: 0, ...output }),
      ({ code, stdout, stderr }) => ({ code, stdout, stderr }),
    );
  }

  readConfig() {
    return JSON.parse(fs.readFileSync(this.configFile, "utf8"));
  }

  writeConfig(config) {
    fs.writeFileSync(this.configFile, JSON.stringify(config, null, 2));
  }

  editConfig(edit) {
    const config = this.readConfig();
    edit(config);
    this.writeConfig(config);
  }

  /** The plugin's entry: switched on and granted, unless the arguments say otherwise. */
  static entryFor(config = {}, entry = {}) {
    return {
      enabled: true,
      hooks: { allowConversationAccess: true },
      config: { enabled: true, maxSpawnsPerHour: 500, ...config },
      ...entry,
    };
  }

  setPlugin(config, entry) {
    this.editConfig(({ plugins }) => (plugins.entries[PLUGIN_ID] = Host.entryFor(config, entry)));
  }

  /** What the host is still working on, in its own words. */
  async #work() {
    const { blockers } = await this.rpc("gateway.restart.preflight");
    // After a kill, the record of a command stays for minutes, and holds nothing. A live one has a line of its own.
    const messages = blockers.map(({ message }) => message);
    return messages.filter((message) => !message.includes("runId=exec:")).join("; ");
  }

  /** After a start the host holds its plugins while it prepares its models, and lists that as no work. */
  async #held() {
    if (!this.readConfig().plugins.entries.probe) return "";
    const { held } = await this.rpc("probe.reload");
    return held.map((id) => `a hold on ${id}`).join("; ");
  }

  /** Waits until neither the plugin nor the host has work left. A run's clean-up outlasts its row. */
  async quiet() {
    let work;
    await until("a quiet gateway", async () => {
      await this.idle();
      return !(work = (await this.#work()) || (await this.#held()));
    }).catch((error) => {
      throw new Error(`${error.message} It has ${work}.`);
    });
  }

  /**
   * Lets `change` edit the config of a running gateway, and waits until it is applied. While any run
   * holds a plugin the host refuses to reload that, and does not try again, so this waits for quiet.
   */
  async reload(change) {
    await this.quiet();
    const from = this.log.length;
    await change();
    const logged = () => this.log.slice(from);
    this.hasReloaded = true;
    // `config.get` would tell too, but validates the whole config each time.
    await until("the reload", async () => {
      const isUnderWay = /config change detected(?![^]*superseded)|reload applied/.test(logged());
      const isOver = isUnderWay && !(await this.#work()).includes("reload:config");
      if (/config reload (?:failed|skipped)/.test(logged())) throw new Error("The reload failed.");
      return isOver;
    }).catch((error) => {
      throw new Error(`${error.message} The gateway logged:\n${logged().slice(0, 3000)}`);
    });
  }

  /** Has the gateway restart inside its process, which takes a third as long as a new one. */
  async restart(cause = () => this.rpc("gateway.restart.request")) {
    await this.quiet();
    const from = this.log.length;
    await cause();
    await until("the restart", () => this.log.slice(from).includes("[gateway] ready"));
    await this.#connectWhenReady();
  }

  /** Reloads with this config unless it is in force already. `first` runs only before a reload. */
  async applyConfig(config, first?) {
    const current = this.readConfig();
    if (isDeepStrictEqual(JSON.parse(JSON.stringify(config)), current)) return;
    const change = () => {
      first?.();
      this.writeConfig(config);
    };
    // For this setting the host restarts by itself.
    const isRestart = config.gateway.auth.mode !== current.gateway.auth.mode;
    await (isRestart ? this.restart(change) : this.reload(change));
  }

  reloadPlugin(config, entry) {
    return this.reload(() => this.setPlugin(config, entry));
  }

  get isRunning() {
    return this.#child?.exitCode === null && !this.#child.signalCode;
  }

  async start() {
    // A start whose test gave up may still be waiting, and must not lock the next one out.
    this.#release = await (this.#machine ??= waitForMachine());
    if (this.isRunning) return this.#connectWhenReady();
    const options = { env: this.env, cwd: this.home, detached: true };
    const child = (this.#child = spawn(process.execPath, [OPENCLAW, "gateway", "run"], options));
    const kill = () => process.kill(-child.pid, "SIGKILL");
    process.once("exit", kill);
    const pidFile = path.join(this.home, "gateway.pid");
    fs.writeFileSync(pidFile, String(child.pid));
    child.once("exit", () => {
      process.off("exit", kill);
      fs.rmSync(pidFile, { force: true });
    });
    for (const output of [child.stdout, child.stderr]) {
      output.setEncoding("utf8").on("data", (text) => {
        this.log += text;
        if (process.env.FRACTAL_GATEWAY_LOG)
          fs.appendFileSync(process.env.FRACTAL_GATEWAY_LOG, text);
      });
    }
    await this.#connectWhenReady();
  }

  async #connectWhenReady() {
    this.hasReloaded = false;
    const isReady = async () => {
      if (!this.isRunning) throw new Error(`The gateway exited:\n${this.log.slice(-3000)}`);
      return fetch(`http://127.0.0.1:${this.port}/readyz`).then(
        (response) => response.ok,
        () => false,
      );
    };
    await until("the gateway", isReady, 240_000);
    this.client = await this.connect(["operator.admin"]);
  }

  /**
   * Returns the exit code, which is null if the gateway had to be killed. A gateway that is killed
   * during a reload leaves the host's lease on its plugins, for which the next waits five minutes.
   */
  async stop(signal = "SIGTERM") {
    const child = this.#child;
    this.client?.close();
    if (!this.isRunning) return;
    const exited = once(child, "exit");
    process.kill(-child.pid, signal);
    const force = setTimeout(() => process.kill(-child.pid, "SIGKILL"), 60_000);
    const [code] = await exited;
    clearTimeout(force);
    return code;
  }

  async dispose() {
    await this.stop("SIGKILL");
    await this.#release?.().catch(() => {});
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  connect(scopes) {
    return connect(this.port, this.token, scopes);
  }

  rpc(method, params) {
    return this.client.rpc(method, params);
  }

  /** The process of an `openclaw` command that does not end by itself. */
  spawnCli(...args) {
    return spawn(process.execPath, [OPENCLAW, ...args], { env: this.env, cwd: this.home });
  }

  /** Runs a command line that the plugin printed, through a shell. It rejects if that fails. */
  paste(line) {
    const script = `openclaw() { node "$CLI" "$@"; }; ${line}`;
    const running = exec("sh", ["-c", script], {
      env: { ...this.env, CLI: OPENCLAW },
      cwd: this.home,
    });
    running.child.stdin.end();
    return running;
  }

  /** Plays a chat turn to its end, by default in a new session, and returns its run id. */
  async turn(message, sessionKey = `agent:main:chat-${randomUUID()}`) {
    const idempotencyKey = randomUUID();
    const { runId } = await this.rpc("chat.send", { sessionKey, message, idempotencyKey });
    await this.rpc("agent.wait", { runId, timeoutMs: 180_000 });
    return runId;
  }

  /** The live ledger as stored, so that a doubled row shows. */
  rows(runId) {
    const file = path.join(this.dataDir, "results.jsonl");
    const lines = fs.existsSync(file) ? fs.readFileSync(file, "utf8").split("\n") : [];
    return lines.map(tryParseJson).filter((row) => row && (!runId || row.parentRunId === runId));
  }

  rowOf(runId, timeoutMs) {
    return until(`the row of ${runId}`, () => this.rows(runId)[0], timeoutMs);
  }

  /** Plays a turn and returns its row. */
  async review(message, sessionKey) {
    return this.rowOf(await this.turn(message, sessionKey));
  }

  /** Waits until the plugin has no turn left to review, or is not loaded. */
  idle() {
    return until("an empty queue", async () => {
      const { payload, error } = await this.client.request("fractal.status");
      return error ? error.message.startsWith("unknown method") : payload.queue.depth === 0;
    });
  }

  spooled() {
    return listDir(path.join(this.dataDir, "spool"));
  }

  async laneSessions() {
    const { sessions } = await this.rpc("sessions.list", { limit: 1_000 });
    return sessions.map(({ key }) => key).filter((key) => key.includes("fractal-reflection:"));
  }
}
