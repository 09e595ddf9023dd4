import type { Stats } from "../../ledger/stats.ts";
import { CUT_SHORT } from "../../ledger/traits.ts";
import { count, duration, percent, whole } from "../present/figures.ts";
import { spendOf } from "../present/spend.ts";
import { blocks, type Column, type Screen, statusCell } from "./screen.ts";

const MAX_BAR = 30;
const right = (title: string): Column => ({
  title,
  width: Math.max(7, title.length),
  isRight: true,
});

function statusTable(stats: Stats, screen: Screen): string[] {
  const { byStatus, turns, unproven = 0, cutShort = 0 } = stats;
  // How many rows record a suspend, and so are not turns.
  const controls = Object.values(byStatus).reduce((sum, rows) => sum + rows, 0) - turns;
  const counts = Object.entries({
    ...byStatus,
    clean: (byStatus.clean ?? 0) - unproven - cutShort,
    unproven,
    [CUT_SHORT]: cutShort,
    suspended: (byStatus.suspended ?? 0) - controls,
  })
    .filter(([, rows]) => rows > 0)
    .sort(([, a], [, b]) => b - a);
  const fixed = [{ title: "STATUS", width: 19 }, right("TURNS"), right("SHARE")];
  const bar = Math.min(MAX_BAR, screen.roomBeside(fixed));
  const columns = bar > 4 ? [...fixed, { title: "", width: bar }] : fixed;
  return [
    screen.header(columns),
    ...counts.map(([status, rows]) => {
      const cell = statusCell(status);
      const filled = "█".repeat(Math.max(0, Math.ceil((rows / turns) * bar)));
      return screen.row(columns, [cell, whole(rows), percent(rows / turns), [filled, cell[1]]]);
    }),
  ];
}

function checkTable({ byCheck }: Stats, screen: Screen): string[] {
  const checks = Object.entries(byCheck).sort(([, a], [, b]) => b.findings - a.findings);
  if (checks.length === 0) return [];
  const columns = [
    { title: "RAISED BY", width: 19 },
    ...["FINDINGS", "WRONG", "HANDLED", "DISMISSED"].map(right),
  ];
  if (screen.roomBeside(columns) < -2) {
    return checks.flatMap(([check, { findings, wrong, handled, dismissedShare }]) => [
      ...screen.prose([check, "bold"]),
      ...screen.prose(
        `${count(findings, "finding")}, ${percent(dismissedShare)} dismissed (${wrong} wrong, ${handled} handled)`,
        "  ",
      ),
    ]);
  }
  return [
    screen.header(columns),
    ...checks.map(([check, { findings, wrong, handled, dismissedShare }]) =>
      screen.row(columns, [
        check,
        ...[findings, wrong, handled].map(whole),
        percent(dismissedShare),
      ]),
    ),
  ];
}

export function statsLines(stats: Stats, windowHours: number, screen: Screen): string[] {
  const { turns, flaggedUnreviewed, p50TimeToDockMs: median, p95TimeToDockMs: slow } = stats;
  const window = `the last ${duration(windowHours * 3_600_000)}`;
  if (turns === 0)
    return blocks(
      screen.prose(`No turns in ${window}. Look further back with --since 30d.`),
      checkTable(stats, screen),
    );
  return blocks(
    screen.prose([`${count(turns, "turn")} in ${window}`, "bold"]),
    statusTable(stats, screen),
    flaggedUnreviewed > 0
      ? screen.prose([
          `${whole(flaggedUnreviewed)} of the flagged had no review, only checks.`,
          "dim",
        ])
      : [],
    checkTable(stats, screen),
    screen.fields([
      ["Spend", spendOf(stats.spend)],
      ["Cached", stats.warmRatio > 0 && `${percent(stats.warmRatio)} of input`],
      [
        "Review time",
        median !== null && `median ${duration(median)} · p95 ${duration(slow ?? median)}`,
      ],
      [
        "Dropped",
        stats.abstainRate > 0 &&
          `${percent(stats.abstainRate)} of unskipped turns dropped a finding`,
      ],
    ]),
  );
}
