// What the ledger's queries should answer, worked out the slow way: from the files, with no index.
import fs from "node:fs";
import path from "node:path";
import { rank } from "../../src/ledger/score.ts";

const linesOf = (file) =>
  fs.existsSync(file)
    ? fs
        .readFileSync(file, "utf8")
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    : [];
const sum = (items, valueOf) => items.reduce((total, item) => total + (valueOf(item) ?? 0), 0);
const count = (items, passes) => items.filter(passes).length;
const share = (part, whole) => (whole === 0 ? 0 : part / whole);
const mapGroups = (items, keyOf, valueOf) =>
  Object.fromEntries([...Map.groupBy(items, keyOf)].map(([key, same]) => [key, valueOf(same)]));

const timeOf = (row) => Date.parse(row.ts);
const sessionOf = (row) => row.sessionKey.split(":run:")[0];
const agentOf = (row) => row.agentId ?? row.sessionKey.split(":")[1];
const jobOf = (row) => row.job?.id ?? row.sessionKey.split(":cron:")[1]?.split(":")[0];
const standing = (row) => row.findings.filter(({ overruled }) => !overruled);
const isTurn = (row) => row.sessionKey !== "control";
const isReviewed = (row) => !row.skipReason && !row.error;
const isUnproven = (row) => row.status === "clean" && row.abstainedFindings > 0;
const isUnfinished = (row) => ["aborted", "error"].includes(row.ending);
const LISTED = {
  unproven: isUnproven,
  "cut-short": (row) => row.status === "clean" && !isUnproven(row) && isUnfinished(row),
  doubtful: (row) => !isReviewed(row) && row.doubts?.length > 0,
};
const inputOf = ({ usage }) => usage && usage.input + usage.cacheRead + usage.cacheWrite;
const sameAs = ({ kind, path: file, check, claim }) =>
  file && file !== "turn" ? `${kind} in ${file}` : (check ?? `${kind}: ${claim}`);

const tokensOf = (row) => (row.usage ? inputOf(row) + row.usage.output : 0);
const costIn = (rows) => ({
  costUsd: sum(rows, (row) => row.costUsd),
  unpricedTokens: sum(rows, (row) => (row.costUsd ? 0 : tokensOf(row))),
  isEstimate: rows.some((row) => row.usage && row.usageEstimated),
});

/** The ledger in `dir`, as a caller who may see only these sessions finds it. */
export function modelOf(dir, visible) {
  // A dash sorts before a dot, so the archives come before the live file.
  const files = fs.readdirSync(dir).filter((name) => /^results.*\.jsonl$/.test(name));
  const stored = files.sort().flatMap((name) => linesOf(path.join(dir, name)));
  const copiesOf = (row) => stored.filter(({ parentRunId }) => parentRunId === row.parentRunId);
  const all = stored.filter((row) => copiesOf(row).at(-1) === row).reverse();
  const seen = all.filter((row) => !visible || timeOf(row) >= visible.get(sessionOf(row)));
  const dismissals = linesOf(path.join(dir, "dismissals.jsonl"));
  const dismissed = ({ id }) => dismissals.findLast(({ findingId }) => findingId === id)?.as;
  const faultsOf = (row) =>
    standing(row)
      .filter((finding) => dismissed(finding) !== "wrong")
      .map(({ check, kind }) => check ?? kind);

  const FILTERS = {
    status: (row, status) => row.status === status || LISTED[status]?.(row),
    kind: (row, kind) => standing(row).some((finding) => finding.kind === kind),
    sessionKey: (row, key) => row.sessionKey === key || sessionOf(row) === key,
    agentId: (row, id) => agentOf(row) === id,
    agentModel: (row, model) => row.agentModel === model,
    trigger: (row, trigger) => row.trigger === trigger,
    job: (row, job) => jobOf(row) === job || row.job?.name === job,
    since: (row, time) => timeOf(row) >= time,
    until: (row, time) => timeOf(row) <= time,
    corrects: (row, run) => row.corrects === run,
    having: (row, { findings }) =>
      standing(row).some((finding) => findings === (dismissed(finding) ? "dismissed" : "open")),
    like(row, id) {
      const wanted = all.flatMap(({ findings }) => findings).find((finding) => finding.id === id);
      return wanted && standing(row).some((finding) => sameAs(finding) === sameAs(wanted));
    },
    before(row, run) {
      const place = all.findIndex(({ parentRunId }) => parentRunId === run);
      return place >= 0 && all.indexOf(row) > place;
    },
  };
  const select = (filter) =>
    seen.filter((row) =>
      Object.entries(filter).every(
        ([name, value]) => value === undefined || FILTERS[name](row, value),
      ),
    );

  function withCounts(row) {
    const earlier = all.slice(all.indexOf(row) + 1);
    const findings = row.findings.map((finding) => ({
      recurrenceCount: count(
        earlier,
        (other) =>
          !other.forgotten && standing(other).some((each) => sameAs(each) === sameAs(finding)),
      ),
      ...finding,
    }));
    return { ...row, findings };
  }

  function stats(filter) {
    const rows = select(filter);
    const fires = rows.filter(({ status }) => status !== "skipped");
    const times = rows.flatMap(({ timeToDockMs }) => timeToDockMs ?? []).sort((a, b) => a - b);
    return {
      fires: fires.length,
      byStatus: mapGroups(
        rows,
        ({ status, skipReason }) => (status === "skipped" ? `skipped:${skipReason}` : status),
        (same) => same.length,
      ),
      escalationRate: 0,
      fixYield: 0,
      abstainRate: share(
        count(fires, (row) => row.abstainedFindings),
        fires.length,
      ),
      warmRatio: share(
        sum(rows, (row) => row.usage?.cacheRead),
        sum(rows, inputOf),
      ),
      p50TimeToDockMs: times[Math.ceil(0.5 * times.length) - 1] ?? null,
      p95TimeToDockMs: times[Math.ceil(0.95 * times.length) - 1] ?? null,
      rowsPerTurn: share(
        sum(rows, (row) => copiesOf(row).length),
        rows.length,
      ),
      turns: count(rows, isTurn),
      flaggedUnreviewed: count(rows, (row) => row.findings.length > 0 && !isReviewed(row)),
      unproven: count(rows, isUnproven),
      cutShort: count(rows, LISTED["cut-short"]),
      tokens: sum(rows, inputOf) + sum(rows, (row) => row.usage?.output),
      costUsd: sum(rows, (row) => row.costUsd),
      spend: {
        ...costIn(rows),
        reviews: count(rows, (row) => isTurn(row) && isReviewed(row)),
        otherCalls: 0,
        tokens: sum(rows, tokensOf),
      },
      byCheck: mapGroups(
        rows.flatMap(standing),
        ({ check }) => check ?? "reviewer",
        (same) => ({
          findings: same.length,
          wrong: count(same, (finding) => dismissed(finding) === "wrong"),
          handled: count(same, (finding) => dismissed(finding) === "handled"),
          dismissedShare: count(same, dismissed) / same.length,
        }),
      ),
    };
  }

  function scorecard(by, since, now) {
    const keyOf = { agent: agentOf, model: (row) => row.agentModel ?? "unknown", job: jobOf }[by];
    const wasRead = (row) => isReviewed(row) || row.ask !== undefined || row.findings.length > 0;
    const groupsIn = (period) =>
      Map.groupBy(
        select(period).filter((row) => isTurn(row) && wasRead(row) && keyOf(row)),
        keyOf,
      );
    const isScored = (row) => !isUnfinished(row) || faultsOf(row).length > 0;
    const countsOf = (rows = []) => ({
      turns: count(rows, isScored),
      flagged: count(rows, (row) => faultsOf(row).length > 0),
    });
    const earlier =
      since === undefined ? new Map() : groupsIn({ since: 2 * since - now, until: since - 1 });
    return rank(
      [...groupsIn({ since })].map(([key, rows]) => {
        const turnsWith = (fault) => count(rows, (row) => faultsOf(row).includes(fault));
        return {
          key,
          name: by === "job" && !rows[0].forgotten ? rows[0].job?.name : undefined,
          ...countsOf(rows),
          outcomes: by === "model" ? undefined : 0,
          reviewed: count(rows.filter(isScored), isReviewed),
          commonest: rows
            .flatMap(faultsOf)
            .sort()
            .sort((a, b) => turnsWith(b) - turnsWith(a))[0],
          before: countsOf(earlier.get(key)),
          ...costIn(rows),
        };
      }),
    );
  }

  /** Every row that the id may mean. */
  function find(id) {
    const exact = seen.filter(({ parentRunId }) => parentRunId === id);
    const fits = ({ parentRunId: run, findings }) =>
      findings.some((finding) => finding.id === id) ||
      (id.length >= 4 && (run.startsWith(id) || run.endsWith(id)));
    return (exact.length > 0 ? exact : seen.filter(fits)).map(withCounts);
  }

  const feed = ({ limit, offset = 0, ...filter }) =>
    select(filter)
      .slice(offset, offset + limit)
      .map(withCounts);

  return { rows: all, feed, find, stats, scorecard };
}
