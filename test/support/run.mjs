// Runs a package script from a fresh clone: finds a Node that the host accepts, installs
// dependencies when the lock file changed, then runs the task. Plain JavaScript, for Node 20.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const [task, ...args] = process.argv.slice(2);
const LOADERS = ["--import", "tsx", "--import", "./test/support/raw-imports.mjs"];
const script = (file) => ["node", "--expose-gc", ...LOADERS, file, ...args];
const TASKS = {
  build: [
    ["tsup"],
    script("test/support/write-manifest.ts"),
    script("test/support/write-licences.ts"),
  ],
  check: [["oxlint", "-c", ".oxlintrc.ts", "--deny-warnings"], ["oxfmt", "--check"], ["tsc"]],
  format: [["oxfmt", ...args]],
  test: [["vitest", "run", "--config", "test/support/vitest.config.ts", ...args]],
  demo: [script("test/demo/demo.ts")],
  eval: [script("test/eval/eval.ts")],
  bench: [script("test/bench/bench.ts")],
  record: [script("test/shapes/record.ts"), ["oxfmt", "test/shapes/recorded"]],
  soak: ["soak", "corrections", "month"].map((name) => script(`test/soak/${name}.ts`)),
};

function hostAccepts(node) {
  const version = spawnSync(node, ["--version"], { encoding: "utf8" }).stdout ?? "";
  const [major, minor] = version.slice(1).split(".").map(Number);
  return (major === 24 && minor >= 16) || (major === 26 && minor >= 1) || major > 26;
}

function findNode() {
  const conda = path.join(root, ".cache", "node-conda");
  const npm = path.join(root, ".cache", "node-npm");
  const sources = [
    {
      prefix: conda,
      node: path.join(conda, "bin", "node"),
      install: ["micromamba", "create", "-qy", "-p", conda, "-c", "conda-forge", "nodejs=24"],
    },
    {
      prefix: npm,
      node: path.join(npm, "node_modules", "node", "bin", "node"),
      install: ["npm", "install", "--prefix", npm, "--no-save", "node@24"],
    },
  ];
  const ready = [process.execPath, ...sources.map((source) => source.node)].find(hostAccepts);
  if (ready) return ready;
  for (const { prefix, node, install } of sources) {
    console.error(`OpenClaw does not run on Node ${process.version}; trying ${install[0]}…`);
    rmSync(prefix, { recursive: true, force: true });
    spawnSync(install[0], install.slice(1), { stdio: ["ignore", 2, 2] });
    if (hostAccepts(node)) return node;
  }
  console.error("Could not get a suitable Node. Install Node 24.16 or a later 24.x and retry.");
  process.exit(1);
}

const bins = [path.dirname(findNode()), path.join(root, "node_modules", ".bin")];
const env = { ...process.env, PATH: [...bins, process.env.PATH].join(path.delimiter) };

function run([command, ...rest], stdio = "inherit") {
  const { status, error } = spawnSync(command, rest, { cwd: root, env, stdio });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

const stamp = path.join(root, "node_modules", ".installed-lock");
const lock = createHash("sha256")
  .update(readFileSync(path.join(root, "package-lock.json")))
  .digest("hex");
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  console.error("Installing dependencies, OpenClaw among them (about a minute)…");
  run(["npm", "ci", "--include=dev", "--no-audit", "--no-fund"], ["ignore", 2, 2]);
  writeFileSync(stamp, lock);
}
for (const command of TASKS[task]) run(command);
