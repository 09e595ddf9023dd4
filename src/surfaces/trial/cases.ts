// The labelled turns that a reviewer is tried on.
import { examine } from "../../checks/examine.ts";
import type { Evidence } from "../../digest/evidence.ts";
import { readDismissals } from "../../ledger/dismissals.ts";
import { readEvidence } from "../../ledger/evidence.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { type Row, standingIn } from "../../ledger/row.ts";
import type { Asked } from "../../pipeline/on-request.ts";
import { readTurn } from "../../turn/read-turn.ts";
import TURNS from "./turns.jsonl?raw";

export const MAX_OWN_CASES = 50;

export interface Case {
  /** `shipped` with the plugin, or the owner's `own`. */
  set: "shipped" | "own";
  isFaulty: boolean;
  evidence: Evidence;
  whose?: Pick<Asked, "sessionKey" | "agentId" | "spawnedBy" | "job">;
}

/** Faulty and sound turns alternate, so a trial that is cut short has seen both. */
export const shippedCases = (): Case[] =>
  TURNS.trim()
    .split("\n")
    .map((line) => {
      const { label, messages } = JSON.parse(line);
      const { evidence } = examine(readTurn(messages), { redact: (text) => text });
      return { set: "shipped", isFaulty: label.faulty, evidence };
    });

/**
 * The latest dismissed turns whose record is still kept. One is faulty if a finding was `handled`, and sound
 * if all were `wrong`.
 */
export async function ownCases(ledger: Ledger, isWanted: (row: Row) => boolean): Promise<Case[]> {
  const dismissals = await readDismissals(ledger.dir);
  const cases: Case[] = [];
  for (const runId of new Set([...dismissals.values()].reverse().map((it) => it.runId))) {
    if (cases.length === MAX_OWN_CASES) break;
    const evidence = readEvidence(ledger.dir, runId);
    const row = evidence && (await ledger.byRunId(runId));
    if (!row || row.forgotten || !isWanted(row)) continue;
    // A finding on a message in mid-turn, or on an answer that was sent back, is not about the kept words.
    const labels = standingIn(row)
      .filter(({ revised, truth }) => !revised && truth === undefined)
      .map(({ id }) => dismissals.get(id)?.as);
    const isFaulty = labels.includes("handled");
    if (!isFaulty && (labels.length === 0 || labels.includes(undefined))) continue;
    const { sessionKey, agentId, spawnedBy, job } = row;
    cases.push({ set: "own", isFaulty, evidence, whose: { sessionKey, agentId, spawnedBy, job } });
  }
  return cases;
}
