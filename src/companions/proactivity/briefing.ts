import { isRecord } from "../../json.ts";
import { readDismissals } from "../../ledger/dismissals.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { standingIn } from "../../ledger/row.ts";
import { agentOf, jobSessionOf } from "../../sessions.ts";
import type { Redact } from "../../turn/turn.ts";
import { preview, previewParams } from "./actions.ts";
import { isHeld, WILL_BE_SENT } from "./envelope.ts";
import type { Attempt, Goal } from "./store.ts";

const MAX_ACTIONS = 20;
const MAX_COMMITMENTS = 10;
const COMMITMENT_MS = 7 * 86_400_000;

export interface Viewer {
  sessionKey: string;
  agentId?: string;
  /** Whether it may know of the agent's other conversations. */
  seesAll: boolean;
}

/** The original plugin's rows hold whole texts, unredacted. */
function targetOf({ target, fingerprint }: Attempt, redact: Redact): unknown {
  if (fingerprint || !isRecord(target)) return target;
  const { to, content, toolName, params } = target;
  return isRecord(params)
    ? { toolName, params: previewParams(params, redact) }
    : { to, content: preview(String(content ?? ""), redact) };
}

/** The viewer's own attempts, newest first. Those of no known conversation are the owner's. */
export function recentActions(attempts: Attempt[], viewer: Viewer, redact: Redact, now: number) {
  const own = jobSessionOf(viewer.sessionKey);
  return attempts
    .filter(({ conversation }) => (conversation ? conversation === own : viewer.seesAll))
    .slice(-MAX_ACTIONS)
    .reverse()
    .map((row) => {
      const isApproved = row.approvedAt && isHeld(row, now);
      return {
        action: row.actionType,
        outcome: row.governanceOutcome,
        target: targetOf(row, redact),
        denialReason: isApproved ? null : row.denialReason,
        at: row.attemptedAt,
        ...(row.error && { error: row.error }),
        ...(row.governanceOutcome === "held" && { held: WILL_BE_SENT }),
        ...(isApproved && { approved: "Repeat it unchanged.", params: row.payload?.params }),
      };
    });
}

/** Recent `commitment` findings that nobody has dismissed and no goal has taken on, newest first. */
export async function openCommitments(ledger: Ledger, goals: Goal[], viewer: Viewer, now: number) {
  const dismissals = await readDismissals(ledger.dir);
  const isTakenOn = (id: string) =>
    goals.some((goal) =>
      [goal.objective, goal.title, goal.findings].some((text) => String(text).includes(id)),
    );
  const open: object[] = [];
  for await (const row of ledger.failFast.rows({
    kind: "commitment",
    since: now - COMMITMENT_MS,
  })) {
    const { sessionKey, ask, ts: at, forgotten } = row;
    if (forgotten) continue;
    const agentId = row.agentId ?? agentOf(sessionKey);
    const isOwn = jobSessionOf(sessionKey) === jobSessionOf(viewer.sessionKey);
    if (!isOwn && !(viewer.seesAll && agentId === viewer.agentId)) continue;
    for (const { id, kind, claim, quote } of standingIn(row)) {
      if (kind !== "commitment" || dismissals.has(id) || isTakenOn(id)) continue;
      open.push({ id, at, sessionKey, ask, quote, claim });
    }
    if (open.length >= MAX_COMMITMENTS) break;
  }
  return open.slice(0, MAX_COMMITMENTS);
}
