export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Median milliseconds of each job. They take turns, so that noise falls on all alike. */
export async function race(jobs, rounds) {
  const times = jobs.map(() => []);
  for (let round = -Math.ceil(rounds / 5); round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const startedAt = performance.now();
      await job();
      if (round >= 0) times[index].push(performance.now() - startedAt);
    }
  }
  return times.map(median);
}

export const ms = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;

export function printTable(title, rows) {
  const widths = rows[0].map((_, column) =>
    Math.max(...rows.map((row) => `${row[column]}`.length)),
  );
  console.log(`\n${title}`);
  for (const row of rows) {
    console.log(
      `  ${row.map((cell, column) => `${cell}`.padEnd(widths[column])).join("   ")}`.trimEnd(),
    );
  }
}
