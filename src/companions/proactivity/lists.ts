// The replies to `/proactivity goals` and `/proactivity audit`.
import { redact } from "../../host/redact.ts";
import { isRecord } from "../../json.ts";
import { moment } from "../../surfaces/present/figures.ts";
import { clip, dotted } from "../../surfaces/present/text.ts";
import { opening } from "../../turn/excerpt.ts";
import { renderArgs } from "../../turn/render-args.ts";
import { fenced } from "../fence.ts";
import { isHeld } from "./envelope.ts";
import { isOpen } from "./goals.ts";
import type { Attempt, Goal } from "./store.ts";

const LISTED = 15;

export const shortId = (id: string): string => String(id).slice(0, 8);

/** One masked line. The original plugin's rows hold whole texts, unmasked, and may lack any field. */
export const brief = (text: unknown, columns: number): string =>
  clip(opening(String(text ?? ""), 10 * columns, redact), columns);

export const subjectOf = ({ target, actionType }: Attempt): string =>
  brief(target?.toolName ?? (target?.to ? `message to ${target.to}` : actionType), 80);

/** The newest of the items, newest first. */
function list<T>(title: string, items: T[], line: (item: T) => string): string {
  if (items.length === 0) return `${title}: none`;
  const shown = items.length > LISTED ? `, the newest ${LISTED} shown` : "";
  const lines = items.slice(-LISTED).reverse().map(line);
  return `${title}: ${items.length}${shown}\n${fenced(lines.join("\n"))}`;
}

export const goalList = (goals: Goal[]): string =>
  list("Open goals", goals.filter(isOpen), ({ id, status, priority, title, nextActions }) =>
    dotted(
      shortId(id),
      status,
      brief(priority, 10),
      brief(title, 80),
      nextActions && `next: ${brief(nextActions, 80)}`,
    ),
  );

function outcomeOf(row: Attempt, now: number): string {
  if (row.governanceOutcome !== "pending_approval") {
    return dotted(row.governanceOutcome, brief(row.error ?? row.denialReason, 80));
  }
  if (!isHeld(row, now)) return "expired";
  return row.approvedAt ? "approved" : "pending_approval";
}

export const auditList = (attempts: Attempt[], now: number, timeZone: string): string =>
  list("Governed actions", attempts, (row) => {
    const { content, params } = row.target ?? {};
    return dotted(
      moment(Date.parse(String(row.attemptedAt)) || 0, timeZone),
      shortId(row.id),
      subjectOf(row),
      brief(isRecord(params) ? renderArgs(params) : content, 60),
      outcomeOf(row, now),
    );
  });
