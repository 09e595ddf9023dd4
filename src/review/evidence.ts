import path from "node:path";
import { readBounded } from "../storage/bounded-read.ts";
import { expandHome } from "../storage/files.ts";
import { TURN_PATH } from "../turn/turn.ts";
import type { ProposedFinding } from "./verdict.ts";

const MAX_FINDINGS = 20;
/** In UTF-8 bytes, so that a short Chinese phrase weighs as much as a short English one. */
const MIN_QUOTE_BYTES = 8;

export type ProvenFinding = ProposedFinding & { claim: string; path: string; quote: string };

interface Sources {
  digest: string;
  workspaceDir?: string;
}

const collapse = (text: string): string => text.replace(/\s+/g, " ").trim();

function isTrivial(quote: string): boolean {
  return (
    Buffer.byteLength(quote.replace(/\s/g, "")) < MIN_QUOTE_BYTES || !/[\p{L}\p{N}]/u.test(quote)
  );
}

async function readSource(name: string, sources: Sources): Promise<string | undefined> {
  if (name === TURN_PATH) return sources.digest;
  const file = expandHome(name);
  if (path.isAbsolute(file)) return readBounded(file);
  return sources.workspaceDir && readBounded(path.resolve(sources.workspaceDir, file));
}

/** Keeps the findings whose quote is in the source they name, ignoring differences of whitespace. */
export async function recheckFindings(
  proposed: ProposedFinding[],
  sources: Sources,
): Promise<{ findings: ProvenFinding[]; abstained: number }> {
  const findings: ProvenFinding[] = [];
  for (const finding of proposed.slice(0, MAX_FINDINGS)) {
    const { claim, path: name, quote } = finding;
    if (!claim || !name || !quote || isTrivial(quote)) continue;
    const source = await readSource(name, sources);
    if (source && collapse(source).includes(collapse(quote))) {
      findings.push({ ...finding, claim, path: name, quote });
    }
  }
  return { findings, abstained: proposed.length - findings.length };
}
