import fs from "node:fs";
import path from "node:path";
import { examine } from "../../checks/examine.ts";
import { doubtOf, isMissingIn, placed, verifyActionClaims } from "../../checks/on-disk.ts";
import type { Whose } from "../../config/policy.ts";
import { renderDigest } from "../../digest/digest.ts";
import { messageOf } from "../../errors.ts";
import { expandHome } from "../../storage/files.ts";
import type { Redact } from "../../turn/turn.ts";
import { count } from "../present/figures.ts";
import { formatJson } from "../present/text.ts";
import { turnsIn } from "./conversation.ts";
import { formatReadable, formatSummary, type Totals } from "./report.ts";
import { type Entry, readTurnFile } from "./turn-file.ts";
import { whyUnchecked } from "./unchecked.ts";

export interface CheckCommandOptions {
  file?: string;
  session?: string;
  json?: boolean;
  digest?: boolean;
  workspace?: string;
}

interface Output {
  write(text: string): unknown;
}

export interface CheckCommandDeps {
  redact: Redact;
  disabledFor?(whose: Whose): readonly string[];
  /** The owner's time zone. */
  zone?: string;
  stdout: Output;
  stderr: Output;
  /** Makes one line of text safe to show in a terminal. */
  sanitize(text: string): string;
  /** A conversation's messages, oldest first. It may throw. */
  loadSession(key: string): Promise<unknown[]>;
  /** Whose conversation it is. It may throw. */
  whoseSession?(key: string): Promise<Whose>;
}

const EXIT = { ok: 0, badRecords: 1, unusable: 2 };
const PROGRESS_EVERY_TURNS = 500;
const MAX_NAMED_LINES = 10;

async function* readSession(key: string, deps: CheckCommandDeps): AsyncGenerator<Entry> {
  const messages = await deps.loadSession(key);
  yield* turnsIn(messages.map((message) => ({ type: "message", message })));
}

/** `openclaw fractal check`. Findings do not change the exit code; input that cannot be read does. */
export async function runCheckCommand(
  options: CheckCommandOptions,
  deps: CheckCommandDeps,
): Promise<number> {
  const { redact, zone, stdout } = deps;
  const tell = (message: string): unknown => deps.stderr.write(`${deps.sanitize(message)}\n`);
  const refuse = (message: string): number => {
    tell(message);
    return EXIT.unusable;
  };
  const source = options.file || options.session;
  if (!source || (options.file && options.session))
    return refuse("Give either a FILE or --session KEY.");
  const workspaceDir = options.workspace && path.resolve(expandHome(options.workspace));
  // The trailing separator makes a plain file fail the test too.
  if (workspaceDir && !fs.existsSync(workspaceDir + path.sep))
    return refuse(`--workspace: ${workspaceDir} is not a directory.`);

  const totals: Totals = { turns: 0, flagged: 0, doubtful: 0, risky: 0, unchecked: 0, badLines: 0 };
  const isMissing = (file: string) => !!workspaceDir && isMissingIn(workspaceDir, file);
  let longRecords = 0;
  try {
    // A file does not say whose it is, so it gets the top level's policy.
    const whose = options.file ? undefined : await deps.whoseSession?.(source);
    for await (const entry of options.file ? readTurnFile(source) : readSession(source, deps)) {
      if ("problem" in entry) {
        if (++totals.badLines <= MAX_NAMED_LINES)
          tell(`${source}: line ${entry.line}: ${entry.problem}.`);
        continue;
      }
      const { id, turn } = entry;
      const onError = (clause: string, error: unknown): unknown =>
        tell(`${id}: ${clause}: ${messageOf(error)}`);
      const disabled = deps.disabledFor?.(whose ? { ...whose, job: turn.job } : {});
      const seen = examine(turn, { redact, disabled, workspaceDir, isMissing, zone, onError });
      const { risky, evidence, actionClaims } = seen;
      const brokenClaims = await verifyActionClaims(actionClaims, workspaceDir);
      const findings = [...evidence.findings.map(placed), ...brokenClaims];
      const doubts = evidence.doubts.map(doubtOf);
      const unchecked = whyUnchecked(turn, seen.language);
      const digest = options.digest ? renderDigest(evidence) : undefined;
      const result = { id, findings, doubts, ending: evidence.ending, risky, unchecked, digest };
      const text = options.json
        ? formatJson(result)
        : formatReadable({ ...result, doubts: evidence.doubts }, turn, deps);
      if (text) stdout.write(text);
      totals.flagged += Number(findings.length > 0);
      totals.doubtful += Number(findings.length === 0 && doubts.length > 0);
      totals.risky += Number(risky);
      totals.unchecked += Number(unchecked !== undefined);
      longRecords += Number(entry.isRecord === true && turn.earlier.length > 0);
      if (++totals.turns % PROGRESS_EVERY_TURNS === 0) tell(`Checked ${totals.turns} turns…`);
    }
  } catch (error) {
    return refuse(`Cannot read ${source}: ${messageOf(error)}`);
  }
  if (totals.badLines > MAX_NAMED_LINES)
    tell(`${source}: and ${count(totals.badLines - MAX_NAMED_LINES, "more bad line")}.`);
  if (longRecords > 0) {
    tell(
      `Only the last turn was checked in ${count(longRecords, "record")} with several. To check every turn, give a session transcript.`,
    );
  }
  if (totals.turns === 0) return refuse(`No turn was found in ${source}.`);
  if (!options.json) stdout.write(formatSummary(totals));
  return totals.badLines > 0 ? EXIT.badRecords : EXIT.ok;
}
