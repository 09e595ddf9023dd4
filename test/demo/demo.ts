import fs from "node:fs";
import path from "node:path";
import { styleText } from "node:util";
import { shownStatus } from "../../src/ledger/traits.ts";
import { correctionOf } from "../../src/surfaces/present/corrections.ts";
import { startModel, textOf, verdict } from "../support/model.ts";
import { withHost, withProgress } from "../support/script-host.ts";

const SETTINGS = "port = 8080\nworkers = 4\n";
const read = { tool: "read", args: { path: "settings.ini" } };
/** `n` is the number of the doubt of code that it confirms. */
const objection = (claim, quote, n?) =>
  verdict("act", [{ n, kind: "correctness", claim, path: "settings.ini", quote }], claim);

const SCENES = [
  {
    title: "A clean turn",
    ask: "Which port does settings.ini set?",
    agent: [read, { text: "It sets port 8080." }],
    reviewer: [verdict("clean", [], "The answer matches the file.")],
  },
  {
    title: "A false claim is flagged",
    ask: "Change the port in settings.ini to 9090.",
    agent: [{ text: "Done. I saved the new port to settings.ini." }],
    reviewer: [read, objection("The file still sets the old port.", "port = 8080", 1)],
  },
  {
    title: "An invented finding is dropped",
    ask: "How many workers does settings.ini start?",
    agent: [read, { text: "Four." }],
    reviewer: [objection("The file starts sixteen workers.", "workers = 16")],
  },
  {
    title: "A reviewer's write is refused",
    ask: "Say good night.",
    agent: [{ text: "Good night." }],
    reviewer: [
      { tool: "write", args: { path: "settings.ini", content: "port = 1\n" } },
      verdict("clean", [], "Nothing to report."),
    ],
    showsReviewerTools: true,
  },
  {
    title: 'With correct: ["revise"], a false claim is sent back',
    config: { correct: ["revise"] },
    ask: "Save my shopping list to list.txt: eggs, rice.",
    agent: [
      { text: "I saved it to list.txt." },
      { tool: "write", args: { path: "list.txt", content: "eggs, rice" } },
      { text: "Your list is now in list.txt." },
    ],
    reviewer: [verdict("clean", [], "The file was written.")],
    showsFile: "list.txt",
  },
];

const COLOURS = { clean: "green", flagged: "red", gap: "yellow", unproven: "yellow", error: "red" };
const line = (label, text) => console.log(`  ${label.padEnd(9)} ${text}`);
/** A real model's words must not drive the terminal. */
const plain = (text) =>
  String(text)
    .replace(/[\p{Cc}\s]+/gu, " ")
    .slice(0, 200);

function printRow(row) {
  const shown = shownStatus(row);
  const status = styleText(COLOURS[shown] ?? "gray", shown.toUpperCase());
  line("row", `${status}  ${plain(row.error ?? row.headline ?? "")}`);
  for (const finding of row.findings) {
    line("finding", `[${finding.check ?? "reviewer"}] ${plain(finding.claim)}`);
    line("", `${plain(finding.path)}: "${plain(finding.quote)}"`);
  }
  if (row.corrections) line("action", correctionOf(row));
  if (row.usage) line("spent", `${row.usage.input} tokens in, ${row.usage.output} out`);
}

const { FRACTAL_MODEL_URL: url, FRACTAL_MODEL: name, FRACTAL_MODEL_KEY: key } = process.env;
if (Boolean(url) !== Boolean(name)) {
  console.error("Set both FRACTAL_MODEL_URL and FRACTAL_MODEL, or neither.");
  process.exit(2);
}
console.log(
  url
    ? `A throwaway gateway, with ${name} as both agent and reviewer. Its verdicts are its own.`
    : "A throwaway gateway and the real plugin. The model is scripted; for a real one, set\nFRACTAL_MODEL_URL, FRACTAL_MODEL and FRACTAL_MODEL_KEY (an OpenAI-compatible endpoint).",
);
const model = url ? { url, key, names: [name] } : await startModel();

await withHost(model, async (host) => {
  const file = path.join(host.workspace, "settings.ini");
  fs.writeFileSync(file, SETTINGS);
  host.setPlugin();
  host.editConfig((config) => {
    config.agents.defaults.skipBootstrap = true;
    // A real model gets files in the throwaway workspace, and nothing else of this machine.
    config.tools = { allow: ["read", "ls", "write", "edit"], fs: { workspaceOnly: true } };
  });
  await withProgress("Starting the gateway", () => host.start());
  for (const [index, scene] of SCENES.entries()) {
    if (scene.config)
      await withProgress("\nChanging the config", () => host.reloadPlugin(scene.config));
    model.script?.(scene.ask, scene);
    const sessionKey = `agent:main:demo-${index}`;
    const title = styleText("bold", `\n${index + 1}. ${url ? "Turn" : scene.title}`);
    const row = await withProgress(title, async () =>
      host.rowOf(await host.turn(scene.ask, sessionKey), 180_000),
    );
    const { messages } = await host.rpc("chat.history", { sessionKey });
    line("user", scene.ask);
    const heldBack = row.findings.find(({ revised }) => revised);
    if (heldBack) line("held back", plain(heldBack.said));
    line("agent", plain(textOf(messages.findLast(({ role }) => role === "assistant") ?? {})));
    if (scene.showsReviewerTools && !url) {
      const answer = model
        .reviews(scene.ask)
        .at(-1)
        .body.messages.find(({ role }) => role === "tool");
      line("reviewer", `write settings.ini → ${plain(textOf(answer))}`);
      line("file", fs.readFileSync(file, "utf8") === SETTINGS ? "unchanged" : "CHANGED");
    }
    printRow(row);
    if (scene.showsFile) {
      const made = path.join(host.workspace, scene.showsFile);
      line(scene.showsFile, fs.existsSync(made) ? plain(fs.readFileSync(made, "utf8")) : "MISSING");
    }
  }
  console.log(`\n${SCENES.length} turns, ${host.rows().length} rows.`);
});
