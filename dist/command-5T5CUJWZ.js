import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  scoreLines
} from "./chunk-GICPIF45.js";
import {
  audit
} from "./chunk-NKLHNAXG.js";
import {
  UNCHECKED
} from "./chunk-QYXAWBPF.js";
import {
  FORECAST_DAYS
} from "./chunk-H3LO6SKF.js";
import "./chunk-EMXIKN6S.js";
import {
  MAX_KEPT_TURNS
} from "./chunk-MRWZWDOL.js";
import "./chunk-XZMGLPRQ.js";
import {
  whyRefused
} from "./chunk-X3F7X4XW.js";
import {
  badOption,
  parseTime
} from "./chunk-AZHZ65GU.js";
import {
  EXIT,
  Failure,
  asFailure
} from "./chunk-7V7JAKIV.js";
import {
  blocks
} from "./chunk-VEA6KRU2.js";
import {
  RANGE_NOTE
} from "./chunk-GBITLVHM.js";
import "./chunk-DTNJ7TDP.js";
import "./chunk-LWTFFPGE.js";
import {
  costOf
} from "./chunk-N5Q6AJRG.js";
import "./chunk-VVOK7GGO.js";
import "./chunk-5376W6XI.js";
import "./chunk-YFOZTNXS.js";
import "./chunk-QDZ6POMJ.js";
import "./chunk-Y3G3Q3CT.js";
import {
  Fault,
  keepVerdict,
  readVerdict
} from "./chunk-DT3TH5ZC.js";
import "./chunk-5IBTL7DS.js";
import "./chunk-JSQZP6AH.js";
import "./chunk-CBYL3OO3.js";
import "./chunk-FMREFXXI.js";
import "./chunk-REZ3MPDG.js";
import "./chunk-YYR2LWL7.js";
import {
  renderDigest
} from "./chunk-LVEICBNN.js";
import "./chunk-VPDNFUVX.js";
import {
  GROUPINGS
} from "./chunk-HIMBSIIB.js";
import "./chunk-2SWKM3EM.js";
import {
  ASSUMED_USD,
  countedUsd
} from "./chunk-SGGCIROZ.js";
import "./chunk-4MBKF2YO.js";
import "./chunk-E3E6HBFR.js";
import {
  NO_USAGE,
  estimateUsage
} from "./chunk-SJPXJJRC.js";
import "./chunk-DJGODX2E.js";
import "./chunk-ONNHVQHM.js";
import "./chunk-L6M4BXF2.js";
import "./chunk-VUSCWHI5.js";
import "./chunk-5RQRI6RF.js";
import "./chunk-HKP32LAW.js";
import "./chunk-2LMDSULV.js";
import {
  failureOf
} from "./chunk-PH23LCLK.js";
import {
  dotted,
  formatJson,
  withoutMarks
} from "./chunk-PM4MGTBD.js";
import "./chunk-G2K7HNUR.js";
import "./chunk-47VORTJA.js";
import {
  compact,
  count,
  dollars,
  moment,
  whole
} from "./chunk-HKTUJFLL.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-KJRYZM3K.js";
import "./chunk-3MIAZ45A.js";
import "./chunk-3E6A5R7Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-EDQRUPBE.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import "./chunk-WDVB3W2D.js";
import "./chunk-EAMZAUQL.js";
import "./chunk-G5INPQBG.js";
import "./chunk-CXLM3TRK.js";
import {
  isUnproven,
  totalTokens
} from "./chunk-3AP7WWYE.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import "./chunk-XPCJRIST.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";

// src/surfaces/audit/forecast-report.ts
var LEFT_OUT = "It leaves out thinking, what a lane reads, corrections and private sessions, and the savings from caching and from your limits.";
var monthText = ({ reviews, tokens, usd }) => dotted(
  count(reviews, "review"),
  `${compact(tokens)} tokens`,
  usd === void 0 ? "price unknown" : `about ${dollars(usd)}`
);
function basisText({ turns, days, isRough }) {
  const span = days < 1 ? "less than a day, taken as one day's work" : count(Math.round(days), "day");
  return `${isRough ? "This is only a rough guess: it" : "This"} rests on ${count(turns, "turn")} in ${span}.`;
}
function forecastLines(forecast, screen) {
  if (!forecast)
    return screen.prose(`No forecast of cost: no turn is from the last ${FORECAST_DAYS} days.`);
  const { models, unpriced, isRough } = forecast;
  const by = models.length > 0 ? `, by ${models.join(", ")}` : "";
  return [
    ...screen.prose([`A MONTH OF REVIEWS${by}`, "dim"]),
    ...screen.fields([
      ["Every turn", monthText(forecast)],
      ["Risky turns", monthText(forecast.risky)]
    ]),
    ...unpriced.flatMap(
      (model) => screen.prose(
        `No price is known for ${model}. Unless a subscription pays, give it a cost under models.providers.`
      )
    ),
    ...screen.prose([`${basisText(forecast)} ${LEFT_OUT}`, isRough ? "yellow" : "dim"])
  ];
}

// src/surfaces/audit/report.ts
var SHOWN = { flagged: 10, doubtful: 5, perSession: 3 };
function auditJson(tally) {
  const { turns, flagged, doubtful, unchecked, sessions, problems } = tally;
  const worst = tally.worst();
  const listed = (all, which) => all.flatMap(
    ({ at, findings, doubts, ...turn }) => ({ findings, doubts })[which].map((it) => ({
      ...turn,
      ts: new Date(at).toISOString(),
      ...it
    }))
  );
  return {
    turns,
    flagged,
    doubtful,
    findings: listed(worst, "findings"),
    doubts: listed(tally.doubted(), "doubts"),
    omittedTurns: flagged - worst.length,
    groups: tally.groups(),
    unchecked,
    sessions,
    problems
  };
}
var headingLines = ({ at, sessionKey, job, ask }, screen, timeZone) => [
  ...screen.prose([
    dotted(moment(at, timeZone), job ? withoutMarks(job.name) : sessionKey),
    "bold"
  ]),
  ...screen.prose([`Asked: ${withoutMarks(ask)}`, "dim"], "  ")
];
function turnLines(turn, screen, timeZone) {
  const { findings, doubts } = turn;
  return [
    ...headingLines(turn, screen, timeZone),
    ...(findings.length > 0 ? findings : doubts).flatMap(({ check, claim, said, quote }) => [
      ...screen.prose(`${check}: ${withoutMarks(claim)}`, "  "),
      ...[.../* @__PURE__ */ new Set([said ?? quote, quote])].flatMap(
        (line) => screen.prose(withoutMarks(line), "    > ")
      )
    ])
  ];
}
function listLines(which, tally, screen, timeZone) {
  const kept = which === "flagged" ? tally.worst() : tally.doubted();
  const bySession = Map.groupBy(kept, ({ sessionKey }) => sessionKey);
  const shown = kept.filter((turn) => bySession.get(turn.sessionKey)?.slice(0, SHOWN.perSession).includes(turn)).slice(0, SHOWN[which]);
  if (shown.length === 0) return [];
  const first = `the ${which === "flagged" ? "worst" : "newest"} ${whole(MAX_KEPT_TURNS)}`;
  const listed = tally[which] > MAX_KEPT_TURNS ? first : "them all";
  const more = tally[which] - shown.length;
  const heading = which === "flagged" ? "WORST TURNS" : "WORTH A LOOK. These are doubts, not findings. Most turn out to be sound.";
  return blocks(
    screen.prose([heading, "dim"]),
    ...shown.map((turn) => turnLines(turn, screen, timeZone)),
    more > 0 ? screen.prose([`And ${count(more, `more ${which} turn`)}. --json lists ${listed}.`, "dim"]) : []
  );
}
var unreadOf = ({ sessions, problems }) => [
  ...problems.map(
    ({ agentId, sessionKey = `The sessions of ${agentId}`, message }) => `${sessionKey} could not be read: ${withoutMarks(message)}`
  ),
  sessions.unreadable > problems.length && `${count(sessions.unreadable - problems.length, "more session")} could not be read.`,
  sessions.private > 0 && `${count(sessions.private, "private session")}, left unread.`
].flatMap((gap) => gap || []);
function gapLines(tally, screen) {
  const gaps = [
    ...Object.entries(tally.unchecked).map(
      ([reason, turns]) => `${count(turns, "turn")}: ${UNCHECKED[reason]}.`
    ),
    ...unreadOf(tally)
  ].flatMap((gap) => screen.prose(gap, "  "));
  if (gaps.length === 0) return [];
  return [...screen.prose(["Not checked in full, and not in the shares:", "yellow"]), ...gaps];
}
function auditLines(tally, since, screen, timeZone) {
  const { turns, flagged, doubtful, sessions } = tally;
  const period = since === void 0 ? "" : ` since ${moment(since, timeZone)}`;
  const groups = tally.groups();
  const tables = GROUPINGS.map(
    (by) => scoreLines(
      by,
      groups.filter((group) => group.by === by),
      screen
    )
  );
  const headline = turns === 0 ? `No turn${period} was found in the history on this machine.` : `${count(turns, "turn")}${period} in ${count(sessions.read, "session")}: ${whole(flagged)} flagged, ${whole(doubtful)} worth a look.`;
  const caveat = "Code flags only what is beyond doubt, which is a small part of the faults. A model's review settles the doubts, and finds wrong figures and reasoning: add --review.";
  return blocks(
    screen.prose([headline, "bold"]),
    gapLines(tally, screen),
    ...tables,
    groups.length > 0 ? screen.prose([RANGE_NOTE, "dim"]) : [],
    listLines("flagged", tally, screen, timeZone),
    listLines("doubtful", tally, screen, timeZone),
    turns > 0 ? screen.prose([caveat, "dim"]) : []
  );
}

// src/surfaces/audit/review.ts
import { once } from "node:events";
var MAX_FAILURES_IN_A_ROW = 3;
function send(spender, { evidence, source, job }, dryRun) {
  const { sessionKey, agentId, spawnedBy } = source;
  const whose = { sessionKey, agentId, spawnedBy, job };
  return spender.review({ evidence, purpose: "audit", ...whose, dryRun });
}
var usdOf = ({ usage = NO_USAGE, costUsd }) => countedUsd({ tokens: totalTokens(usage), costUsd });
async function statementOf(backlog, { spender, maxUsd }) {
  const queue = backlog.queue();
  const likely = { tokens: 0, costUsd: 0, unpricedTokens: 0, isEstimate: true };
  const models = /* @__PURE__ */ new Set();
  for (const turns of Map.groupBy(queue, ({ group }) => group).values()) {
    const sized = turns.map((turn) => ({ turn, size: estimateUsage(renderDigest(turn.evidence)).input })).sort((a, b) => a.size - b.size);
    const middle = sized[sized.length >> 1];
    const probe = await send(spender, middle.turn, true);
    const refusal = whyRefused(probe) ?? probe.error;
    if (refusal) throw new Failure("unavailable", `Nothing was spent. ${refusal}`);
    if (!probe.usage) continue;
    const each = totalTokens(probe.usage);
    const tokens = sized.reduce((sum, { size }) => sum + each + size - middle.size, 0);
    likely.tokens += tokens;
    if (probe.costUsd) likely.costUsd += probe.costUsd * tokens / each;
    else likely.unpricedTokens += tokens;
    models.add(probe.model);
  }
  const waiting = backlog.unreviewed.doubtful + backlog.unreviewed.risky;
  const of = waiting > queue.length ? ` of the ${whole(waiting)} that wait` : "";
  const doubtful = queue.filter(({ isDoubtful }) => isDoubtful).length;
  const assumed = likely.unpricedTokens ? `, counting ${dollars(ASSUMED_USD)} for a million tokens of no known price` : "";
  const limit = maxUsd === void 0 ? "" : ` It stops before it would pass ${dollars(maxUsd)}${assumed}.`;
  return `This sends ${count(queue.length, "past turn")}${of} (${whole(doubtful)} doubtful, ${whole(queue.length - doubtful)} risky) to ${[...models].join(", ")}: about ${compact(likely.tokens)} tokens, ${costOf(likely)}.${limit}`;
}
function verdictOf(outcome) {
  const { model, truth, findings = [], checked = [] } = outcome;
  const standing = [...checked.filter(({ overruled }) => !overruled), ...findings];
  const faults = standing.map((finding) => Fault.parse(finding));
  return { model, truth, findings: faults, isUnproven: isUnproven(outcome) || void 0 };
}
async function reviewBacklog(backlog, options) {
  const { spender, maxUsd } = options;
  const queue = backlog.queue();
  const spent = { tokens: 0, costUsd: 0, unpricedTokens: 0, isEstimate: false };
  const run = { spent, failed: 0 };
  if (queue.length === 0) return run;
  await spender.confirm(await statementOf(backlog, options));
  let failuresInARow = 0;
  let overrun = 1;
  function stopFor(outcome) {
    const message = whyRefused(outcome);
    return message ? { by: "refusal", message } : void 0;
  }
  function overLimit(likely, limit) {
    if (!likely.usage) return void 0;
    const used = spent.costUsd + countedUsd({ tokens: spent.unpricedTokens });
    if (used + overrun * usdOf(likely) <= limit) return void 0;
    const message = `The next review would likely have passed --max-usd (${dollars(limit)}).`;
    return { by: "max-usd", message };
  }
  function book(outcome, likely) {
    const { usage = NO_USAGE, costUsd = 0, usageEstimated } = outcome;
    spent.tokens += totalTokens(usage);
    spent.costUsd += costUsd;
    spent.unpricedTokens += costUsd ? 0 : totalTokens(usage);
    spent.isEstimate ||= usageEstimated === true;
    if (likely?.usage) overrun = Math.max(overrun, usdOf(outcome) / usdOf(likely));
  }
  async function reviewOne(turn) {
    if (backlog.isForgotten(turn)) return void backlog.settle(turn);
    const kept = readVerdict(backlog.dir, turn.id).verdict;
    if (kept) return void backlog.settle(turn, kept, "earlier");
    const likely = maxUsd === void 0 ? void 0 : await send(spender, turn, true);
    const stop = likely && (stopFor(likely) ?? overLimit(likely, maxUsd));
    if (stop || spender.interrupted.aborted) return stop;
    const outcome = await send(spender, turn);
    book(outcome, likely);
    if (outcome.skipReason === "excluded") return void backlog.settle(turn);
    if (outcome.verdict) {
      failuresInARow = 0;
      const verdict = verdictOf(outcome);
      backlog.settle(turn, backlog.isForgotten(turn) ? void 0 : verdict);
      return void keepVerdict(backlog.dir, turn, { verdict });
    }
    if (stopFor(outcome)) return stopFor(outcome);
    run.failed++;
    run.error = failureOf(outcome);
    keepVerdict(backlog.dir, turn, { failures: turn.failures + 1 });
    if (++failuresInARow < MAX_FAILURES_IN_A_ROW) return void 0;
    return { by: "failures", message: `${failuresInARow} reviews in a row failed.` };
  }
  const interruption = once(spender.interrupted, "abort").then(() => void 0);
  for (const [index, turn] of queue.entries()) {
    const soFar = index > 0 ? `, after ${costOf(spent)}` : "";
    options.onProgress(`Reviewing turn ${whole(index + 1)} of ${whole(queue.length)}${soFar}\u2026`);
    run.stopped = await Promise.race([reviewOne(turn), interruption]).catch((error) => ({
      by: "refusal",
      message: messageOf(error)
    }));
    if (spender.interrupted.aborted) {
      const message = "Interrupted. A review that was under way is paid for, but not counted here.";
      run.stopped = { by: "interrupt", message };
    }
    if (run.stopped) break;
  }
  return run;
}

// src/surfaces/audit/review-report.ts
var SHOWN2 = { turns: 10, perJob: 3 };
var UNREVIEWED = {
  doubtful: "a check found or doubted something. Run this again to go on",
  risky: "risky. Run this again to go on",
  harmless: "harmless as far as code can tell",
  skipped: "with no answer, or left out by skipTriggers or by an agent's or a job's review setting",
  private: "private or forgotten"
};
function reviewJson(backlog, run) {
  const { reviewed, unreviewed, confirmed, unproven } = backlog;
  const { costUsd, ...spent } = run.spent;
  const worst = backlog.worst().map(({ place: { at, ...place }, model, truth, findings }) => {
    return { ...place, ts: new Date(at).toISOString(), model, truth, findings };
  });
  const priced = !costUsd && spent.unpricedTokens > 0 ? spent : run.spent;
  return { reviewed, unreviewed, confirmed, unproven, worst, ...run, spent: priced };
}
function turnLines2({ place, truth, findings }, screen, timeZone) {
  const lines = findings.flatMap(({ kind, check, claim, said, quote, rule }) => [
    said && `Said: \u201C${said}\u201D`,
    `What happened (${check ?? kind}): ${claim}`,
    quote && quote !== said && `Evidence: \u201C${quote}\u201D`,
    rule && `Rule: \u201C${rule}\u201D`
  ]);
  return [
    ...headingLines(place, screen, timeZone),
    ...[...lines, truth && `What is true: ${truth}`].flatMap(
      (line) => line ? screen.prose(line, "  ", "    ") : []
    )
  ];
}
function worstLines(backlog, screen, timeZone) {
  const kept = backlog.worst();
  const byJob = Map.groupBy(kept, ({ id, place }) => place.job?.id ?? id);
  const firsts = new Set(byJob.values().flatMap((turns) => turns.slice(0, SHOWN2.perJob)));
  const shown = kept.filter((turn) => firsts.has(turn)).slice(0, SHOWN2.turns);
  if (shown.length === 0) return [];
  const more = kept.length > shown.length ? `--json lists the worst ${whole(kept.length)}.` : "";
  return blocks(
    screen.prose(["WORST CONFIRMED TURNS", "dim"]),
    ...shown.map((turn) => turnLines2(turn, screen, timeZone)),
    more ? screen.prose([more, "dim"]) : []
  );
}
function reviewLines(tally, backlog, { spent, failed, error, stopped }, screen, timeZone) {
  const { now, earlier, live } = backlog.reviewed;
  const reviewed = now + earlier + live;
  const headline = reviewed === 0 ? `None of ${count(tally.turns, "turn")} was reviewed.` : `${whole(reviewed)} of ${count(tally.turns, "turn")} reviewed: ${whole(backlog.confirmed)} with a confirmed fault.`;
  const used = `used ${count(spent.tokens, "token")} (${costOf(spent)})`;
  const sources = [
    `This run reviewed ${whole(now)} and ${spent.tokens > 0 ? used : "spent nothing"}.`,
    earlier > 0 && `${whole(earlier)} had a verdict from an earlier run.`,
    live > 0 && `${whole(live)} had one in the ledger.`
  ];
  const trouble = [
    backlog.unproven > 0 && `The reviewer objected to ${count(backlog.unproven, "turn")} and proved nothing. That is not a pass.`,
    stopped && `Stopped early. ${stopped.message}`,
    failed > 0 && `${count(failed, "review")} failed. The last: ${error}`
  ];
  const gaps = [
    ...Object.entries(backlog.unreviewed).flatMap(
      ([why, turns]) => turns > 0 ? `${count(turns, "turn")}: ${UNREVIEWED[why]}.` : []
    ),
    ...unreadOf(tally)
  ].flatMap((gap) => screen.prose(gap, "  "));
  return blocks(
    [
      ...screen.prose([headline, "bold"]),
      ...screen.prose(sources.filter(Boolean).join(" ")),
      ...trouble.flatMap((line) => line ? screen.prose([line, "yellow"]) : [])
    ],
    worstLines(backlog, screen, timeZone),
    gaps.length > 0 ? [...screen.prose(["Not reviewed, and so not known to be sound:", "yellow"]), ...gaps] : []
  );
}

// src/surfaces/audit/command.ts
var PROGRESS_EVERY_MS = 2e3;
var EXIT_ON_SIGINT = 130;
function agentsFor(agent, known) {
  if (agent === void 0) return known;
  const id = agent.trim().toLowerCase();
  if (!known.includes(id)) throw badOption("--agent", agent, `one of ${known.join(", ")}`);
  return [id];
}
function limitOf({ maxUsd, review }) {
  if (maxUsd === void 0) return void 0;
  if (!review)
    throw new Failure("usage", "--max-usd limits --review. Without that, nothing is spent.");
  if (!/^\d*\.?\d+$/.test(maxUsd))
    throw badOption("--max-usd", maxUsd, "dollars, such as 2 or 0.50");
  return Number(maxUsd);
}
async function runAuditCommand(options, {
  history,
  forecaster,
  openReview,
  screen,
  timeZone,
  now,
  stdout,
  stderr,
  ...checking
}) {
  let shownAt = -Infinity;
  const show = (line) => {
    if (now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = now();
    stderr(`${line}
`);
  };
  const onProgress = ({ done, total, turns }) => {
    const soFar = turns > 0 ? `, after ${count(turns, "turn")}` : "";
    show(`Checking session ${whole(done + 1)} of ${whole(total)}${soFar}\u2026`);
  };
  try {
    const since = options.since === void 0 ? void 0 : parseTime("--since", options.since, now(), timeZone);
    const agentIds = agentsFor(options.agent, history.agentIds);
    const maxUsd = limitOf(options);
    const review = options.review ? openReview() : void 0;
    const tally = await audit(
      { ...history, agentIds },
      {
        ...checking,
        since,
        zone: timeZone,
        onProgress,
        async onTurn(past) {
          await forecaster.add(past);
          await review?.backlog.add(past);
        }
      }
    );
    const forecast = forecaster.result();
    const json = { ...auditJson(tally), forecast };
    const print = (data, lines) => stdout(options.json ? formatJson(data) : `${lines.join("\n")}
`);
    const code = tally.sessions.unreadable > 0 ? EXIT.problems : EXIT.ok;
    if (!review) {
      const cost = tally.turns > 0 ? forecastLines(forecast, screen) : [];
      print(json, blocks(auditLines(tally, since, screen, timeZone), cost));
      return code;
    }
    const { backlog, spender } = review;
    shownAt = -Infinity;
    const run = await reviewBacklog(backlog, { spender, maxUsd, onProgress: show });
    print(
      { ...json, review: reviewJson(backlog, run) },
      reviewLines(tally, backlog, run, screen, timeZone)
    );
    if (run.stopped?.by === "interrupt") return EXIT_ON_SIGINT;
    return run.failed > 0 || run.stopped?.by === "refusal" ? EXIT.problems : code;
  } catch (error) {
    const { type, message } = asFailure(error);
    if (options.json) stdout(formatJson({ ok: false, error: { type, message } }));
    else stderr(`${screen.failure(message).join("\n")}
`);
    return EXIT[type];
  }
}
export {
  runAuditCommand
};
