// Up to version 0.4.0, artifacts were kept in the main agent's workspace by default.
import fs from "node:fs";
import path from "node:path";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { companionErasers } from "../../src/companions/erasers.ts";
import { moveOutOfWorkspace } from "../../src/companions/sidecar/move.ts";
import { Sidecar } from "../../src/companions/sidecar/sidecar.ts";
import { readConfig } from "../../src/config/read-config.ts";
import { filesIn } from "../companions/retrac/support.ts";
import { filesHolding } from "../support/disk-search.ts";
import { registerPlugin } from "../support/plugin-stub.ts";
import { tempDir } from "../support/temp-dir.ts";
import { until } from "../support/until.ts";
import { says, turnOf, user } from "../turn/transcript.ts";

const FIXTURE = path.join(import.meta.dirname, "version-1/artifacts");
const OURS = filesIn(FIXTURE);
const ROBINS = "2026-01-15/11-25-00.json";
const MAINS = "2026-01-15/11-26-00.json";
const THEIRS = {
  "2026-01-15/11-25-00-2.json": '{"turn":"by the original"}',
  "2026-01-14-08-30-00.json": '{"turn":"flat"}',
  "2026-01-15/notes.txt": "the owner's",
};
const IN_WORKSPACE = "workspace/projects/reflective-sidecar/artifacts";

let state;
let former;
let current;
beforeEach(() => {
  state = tempDir();
  vi.stubEnv("OPENCLAW_STATE_DIR", state);
  former = path.join(state, IN_WORKSPACE);
  current = path.join(state, "data/fractal/artifacts");
  save(former, { ...OURS, ...THEIRS });
  onTestFinished(() => void vi.restoreAllMocks());
});

function save(dir, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), text);
  }
}

/** Starts the service that moves artifacts. Resolves to the log once it has said how that ended. */
async function startGateway(settings = {}) {
  const { services, logger } = registerPlugin(settings);
  const service = services.find(({ id }) => id === "fractal-sidecar-move");
  const serviceHealth = { reportFailure: vi.fn() };
  await service.start({ serviceHealth });
  await until("the move", () => logger.info.mock.calls[0] ?? logger.error.mock.calls[0]);
  await service.stop();
  return { ...logger, ...serviceHealth };
}

const sidecarWith = (sidecar = {}) => new Sidecar(readConfig({ sidecar }).sidecar, console);
const namesIn = (sidecar) => sidecar.list(100).artifacts.map(({ filename }) => filename);
const forgetRobin = (sidecar = {}, isDryRun = false) =>
  companionErasers(readConfig({ sidecar }))[0]({ agents: ["helper"] }, isDryRun);

test("by default a turn is stored outside the workspace", async () => {
  await sidecarWith().record(turnOf(user("I live at 4 Quince Lane."), says("Noted.")), {});
  expect(filesHolding(state, "Quince Lane")).toEqual([expect.stringContaining(current)]);
});

describe("the move", () => {
  test.each([
    ["on", { sidecar: { enabled: true } }],
    ["off", {}],
    ["and the plugin off", { enabled: false }],
  ])("takes our artifacts whole and no other file, with the module %s", async (_, settings) => {
    const written = new Date("2026-01-15T11:25:00Z");
    fs.utimesSync(path.join(former, ROBINS), written, written);
    await startGateway(settings);
    expect(filesIn(former)).toEqual(THEIRS);
    expect(filesIn(current)).toEqual(OURS);
    const { mode, mtime } = fs.statSync(path.join(current, ROBINS));
    expect([mode & 0o777, mtime]).toEqual([0o600, written]);
  });

  test("takes an artifact that a crash left half written, and the directory that it empties", async () => {
    fs.rmSync(former, { recursive: true });
    const torn = OURS[ROBINS].slice(0, -30);
    save(former, { [`${ROBINS}.4242.tmp`]: torn });
    await startGateway();
    expect(filesIn(current)).toEqual({ [ROBINS]: torn });
    expect(fs.existsSync(former)).toBe(false);
  });

  test("gives a new name to one whose own is taken, and hides none of the original's", async () => {
    save(current, { [ROBINS]: "another" });
    await startGateway();
    expect(filesIn(current)).toEqual({
      [ROBINS]: "another",
      "2026-01-15/11-25-00-3.json": OURS[ROBINS],
      [MAINS]: OURS[MAINS],
    });
  });

  test("reaches another file system", async () => {
    const { rename } = fs.promises;
    vi.spyOn(fs.promises, "rename").mockImplementation(async (from, to) => {
      if (from.startsWith(former) !== to.startsWith(former)) throw new Error("EXDEV");
      return rename(from, to);
    });
    await startGateway();
    expect([filesIn(former), filesIn(current)]).toEqual([THEIRS, OURS]);
  });

  test.each(["writeFile", "utimes", "rename", "open", "rm"])(
    "killed at its first %s, is finished by the next start with nothing lost or doubled",
    async (step) => {
      save(current, { [ROBINS]: "another", [MAINS]: "yet another" });
      const killed = tempDir();
      const proceed = fs.promises[step];
      // A kill leaves the disk as it is at that moment.
      vi.spyOn(fs.promises, step).mockImplementationOnce((...args) => {
        fs.cpSync(state, killed, { recursive: true });
        return proceed(...args);
      });
      await startGateway();
      vi.stubEnv("OPENCLAW_STATE_DIR", killed);
      expect(filesIn(killed)).not.toEqual(filesIn(state));
      await startGateway();
      expect(filesIn(killed)).toEqual(filesIn(state));
      expect(Object.keys(filesIn(current))).toHaveLength(4);
    },
  );

  test("reports a file that it cannot move, keeps it readable, and moves the rest", async () => {
    const stuck = "2026-01-16/09-00-00.json";
    save(former, { [stuck]: OURS[MAINS] });
    save(current, { "2026-01-16": "a file in the way" });
    const { error, reportFailure } = await startGateway();
    expect(error).toHaveBeenCalledWith(expect.stringMatching(/still in .*workspace.*2026-01-16/));
    expect(reportFailure).toHaveBeenCalledOnce();
    expect(filesIn(former)).toEqual({ ...THEIRS, [stuck]: OURS[MAINS] });
    expect((await sidecarWith().read(stuck)).content).toContain("Morning Crumb");
  });

  test("deletes nothing when the old path is a link to the new", async () => {
    fs.mkdirSync(path.dirname(current), { recursive: true });
    fs.renameSync(former, current);
    fs.symlinkSync(current, former);
    await moveOutOfWorkspace(console, undefined, new AbortController().signal);
    expect(filesIn(current)).toEqual({ ...OURS, ...THEIRS });
    expect(namesIn(sidecarWith())).toHaveLength(4);
    expect(await forgetRobin({}, true)).toEqual({ artifacts: 1 });
  });

  test.each([IN_WORKSPACE, "elsewhere"])("is not made with artifactsDir %s", async (dir) => {
    const sidecar = { enabled: true, artifactsDir: dir };
    const ids = registerPlugin({ sidecar }).services.map(({ id }) => id);
    expect(ids).toEqual(["fractal-reflection", "fractal-sidecar"]);
    await sidecarWith(sidecar).record(turnOf(user("Quince?"), says("Yes.")), {});
    expect(filesHolding(state, "Quince")).toEqual([expect.stringContaining(path.join(state, dir))]);
  });
});

test("the original's artifacts and ours are read before the move, after it, and back on the old path", async () => {
  async function expectAll(sidecar) {
    const [original, flat] = Object.keys(THEIRS);
    expect(namesIn(sidecar)).toEqual([MAINS, original, ROBINS, flat]);
    expect((await sidecar.read(original)).content).toContain("by the original");
    expect((await sidecar.read("2026-01-14/08-30-00.json")).content).toContain("flat");
    expect((await sidecar.read(ROBINS)).content).toContain("menu server");
  }
  await expectAll(sidecarWith());
  await startGateway();
  await expectAll(sidecarWith());
  await expectAll(sidecarWith({ artifactsDir: IN_WORKSPACE }));
});

test.each([undefined, IN_WORKSPACE, "elsewhere"])(
  "with artifactsDir %s, forget reaches artifacts that are moved, half moved and not moved",
  async (artifactsDir) => {
    save(current, { [ROBINS]: OURS[ROBINS], [`${ROBINS}.moving`]: OURS[ROBINS] });
    expect(await forgetRobin({ artifactsDir })).toEqual({ artifacts: 3 });
    expect(filesHolding(state, "menu server")).toEqual([]);
    expect(filesIn(former)).toEqual({ ...THEIRS, [MAINS]: OURS[MAINS] });
  },
);

test("a forget during the move leaves nothing behind", async () => {
  const { rename } = fs.promises;
  let forgetting;
  vi.spyOn(fs.promises, "rename").mockImplementation((...args) => {
    forgetting ??= forgetRobin();
    return rename(...args);
  });
  await startGateway();
  expect(await forgetting).toEqual({ artifacts: 1 });
  expect(filesHolding(state, "menu server")).toEqual([]);
});
