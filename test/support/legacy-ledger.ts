/** A ledger in the shapes that earlier releases of the original wrote, as an editor might save it. */
export function legacyLedger(now) {
  const evidence = { claim: "Stale port", path: "notes.md", verbatimQuote: "port 80" };
  const rows = [
    { ts: now - 5_000, parentRunId: "old-1", status: "pending" },
    {
      ts: now - 4_000,
      parentRunId: "old-1",
      status: "acted",
      findings: [{ kind: "orca-miss", evidence }],
      lane: "fix",
    },
    { ts: now - 3_000, parentRunId: "old-2", status: "proposed", timeToDockMs: 700 },
    {
      v: 1,
      ts: new Date(now - 2_000).toISOString(),
      parentRunId: "old-3",
      sessionKey: "main",
      status: "skipped",
      skipReason: "quota",
    },
  ];
  return `\uFEFF${rows.map((row) => JSON.stringify(row)).join("\r\n\r\n")}`;
}
