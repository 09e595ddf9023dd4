// `setup` over a config that is held in memory, with the real grants and a scripted owner.
import { vi } from "vitest";
import { grantsFor } from "../../../src/host/cli/setup-grants.ts";
import { entryIn, missingGrants } from "../../../src/host/grants.ts";
import { PLUGIN_ID } from "../../../src/identity.ts";
import { applyChanges } from "../../../src/surfaces/setup/changes.ts";
import { runSetup } from "../../../src/surfaces/setup/command.ts";
import { Screen } from "../../../src/surfaces/terminal/screen.ts";
import { tempDir } from "../../support/temp-dir.ts";

export const OWNER = { channel: "telegram", to: "1", isDirect: true, isOwners: true };
export const CUSTOMER = { channel: "telegram", to: "2", isDirect: true, name: "Ann" };
export const FORECAST = { reviews: 3_000, usd: 60, risky: { reviews: 1_500, usd: 30 }, models: [] };
export const RUNNING = { enabled: true, problems: [], queue: { depth: 0 } };
/** In a script: take the default. */
export const ENTER = Symbol("enter");

/** A list of texts answers a text prompt, as typed one after the other. An error is thrown. */
function scripted(answers, asked) {
  const answer = async (question) => {
    asked.push(question);
    if (answers.length === 0) throw new Error(`No answer is scripted for: ${question.message}`);
    const next = answers.shift();
    if (next instanceof Error) throw next;
    if (next === ENTER) return question.initialValue ?? question.initialValues ?? true;
    if (!question.validate) return next;
    question.refusals = [next].flat().flatMap((text) => question.validate(text) ?? []);
    return [next].flat().find((text) => !question.validate(text));
  };
  return { select: answer, multiselect: answer, text: answer, confirm: answer };
}

export function openSetup({ entry = {}, allow, models, ...overrides } = {}) {
  const file = { models, plugins: { allow, entries: { [PLUGIN_ID]: structuredClone(entry) } } };
  const host = {
    dataDir: tempDir(),
    agentIds: ["main", "support"],
    channels: ["telegram", "discord"],
    chats: [OWNER, CUSTOMER],
    reloads: true,
    hasOwner: true,
    utilityModels: async () => ["local/cheap"],
    forecast: vi.fn(async () => FORECAST),
    grantsFor: (config) => grantsFor(file, config),
    problemsWith: (config) => missingGrants(file, config),
    save: vi.fn(async (changes) => applyChanges(file, changes)),
    request: vi.fn(async () => RUNNING),
    send: vi.fn(async () => {}),
    pause: async () => {},
    ...overrides,
  };
  /** With no `script` there is no terminal. */
  async function run(options, script?) {
    const result = { stdout: "", stderr: "", asked: [] };
    const saved = structuredClone(entryIn(file).config ?? {});
    const code = await runSetup(options, async () => ({ ...host, saved }), {
      screen: new Screen(100, false),
      prompter: script && scripted(script, result.asked),
      stdout: (text) => (result.stdout += text),
      stderr: (text) => (result.stderr += text),
    });
    const said = (result.stdout + result.stderr).replace(/\s+/g, " ");
    return { code, said, ...result, ...(options.json && JSON.parse(result.stdout)) };
  }
  return { host, file, run, entry: entryIn(file) };
}
