import { type Doubt, isLaterOutcome, isTurn, totalTokens } from "../../ledger/row.ts";
import { MAX_FEED_ROWS } from "../methods.ts";
import { laterStatusOf } from "../present/later.ts";
import { countingIn, labelOf, shownOutcome, summaryOf, whyUnreviewed } from "../present/rows.ts";
import type { ShownRow } from "../present/shown-row.ts";
import { formatJson, oneLine } from "../present/text.ts";
import { type Command, zoneFor } from "./commands.ts";
import { badOption, type FeedOptions, feedQuery } from "./options.ts";

const listed = (
  row: ShownRow,
  textOf: (finding: ShownRow["findings"][number]) => string | undefined,
) => countingIn(row).map(textOf).filter(Boolean).join(" | ");
const doubted = (field: keyof Doubt) => (row: ShownRow) =>
  row.doubts
    ?.map((doubt) => doubt[field])
    .filter(Boolean)
    .join(" | ");

/** Spreadsheets go by position, so a new column goes last. */
const COLUMNS: Record<string, (row: ShownRow) => string | number | undefined> = {
  time: (row) => row.ts,
  run: (row) => row.parentRunId,
  session: (row) => row.sessionKey,
  agent: (row) => row.agentId,
  agentModel: (row) => row.agentModel,
  trigger: (row) => row.trigger,
  job: (row) => row.job?.name,
  outcome: (row) => laterStatusOf(row) ?? shownOutcome(row),
  notReviewed: whyUnreviewed,
  ask: (row) => row.ask,
  summary: summaryOf,
  findings: (row) => countingIn(row).length,
  faults: (row) => listed(row, labelOf),
  claims: (row) => listed(row, ({ claim }) => claim),
  said: (row) => listed(row, ({ said }) => said),
  quotes: (row) => listed(row, ({ quote }) => quote),
  corrections: (row) => row.corrections?.join(" "),
  reviewerModel: (row) => row.model,
  tokens: (row) => row.usage && totalTokens(row.usage),
  costUsd: (row) => row.costUsd || undefined,
  ending: (row) => row.ending,
  truth: (row) => row.truth,
  doubts: doubted("check"),
  doubtsSaid: doubted("said"),
  doubtsQuotes: doubted("quote"),
  estimated: (row) => (row.usageEstimated ? "yes" : undefined),
  later: (row) => (isLaterOutcome(row) ? "yes" : undefined),
  about: (row) => row.about,
};

/**
 * A spreadsheet runs text that starts like a formula, and turns text such as `1e5` into a number, so
 * such text gets an apostrophe. So does a formula behind a semicolon, where some locales split a line.
 */
function cellOf(value: string | number | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = oneLine(value).replace(
    /^(?=[=+\-@＝＋－＠]|[\d.,/:]+(?:e\d+)?$)|(?<=; ?)(?="*[=+\-@])/gi,
    "'",
  );
  return `"${text.replaceAll('"', '""')}"`;
}

const lineOf = (cells: (string | number | undefined)[]): string => `${cells.map(cellOf)}\r\n`;

/** Every row that passes the feed's filters, newest first. */
export const exportRows =
  ({
    format: asked,
    ...options
  }: Omit<FeedOptions, "limit" | "follow"> & { format?: string }): Command =>
  async (context) => {
    const { client, json, stdout } = context;
    const format = asked?.toLowerCase() ?? (json ? "jsonl" : "csv");
    if (format !== "jsonl" && (format !== "csv" || json))
      throw badOption("--format", asked, json ? "jsonl with --json" : "csv or jsonl");
    const query = {
      ...feedQuery(options, Date.now(), await zoneFor(context)),
      limit: MAX_FEED_ROWS,
    };
    const textOf = (row: ShownRow) =>
      format === "jsonl"
        ? formatJson(row)
        : isTurn(row) || isLaterOutcome(row)
          ? lineOf(Object.values(COLUMNS).map((valueOf) => valueOf(row)))
          : "";
    // The byte order mark makes Excel read the file as UTF-8.
    let head = format === "csv" ? `\ufeff${Object.keys(COLUMNS)}\r\n` : "";
    for (let before: string | undefined; ; head = "") {
      const { rows } = await client.call("fractal.feed", { ...query, before });
      await stdout(head + rows.map(textOf).join(""));
      if (rows.length < MAX_FEED_ROWS) return;
      before = rows.at(-1)?.parentRunId;
    }
  };
