import fs from "node:fs";
import { readConfig } from "../../../src/config/read-config.ts";
import { liveFileIn } from "../../../src/ledger/files.ts";
import { respond } from "../../../src/surfaces/dashboard/respond.ts";
import { readStatus } from "../../../src/surfaces/status.ts";
import { NOON, openPipeline } from "../../support/pipeline.ts";

export const DAY_MS = 86_400_000;

export const rowOf = (parentRunId, fields = {}, at = NOON - 60_000) => ({
  v: 1,
  ts: new Date(at).toISOString(),
  parentRunId,
  sessionKey: "main",
  status: fields.findings ? "flagged" : "clean",
  ...fields,
});

export const findingOf = (claim, fields = {}) => ({
  kind: "correctness",
  claim,
  path: "turn",
  quote: "the evidence",
  ...fields,
});

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

const unescape = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** What a reader sees of some markup. */
export const textOf = (markup) =>
  unescape(markup.replace(/<style>.*?<\/style>|<[^>]*>/gs, " ").replace(/\s+/g, " ")).trim();

/** The dashboard over a real ledger in `dir`. */
export function openDashboard(
  dir,
  rows,
  { config: settings = {}, hostProblems = [], hostInfo, overview, now = NOON } = {},
) {
  if (rows) fs.writeFileSync(liveFileIn(dir), typeof rows === "string" ? rows : jsonLines(rows));
  const { pipeline } = openPipeline(dir, { config: settings });
  const { ledger, spending, queue } = pipeline;
  const config = readConfig({ enabled: true, ...settings });
  const timeZone = hostInfo?.timeZone() ?? "UTC";
  const status = () =>
    readStatus({ config, ledger, spending, timeZone, queue, missedTurns: 0, hostProblems }, now);

  async function get(query = "", { cookie, account, at = now } = {}) {
    const url = `/plugins/fractal${query.replace(/#.*/, "")}`;
    const reply = await respond(
      { url, headers: { cookie } },
      async () => ({ config, ledger, status, hostInfo, overview, account, waiting: () => [] }),
      at,
    );
    const links = [...reply.body.matchAll(/<a\s[^>]*?href="([^"]*)"[^>]*>(.*?)<\/a\s*>/gs)].map(
      ([, href, label]) => ({ href: unescape(href), label: textOf(label) }),
    );
    const turns = links.filter(({ href }) => /[?&]run=/.test(href));
    return {
      ...reply,
      text: textOf(reply.body),
      links,
      turns,
      runs: turns.map(({ href }) => new URLSearchParams(href).get("run")),
      follow: (label) => get(links.find((link) => link.label.includes(label)).href),
    };
  }
  return { get, pipeline };
}
