import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  doctorLines,
  problemBlocks,
  statusLines
} from "./chunk-OQVNVBAW.js";
import {
  policyLines
} from "./chunk-D3X5ZMMI.js";
import {
  Cases,
  PromiseStore,
  Spending,
  coreErasers,
  listHostSessions,
  policyProblems,
  readStatus
} from "./chunk-MGHPNHEN.js";
import {
  diagnose,
  gatewayProblem
} from "./chunk-ESNNBTER.js";
import {
  RowWriter,
  Spool
} from "./chunk-5PR27ZZ7.js";
import "./chunk-7CCVB7EN.js";
import {
  scoreLines
} from "./chunk-GICPIF45.js";
import {
  isOwnGateway,
  requestTo
} from "./chunk-I5ERMH5F.js";
import {
  ABSENCES,
  Absent,
  Client
} from "./chunk-WCD6QG5L.js";
import {
  ask,
  screenOfProcess
} from "./chunk-Y44AOEK2.js";
import {
  badOption,
  feedQuery,
  hoursSince,
  whose
} from "./chunk-AZHZ65GU.js";
import {
  EXIT,
  Failure,
  asFailure
} from "./chunk-7V7JAKIV.js";
import {
  blocks,
  statusCell,
  textOf
} from "./chunk-VEA6KRU2.js";
import {
  GAPS_NOTE,
  RANGE_NOTE,
  laterNote
} from "./chunk-GBITLVHM.js";
import "./chunk-DTNJ7TDP.js";
import "./chunk-LWTFFPGE.js";
import {
  resumed
} from "./chunk-QM24NPVX.js";
import "./chunk-WZ5QRQC4.js";
import {
  BOTH_WAYS,
  LEGEND,
  UNCONFIRMED,
  WORTH_A_LOOK,
  expectationsOf,
  lastFaultOf,
  markedAnswer,
  nextRunOf,
  noCallIn,
  outcomeOfCall,
  ownerOfJob,
  phraseOf,
  stripOf,
  troubleOf,
  troubledFirst,
  whatChanged,
  whyNoStory
} from "./chunk-JZ3VIGGS.js";
import "./chunk-JKW5XO2N.js";
import "./chunk-ICFV35MC.js";
import "./chunk-DI5YHHZT.js";
import {
  correctionOf,
  correctionTags,
  sentLines
} from "./chunk-24JVE6JF.js";
import {
  costOfRow,
  spendOf
} from "./chunk-N5Q6AJRG.js";
import {
  timeZoneOf
} from "./chunk-RQM4IWVL.js";
import "./chunk-AWPXNT6D.js";
import {
  MAX_FEED_ROWS
} from "./chunk-5376W6XI.js";
import "./chunk-YFOZTNXS.js";
import {
  Misled
} from "./chunk-QDZ6POMJ.js";
import "./chunk-Y3G3Q3CT.js";
import "./chunk-DT3TH5ZC.js";
import "./chunk-5IBTL7DS.js";
import "./chunk-JSQZP6AH.js";
import "./chunk-CBYL3OO3.js";
import "./chunk-FMREFXXI.js";
import {
  suspendRow
} from "./chunk-REZ3MPDG.js";
import "./chunk-YYR2LWL7.js";
import "./chunk-LVEICBNN.js";
import "./chunk-VPDNFUVX.js";
import {
  GROUPINGS
} from "./chunk-HIMBSIIB.js";
import "./chunk-2SWKM3EM.js";
import {
  missingFromAllowlist,
  missingGrants
} from "./chunk-6AC42LD5.js";
import "./chunk-SGGCIROZ.js";
import "./chunk-YSN4RFSD.js";
import "./chunk-E3E6HBFR.js";
import "./chunk-SJPXJJRC.js";
import "./chunk-DJGODX2E.js";
import "./chunk-ONNHVQHM.js";
import {
  waysOf
} from "./chunk-VUSCWHI5.js";
import {
  writeSuspension
} from "./chunk-5RQRI6RF.js";
import "./chunk-HKP32LAW.js";
import "./chunk-2LMDSULV.js";
import {
  LATER,
  actorOf,
  countingIn,
  endingOf,
  finderOf,
  labelOf,
  laterNotes,
  laterStatusOf,
  leadsOf,
  shortRunId,
  shownOutcome,
  stillOpenIn,
  summaryOf,
  verdictOf,
  whyPartial,
  whyUnreviewed
} from "./chunk-PH23LCLK.js";
import {
  clip,
  dotted,
  formatJson,
  oneLine
} from "./chunk-PM4MGTBD.js";
import "./chunk-G2K7HNUR.js";
import "./chunk-47VORTJA.js";
import {
  shellWord
} from "./chunk-C25RYSFX.js";
import {
  ago,
  count,
  duration,
  moment,
  percent,
  shortMoment,
  when,
  whole
} from "./chunk-HKTUJFLL.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-KJRYZM3K.js";
import {
  CUT_SHORT,
  STATUS_FILTERS,
  openDoubts,
  shownStatus
} from "./chunk-3MIAZ45A.js";
import {
  isByCheck
} from "./chunk-3E6A5R7Z.js";
import {
  TURN_PATH
} from "./chunk-YQDAMSAZ.js";
import "./chunk-EDQRUPBE.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import {
  dataDir
} from "./chunk-73NRCAAS.js";
import "./chunk-GVFSEWVJ.js";
import "./chunk-WDVB3W2D.js";
import {
  setBounded
} from "./chunk-RAJGXZ6J.js";
import {
  Ledger
} from "./chunk-EAMZAUQL.js";
import "./chunk-G5INPQBG.js";
import {
  DISMISSED_AS
} from "./chunk-CXLM3TRK.js";
import {
  isLaterOutcome,
  isTurn,
  standingIn,
  totalTokens
} from "./chunk-3AP7WWYE.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import {
  array,
  number,
  object,
  string
} from "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-XPCJRIST.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";

// src/host/cli/commands.ts
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { listAgentIds as listAgentIds2 } from "openclaw/plugin-sdk/agent-scope-runtime";
import { addGatewayClientOptions } from "openclaw/plugin-sdk/gateway-runtime";
import { getRuntimeConfig } from "openclaw/plugin-sdk/runtime-config-snapshot";

// src/surfaces/terminal/feed.ts
var TABLE_WIDTH = 72;
var SESSION_FROM_WIDTH = 120;
var TIME = { title: "TIME", width: 12 };
var RUN = { title: "RUN", width: 8 };
var STATUS = { title: "STATUS", width: 9 };
var SESSION = { title: "SESSION", width: 28 };
function summaryOf2(row) {
  const { headline, ask: ask2 } = row;
  const findings = standingIn(row);
  const why = whyUnreviewed(row);
  if (!isTurn(row) && !isLaterOutcome(row)) return [headline ?? why ?? "", "dim"];
  const [doubt] = openDoubts(row);
  const noted = (text2 = "", ...more) => {
    const notes = [
      isLaterOutcome(row) && LATER.toLowerCase(),
      endingOf(row),
      ...more,
      doubt && WORTH_A_LOOK.toLowerCase()
    ].filter(Boolean);
    return notes.length > 0 ? `(${notes.join(", ")}) ${text2}` : text2;
  };
  if (findings.length === 0) {
    if (doubt) return [noted(dotted(phraseOf(doubt), why, ask2)), "yellow"];
    if (why) return [noted(dotted(why, ask2)), "dim"];
    return noted(headline ?? ask2, row.findings.length > 0 && "check overruled");
  }
  const open = stillOpenIn(row);
  const text = noted(
    open.length === findings.length && headline || (open[0] ?? findings[0])?.claim,
    ...correctionTags(row),
    why && "no review",
    open.length > 1 && `${open.length} findings`,
    findings.every(({ dismissed }) => dismissed) && "dismissed"
  );
  return [text, open[0] ? void 0 : "dim"];
}
function columnsFor(screen) {
  const fixed = [TIME, RUN, STATUS, ...screen.width >= SESSION_FROM_WIDTH ? [SESSION] : []];
  return [...fixed, { title: "SUMMARY", width: screen.roomBeside(fixed) }];
}
var feedHeader = (screen) => screen.width < TABLE_WIDTH ? [] : [screen.header(columnsFor(screen))];
function feedRow(row, screen, now, timeZone) {
  const cells = [
    [shortMoment(Date.parse(row.ts), now, timeZone), "dim"],
    [shortRunId(row.parentRunId), "cyan"],
    statusCell(laterStatusOf(row) ?? shownStatus(row))
  ];
  const summary = summaryOf2(row);
  if (screen.width >= TABLE_WIDTH) {
    const columns = columnsFor(screen);
    if (columns.includes(SESSION)) cells.push(row.job ? actorOf(row) : row.sessionKey);
    return [screen.row(columns, [...cells, summary])];
  }
  const text = clip(typeof summary === "string" ? summary : summary[0], 2 * screen.width - 12);
  return [screen.row([TIME, RUN, STATUS], cells), ...text ? screen.prose(text, "  ") : []];
}

// src/surfaces/terminal/jobs.ts
var INDENT = "  ";
function jobsLines({ jobs: jobs2, promises }, screen, now, timeZone) {
  const detail = (text) => text ? screen.prose(clip(text, 600), INDENT) : [];
  const show2 = (runId) => runId ? [screen.command(`openclaw fractal show ${shellWord(runId)}`, INDENT)] : [];
  const jobLines = (job) => [
    ...screen.prose([
      `${clip(job.name, 200)} (${dotted(ownerOfJob(job), job.id)})`,
      troubleOf(job) ? "red" : void 0
    ]),
    ...detail(dotted(stripOf(job), troubleOf(job), nextRunOf(job, now, timeZone))),
    ...detail(expectationsOf(job)),
    ...show2(lastFaultOf(job))
  ];
  const promiseLines = ({ kind, what, at, sessionKey, ask: ask2, runId }) => [
    ...screen.prose(`${kind}: ${clip(what, 200)}`),
    ...detail(dotted(when(at, now, timeZone), sessionKey, ask2 && `asked: ${ask2}`)),
    ...show2(runId)
  ];
  return blocks(
    screen.prose([count(jobs2.length, "job"), "bold"]),
    ...troubledFirst(jobs2).map(jobLines),
    jobs2.length > 0 ? screen.prose([LEGEND, "dim"]) : [],
    screen.prose([count(promises.length, "open promise"), "bold"]),
    ...promises.map(promiseLines)
  );
}

// src/surfaces/terminal/story.ts
var GUTTER = "   \u2502 ";
var quoted = (text, screen) => text.split("\n").filter((line) => line.trim()).flatMap((line) => screen.prose(line, GUTTER, GUTTER));
var callLines = (call, screen) => [
  ...screen.prose(
    [
      `${call.number}. ${call.tool} (${outcomeOfCall(call)}): ${clip(call.args, 400)}`,
      call.isOk ? void 0 : "red"
    ],
    call.isOk ? " \u2713 " : " \u2717 "
  ),
  ...quoted(call.isOk ? clip(call.result, 90) : call.result, screen)
];
function storyBlocks(row, screen) {
  const { story } = row;
  const why = whyNoStory(row);
  if (!story) return why ? [screen.prose([why, "dim"])] : [];
  const { calls, omitted, ending } = story;
  const answer = markedAnswer(row).map((piece, index) => index % 2 ? `\xBB${piece}\xAB` : piece);
  return [
    [
      ...screen.prose(["What it did", "bold"]),
      ...calls.length > 0 ? calls.flatMap((call) => callLines(call, screen)) : screen.prose(noCallIn(row), "   "),
      ...omitted ? screen.prose([`And ${count(omitted.count, "more call")}: ${omitted.brief}`, "dim"], "   ") : []
    ],
    [
      ...screen.prose([`What it answered${ending ? ` (${ending})` : ""}`, "bold"]),
      ...quoted(answer.join(""), screen)
    ]
  ];
}

// src/surfaces/terminal/show.ts
var INDENT2 = "   ";
function costOf(row) {
  const { usage, usageEstimated, timeToDockMs } = row;
  return dotted(
    usage && `${usageEstimated ? "about " : ""}${count(totalTokens(usage), "token")}`,
    costOfRow(row),
    timeToDockMs !== void 0 && duration(timeToDockMs)
  );
}
function findingLines(finding, index, row, screen) {
  const { kind, path, quote, said, rule, overruled, fixHint, recurrenceCount, dismissed } = finding;
  const isInTurn = path === TURN_PATH;
  const about = dotted(
    finding.id,
    kind,
    isByCheck(finding) ? `check ${finding.check}` : `from ${finderOf(finding)}`,
    finding.support,
    finding.revised && "on the answer that was sent back",
    // Shown only for a file: in old rows, the count for a turn lumps together all findings of one kind.
    !isInTurn && recurrenceCount && `${count(recurrenceCount, "earlier turn")} with this kind and file`
  );
  const note = dismissed?.note ? `: ${dismissed.note}` : ".";
  return [
    ...screen.prose([finding.claim, "bold"], `${index + 1}. `.padEnd(INDENT2.length)),
    ...screen.prose([about, "dim"], INDENT2),
    ...overruled ? screen.prose([`Overruled by the reviewer: ${overruled}`, "yellow"], INDENT2) : [],
    ...rule ? screen.prose(`The rule: ${rule}`, INDENT2) : [],
    ...said && said !== quote ? screen.prose(`It said: ${said}`, INDENT2) : [],
    ...path && !isLaterOutcome(row) ? screen.prose(`In ${isInTurn ? "the turn" : path}:`, INDENT2) : [],
    ...quoted(quote, screen),
    ...fixHint && !overruled ? screen.prose(`Fix: ${fixHint}`, INDENT2) : [],
    ...dismissed ? screen.prose([`Dismissed as ${dismissed.as}${note}`, "yellow"], INDENT2) : [],
    ...dismissed ? [screen.command(`openclaw fractal dismiss ${shellWord(finding.id)} --undo`, INDENT2)] : []
  ];
}
var doubtLines = (doubt, screen) => [
  ...screen.prose(`${phraseOf(doubt)} (${doubt.check})`, " ? "),
  ...doubt.said ? screen.prose(`It said: ${doubt.said}`, INDENT2) : [],
  ...doubt.quote && doubt.quote !== doubt.said ? quoted(doubt.quote, screen) : []
];
function showLines(row, screen, now, timeZone) {
  const why = whyUnreviewed(row);
  const dropped = row.abstainedFindings;
  const [open] = stillOpenIn(row);
  const doubts = openDoubts(row).flatMap((doubt) => doubtLines(doubt, screen));
  return blocks(
    screen.fields([
      [isLaterOutcome(row) ? LATER : "Run", row.parentRunId],
      ["When", `${moment(Date.parse(row.ts), timeZone)} (${ago(row.ts, now)})`],
      ["Session", dotted(row.sessionKey, row.trigger !== "user" && row.trigger)],
      ["Agent", dotted(row.agentId, row.agentModel)],
      ["Job", row.job?.name],
      ["Policy", dotted(...policyLines(row))],
      ["Ask", row.story?.ask ?? row.ask],
      ["Ending", endingOf(row)],
      ["Record", row.partial && [`Partial: ${whyPartial(row)}`, "yellow"]]
    ]),
    ...storyBlocks(row, screen),
    screen.fields([
      ["Status", statusCell(laterStatusOf(row) ?? shownStatus(row))],
      ["Summary", !why && row.headline],
      ["Note", laterNotes(row).join(" ")],
      ["Reviewer", why ? [`No review: ${why}`, "yellow"] : verdictOf(row)],
      ["Truth", row.truth],
      ["Action", correctionOf(row)],
      ["Reasons", row.reasoning],
      [
        "Dropped",
        Boolean(dropped) && `${count(dropped ?? 0, "finding")} whose evidence did not hold`
      ],
      ["Model", dotted(row.model, row.reviewer, row.reviewerReason)],
      ["Cost", costOf(row)]
    ]),
    ...row.findings.map((finding, index) => findingLines(finding, index, row, screen)),
    doubts.length > 0 ? [...screen.prose([`${WORTH_A_LOOK}. ${UNCONFIRMED}`, "yellow"]), ...doubts] : [],
    leadsOf(row).flatMap(({ label, runId }) => [
      ...screen.prose([`${label}:`, "dim"]),
      screen.command(`openclaw fractal show ${shellWord(runId)}`, "  ")
    ]),
    row.link ? [...screen.prose(["The conversation:", "dim"]), screen.command(row.link, "  ")] : [],
    row.linkNote ? screen.prose([row.linkNote, "dim"]) : [],
    open ? [
      ...screen.prose([`To dismiss a finding as ${BOTH_WAYS}:`, "dim"]),
      screen.command(`openclaw fractal dismiss ${shellWord(open.id)} --as wrong`, "  ")
    ] : []
  );
}

// src/surfaces/terminal/stats.ts
var MAX_BAR = 30;
var right = (title) => ({
  title,
  width: Math.max(7, title.length),
  isRight: true
});
function statusTable(stats2, screen) {
  const { byStatus, turns, unproven = 0, cutShort = 0 } = stats2;
  const controls = Object.values(byStatus).reduce((sum, rows) => sum + rows, 0) - turns;
  const counts = Object.entries({
    ...byStatus,
    clean: (byStatus.clean ?? 0) - unproven - cutShort,
    unproven,
    [CUT_SHORT]: cutShort,
    suspended: (byStatus.suspended ?? 0) - controls
  }).filter(([, rows]) => rows > 0).sort(([, a], [, b]) => b - a);
  const fixed = [{ title: "STATUS", width: 19 }, right("TURNS"), right("SHARE")];
  const bar = Math.min(MAX_BAR, screen.roomBeside(fixed));
  const columns = bar > 4 ? [...fixed, { title: "", width: bar }] : fixed;
  return [
    screen.header(columns),
    ...counts.map(([status2, rows]) => {
      const cell = statusCell(status2);
      const filled = "\u2588".repeat(Math.max(0, Math.ceil(rows / turns * bar)));
      return screen.row(columns, [cell, whole(rows), percent(rows / turns), [filled, cell[1]]]);
    })
  ];
}
function checkTable({ byCheck }, screen) {
  const checks = Object.entries(byCheck).sort(([, a], [, b]) => b.findings - a.findings);
  if (checks.length === 0) return [];
  const columns = [
    { title: "RAISED BY", width: 19 },
    ...["FINDINGS", "WRONG", "HANDLED", "DISMISSED"].map(right)
  ];
  if (screen.roomBeside(columns) < -2) {
    return checks.flatMap(([check, { findings, wrong, handled, dismissedShare }]) => [
      ...screen.prose([check, "bold"]),
      ...screen.prose(
        `${count(findings, "finding")}, ${percent(dismissedShare)} dismissed (${wrong} wrong, ${handled} handled)`,
        "  "
      )
    ]);
  }
  return [
    screen.header(columns),
    ...checks.map(
      ([check, { findings, wrong, handled, dismissedShare }]) => screen.row(columns, [
        check,
        ...[findings, wrong, handled].map(whole),
        percent(dismissedShare)
      ])
    )
  ];
}
function statsLines(stats2, windowHours, screen) {
  const { turns, flaggedUnreviewed, p50TimeToDockMs: median, p95TimeToDockMs: slow } = stats2;
  const window = `the last ${duration(windowHours * 36e5)}`;
  if (turns === 0)
    return blocks(
      screen.prose(`No turns in ${window}. Look further back with --since 30d.`),
      checkTable(stats2, screen)
    );
  return blocks(
    screen.prose([`${count(turns, "turn")} in ${window}`, "bold"]),
    statusTable(stats2, screen),
    flaggedUnreviewed > 0 ? screen.prose([
      `${whole(flaggedUnreviewed)} of the flagged had no review, only checks.`,
      "dim"
    ]) : [],
    checkTable(stats2, screen),
    screen.fields([
      ["Spend", spendOf(stats2.spend)],
      ["Cached", stats2.warmRatio > 0 && `${percent(stats2.warmRatio)} of input`],
      [
        "Review time",
        median !== null && `median ${duration(median)} \xB7 p95 ${duration(slow ?? median)}`
      ],
      [
        "Dropped",
        stats2.abstainRate > 0 && `${percent(stats2.abstainRate)} of unskipped turns dropped a finding`
      ]
    ])
  );
}

// src/surfaces/cli/follow.ts
var PAGE_ROWS = 20;
var MAX_ROWS_PER_POLL = 5e3;
var LATE_MS = 24 * 36e5;
var keyOf = (row) => `${row.ts} ${row.parentRunId}`;
async function follow(client, query, follower) {
  const seen = /* @__PURE__ */ new Map();
  const report = (newestFirst) => {
    const rows = newestFirst.toReversed();
    for (const row of rows) setBounded(seen, keyOf(row), true, MAX_ROWS_PER_POLL);
    follower.onRows(rows);
  };
  async function poll() {
    const since = Math.max(query.since ?? 0, Date.now() - LATE_MS);
    const fresh = /* @__PURE__ */ new Map();
    for (let offset = 0; offset < MAX_ROWS_PER_POLL; offset += PAGE_ROWS) {
      const { rows } = await client.call("fractal.feed", {
        ...query,
        since,
        offset,
        limit: PAGE_ROWS
      });
      const known = rows.findIndex((row) => seen.has(keyOf(row)));
      for (const row of known === -1 ? rows : rows.slice(0, known)) fresh.set(keyOf(row), row);
      if (known !== -1 || rows.length < PAGE_ROWS) break;
    }
    return [...fresh.values()];
  }
  report((await client.call("fractal.feed", query)).rows);
  for (let isAway = false; await follower.pause(); ) {
    try {
      report(await poll());
      isAway = false;
    } catch (error) {
      const failure = asFailure(error);
      if (failure.type !== "unavailable") throw failure;
      if (!isAway) follower.onOutage(failure.message);
      isAway = true;
    }
  }
}

// src/surfaces/cli/commands.ts
var zoneFor = async ({ timeZone, client }) => timeZone ?? (await client.call("fractal.status")).timeZone;
function noteFiles({ client, screen, stderr }) {
  if (!client.absence) return;
  stderr(textOf(screen.prose([`${ABSENCES[client.absence]}, so its files were used.`, "dim"])));
}
async function run(command, context) {
  const { client, screen, json, stdout, stderr } = context;
  try {
    const answer = await command(context);
    if (!answer) return EXIT.ok;
    const source = client.absence ? "files" : "gateway";
    if (!json && !answer.namesAbsence) noteFiles(context);
    stdout(json ? formatJson({ ...answer.data, source }) : textOf(answer.lines));
    return answer.exitCode ?? EXIT.ok;
  } catch (error) {
    const { type, message } = asFailure(error);
    if (json) stdout(formatJson({ ok: false, error: { type, message } }));
    else stderr(textOf(screen.failure(message)));
    return EXIT[type];
  }
}
var status = async ({ client, screen }) => {
  const data = await client.call("fractal.status");
  return { data, lines: statusLines(data, !client.absence, screen, Date.now()) };
};
var feed = (options) => async (context) => {
  const { client, screen, json, stdout, stderr, pause } = context;
  const timeZone = await zoneFor(context);
  const query = feedQuery(options, Date.now(), timeZone);
  const linesOf = (rows) => rows.flatMap((row) => feedRow(row, screen, Date.now(), timeZone));
  if (options.follow) {
    let isFirst = true;
    return follow(client, query, {
      pause,
      onOutage: (message2) => stderr(textOf(screen.prose(`${message2} Still trying.`))),
      onRows(rows) {
        if (json) return rows.forEach((row) => stdout(formatJson(row)));
        if (isFirst) noteFiles(context);
        stdout(textOf([...isFirst ? feedHeader(screen) : [], ...linesOf(rows)]));
        isFirst = false;
      }
    });
  }
  const data = await client.call("fractal.feed", query);
  if (data.rows.length > 0)
    return { data, lines: [...feedHeader(screen), ...linesOf(data.rows)] };
  const { limit: _, ...filters } = query;
  const message = Object.values(filters).some((value) => value !== void 0) ? "No rows match." : "No rows yet. To see why: openclaw fractal doctor";
  return { data, lines: screen.prose(message) };
};
var show = (id) => async (context) => {
  const { client, screen } = context;
  const data = await client.call("fractal.find", { id });
  return { data, lines: showLines(data.row, screen, Date.now(), await zoneFor(context)) };
};
var stats = ({ since = "24h", ...options }) => async (context) => {
  const { client, screen } = context;
  const timeZone = await zoneFor(context);
  const windowHours = hoursSince(since, Date.now(), timeZone);
  const data = await client.call("fractal.stats", { windowHours, ...whose(options) });
  return { data, lines: statsLines(data.stats, windowHours, screen) };
};
var scorecard = ({ by, since = "30d" }) => async (context) => {
  const { client, screen, json } = context;
  const groupings = GROUPINGS.filter(
    (each) => by ? each === by.toLowerCase() : !json || each === "agent"
  );
  if (groupings.length === 0) throw badOption("--by", by, GROUPINGS.join(", "));
  const timeZone = await zoneFor(context);
  const windowHours = hoursSince(since, Date.now(), timeZone);
  const cards = await Array.fromAsync(
    groupings,
    (each) => client.call("fractal.scorecard", { by: each, windowHours })
  );
  const window = `the last ${duration(windowHours * 36e5)}`;
  const tables = cards.map((card) => scoreLines(card.by, card.groups, screen));
  const lines = tables.some((table) => table.length > 0) ? blocks(
    screen.prose([`Flagged turns in ${window}, worst first`, "bold"]),
    ...tables,
    screen.prose([
      `${GAPS_NOTE} ${RANGE_NOTE} ${laterNote(cards.flatMap(({ groups }) => groups))}`,
      "dim"
    ])
  ) : screen.prose(
    `No turn${by ? ` of any ${by}` : ""} was checked in ${window}. For earlier history: openclaw fractal audit`
  );
  return { data: cards[0] ?? {}, lines };
};
var jobs = async (context) => {
  const data = await context.client.call("fractal.jobs");
  return { data, lines: jobsLines(data, context.screen, Date.now(), await zoneFor(context)) };
};
var suspend = (reason) => async ({ client, screen }) => {
  const data = await client.call("fractal.suspend", { reason });
  const message = `Reviews are suspended (${data.suspendReason}). To undo: openclaw fractal resume`;
  return { data, lines: screen.prose(message) };
};
var resume = ({ retry }) => async ({ client, screen }) => {
  const before = await client.call("fractal.status");
  if (retry && client.absence === "silent") throw new Absent("silent", "Nothing was changed.");
  const data = await client.call("fractal.resume", { retry });
  const after = await client.call("fractal.status");
  const absent = gatewayProblem({ absence: client.absence });
  const { text, obstacles } = resumed(before, after, absent && [absent]);
  const lines = blocks(screen.prose(text), ...problemBlocks(obstacles, screen));
  return { data, lines, namesAbsence: true };
};
var dismiss = (findingId, { as, note, undo }) => async ({ client, screen }) => {
  if (undo && as !== void 0) throw new Failure("usage", "Give either --as or --undo.");
  if (!undo && !DISMISSED_AS.some((known) => known === as)) {
    throw badOption("--as", as, BOTH_WAYS);
  }
  const data = await client.call("fractal.dismiss", { findingId, as: as ?? null, note });
  return {
    data,
    lines: [...screen.prose(whatChanged(data)), ...screen.prose([data.claim, "dim"], "  ")]
  };
};
var correct = (id, text) => async ({ client, screen }) => {
  const data = await client.call("fractal.correct", { id, text });
  const exitCode = data.chats.some(({ failure }) => failure) ? EXIT.unavailable : EXIT.ok;
  return { data, lines: sentLines(data).flatMap((line) => screen.prose(line)), exitCode };
};
var HostStatus = object({ runtimeVersion: string() });
var DOCTOR_ROWS = 500;
var doctor = async ({ client, request, local, screen }) => {
  const seen = { recentRows: [], local, now: Date.now() };
  try {
    seen.status = await client.call("fractal.status");
    seen.recentRows = (await client.call("fractal.feed", { limit: DOCTOR_ROWS }).catch(() => void 0))?.rows ?? [];
    seen.absence = client.absence;
  } catch (error) {
    if (!(error instanceof Absent && error.absence === "no-plugin")) throw error;
    seen.absence = error.absence;
  }
  if (seen.absence === "no-plugin") {
    const reply = await request("status", {}, "operator.read").catch(() => void 0);
    seen.gatewayVersion = HostStatus.safeParse(reply).data?.runtimeVersion;
  }
  const isUp = !seen.absence || seen.absence === "no-plugin";
  seen.policyProblems = await local?.checkPolicies?.(isUp);
  const data = diagnose(seen);
  const exitCode = data.ok ? EXIT.ok : EXIT.problems;
  return { data, lines: doctorLines(data, screen), exitCode, namesAbsence: true };
};

// src/surfaces/cli/export.ts
var listed = (row, textOf2) => countingIn(row).map(textOf2).filter(Boolean).join(" | ");
var doubted = (field) => (row) => row.doubts?.map((doubt) => doubt[field]).filter(Boolean).join(" | ");
var COLUMNS = {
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
  costUsd: (row) => row.costUsd || void 0,
  ending: (row) => row.ending,
  truth: (row) => row.truth,
  doubts: doubted("check"),
  doubtsSaid: doubted("said"),
  doubtsQuotes: doubted("quote"),
  estimated: (row) => row.usageEstimated ? "yes" : void 0,
  later: (row) => isLaterOutcome(row) ? "yes" : void 0,
  about: (row) => row.about
};
function cellOf(value) {
  if (typeof value !== "string") return String(value ?? "");
  const text = oneLine(value).replace(
    /^(?=[=+\-@＝＋－＠]|[\d.,/:]+(?:e\d+)?$)|(?<=; ?)(?="*[=+\-@])/gi,
    "'"
  );
  return `"${text.replaceAll('"', '""')}"`;
}
var lineOf = (cells) => `${cells.map(cellOf)}\r
`;
var exportRows = ({
  format: asked,
  ...options
}) => async (context) => {
  const { client, json, stdout } = context;
  const format = asked?.toLowerCase() ?? (json ? "jsonl" : "csv");
  if (format !== "jsonl" && (format !== "csv" || json))
    throw badOption("--format", asked, json ? "jsonl with --json" : "csv or jsonl");
  const query = {
    ...feedQuery(options, Date.now(), await zoneFor(context)),
    limit: MAX_FEED_ROWS
  };
  const textOf2 = (row) => format === "jsonl" ? formatJson(row) : isTurn(row) || isLaterOutcome(row) ? lineOf(Object.values(COLUMNS).map((valueOf) => valueOf(row))) : "";
  let head = format === "csv" ? `\uFEFF${Object.keys(COLUMNS)}\r
` : "";
  for (let before; ; head = "") {
    const { rows } = await client.call("fractal.feed", { ...query, before });
    await stdout(head + rows.map(textOf2).join(""));
    if (rows.length < MAX_FEED_ROWS) return;
    before = rows.at(-1)?.parentRunId;
  }
};

// src/surfaces/present/erased.ts
var NOUNS = {
  rows: "row",
  evidence: "kept digest",
  verdicts: "audit verdict",
  notes: "dismissal note",
  reasons: "suspend reason",
  waiting: "waiting turn",
  corrections: "pending correction or promise",
  damaged: "damaged file",
  artifacts: "turn artifact",
  goals: "goal",
  actions: "governed action",
  research: "Re-TRAC group"
};
var erasedList = (counts) => new Intl.ListFormat("en").format(
  Object.keys(NOUNS).filter((key) => counts[key] > 0).map((key) => count(counts[key], NOUNS[key]))
);

// src/surfaces/cli/forget.ts
var HOSTS_COPY = "OpenClaw's own history is not touched, but no later review quotes it.";
var subjectOf = ({ sessionKey, agentId }) => sessionKey ? `the session ${sessionKey}` : `the agent ${agentId}`;
var forget = ({ session, agent, yes }) => async ({ client, screen, ask: ask2 }) => {
  if (!session === !agent) throw new Failure("usage", "Give either --session KEY or --agent ID.");
  let target = session ? { sessionKey: session } : { agentId: agent };
  let found = "";
  if (!yes) {
    const counted = await client.call("fractal.forget", { ...target, dryRun: true });
    target = { sessionKey: counted.sessionKey, agentId: counted.agentId };
    found = erasedList(counted);
  }
  if (found) {
    const warning = `This erases the text of ${subjectOf(target)} for good, from ${found}. Rows stay, without content.`;
    if (!ask2) throw new Failure("usage", `${warning} To go ahead, add --yes.`);
    const answer = await ask2(`${screen.prose(warning).join("\n")}
Erase it? [y/N] `);
    if (!/^y(?:es)?$/i.test(answer.trim())) throw new Failure("usage", "Nothing was erased.");
  }
  const data = await client.call("fractal.forget", target);
  const outcome = erasedList(data) ? `Erased the text of ${subjectOf(data)} from ${erasedList(data)}.` : `No text of ${subjectOf(data)} is stored.`;
  return { data, lines: screen.prose(`${outcome} ${HOSTS_COPY}`) };
};

// src/surfaces/offline.ts
var ignore = () => {
};
function spooledTurns(dir) {
  try {
    return new Spool(dir).list();
  } catch {
    return [];
  }
}
function openOffline(dir, config, hostProblems, erasers = [], listHost, timeZone = "UTC") {
  const ledger = new Ledger(dir);
  const log = { info: ignore, warn: ignore, error: ignore };
  const spending = new Spending(dir, config, Date.now, log, () => timeZone);
  return {
    ledger,
    isOwner: true,
    waiting: () => spooledTurns(dir),
    stores: {
      dir,
      waiting: async (...args) => ({ waiting: new Spool(dir).forget(...args).length }),
      others: [
        ...coreErasers(
          dir,
          () => [Cases, Misled, PromiseStore].map((Store) => new Store({ dir, now: Date.now, log }))
        ),
        ...erasers
      ],
      listHost
    },
    pipeline: {
      spending,
      async suspend(reason, typedIn) {
        const now = Date.now();
        writeSuspension(dir, reason, now, typedIn);
        const writer = new RowWriter({ ledger, spool: new Spool(dir), now: Date.now, log });
        await writer.write({ row: suspendRow(reason, now, typedIn) });
      },
      resume: () => writeSuspension(dir, void 0, Date.now())
    },
    status() {
      const queue = { depth: spooledTurns(dir).length, running: 0, unwritten: 0 };
      return readStatus({
        config,
        ledger,
        spending,
        timeZone,
        queue,
        missedTurns: 0,
        hostProblems
      });
    }
  };
}

// src/host/cli/check-policies.ts
import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
var JobPage = object({
  jobs: array(
    object({ id: string(), name: string(), effectiveAgentId: string().nullish() })
  ),
  nextOffset: number().nullish()
});
async function listJobs(request, offset = 0) {
  const params = { includeDisabled: true, compact: true, sortBy: "name", offset };
  const { jobs: jobs2, nextOffset } = JobPage.parse(await request("cron.list", params, "operator.read"));
  const page = jobs2.map((job) => ({ ...job, agentId: job.effectiveAgentId }));
  return nextOffset ? [...page, ...await listJobs(request, nextOffset)] : page;
}
async function checkPolicies(host, config, request) {
  const needsJobs = request && Object.keys(config.jobs).length > 0;
  return policyProblems(config, {
    agentIds: listAgentIds(host),
    jobs: needsJobs ? await listJobs(request).catch(() => void 0) : void 0,
    // That module is slow to load, and only rules need it.
    workspaceOf: async (id) => (await import("openclaw/plugin-sdk/health")).resolveAgentWorkspaceDir(host, id)
  });
}

// src/host/cli/commands.ts
var POLL_MS = 2e3;
var LONG_TIMEOUT_MS = 6e5;
function contextFor(options, config, erasers) {
  const { stdout, stderr } = process;
  const dir = dataDir();
  const host = getRuntimeConfig();
  const problems = missingGrants(host, config);
  const notAllowed = missingFromAllowlist(host);
  const isOwn = isOwnGateway(options, host);
  const request = requestTo(options, host);
  const files = isOwn ? openOffline(
    dir,
    config,
    config.enabled ? problems : [],
    erasers,
    listHostSessions,
    timeZoneOf(host)
  ) : void 0;
  const agentId = listAgentIds2(host)[0] ?? "main";
  return {
    client: new Client(request, files),
    request,
    local: isOwn ? {
      dir,
      isEnabled: config.enabled,
      agentId,
      problems,
      notAllowed,
      supersede: config.supersede,
      correct: waysOf(config),
      checkPolicies: (isUp) => checkPolicies(host, config, isUp ? request : void 0)
    } : void 0,
    screen: screenOfProcess(),
    timeZone: isOwn ? timeZoneOf(host) : void 0,
    json: options.json === true,
    stdout: (text) => stdout.write(text) || once(stdout, "drain").catch(() => {
    }),
    stderr: (text) => stderr.write(text),
    pause: () => sleep(POLL_MS, true),
    ask: process.stdin.isTTY ? ask : void 0
  };
}
function addCommands(root, config, erasers) {
  const define = (usage, description) => root.command(usage).description(description);
  const finish = (parser, commandOf) => addGatewayClientOptions(parser.option("--json", "Print JSON")).action(async () => {
    const context = contextFor(parser.opts(), config, erasers);
    process.exitCode = await run(commandOf(parser), context);
  });
  finish(define("status", "Show the state, the queue and today's spend"), () => status);
  const byWhom = (parser) => parser.option("--agent <id>", "Only this agent").option("--model <provider/model>", "Only turns of this model").option("--trigger <trigger>", "Only user, cron, heartbeat or subagent turns").option("--job <job>", "Only this cron job, by id or name");
  const filtered = (parser) => byWhom(parser).option("--status <status>", `Only this status: ${STATUS_FILTERS.join(", ")}`).option("--session <key>", "Only this session, such as agent:main:main").option("--kind <kind>", "Only turns with a finding of this kind, such as correctness").option("--since <time>", "From this time on: 30m, 2h, 7d or a date").option("--until <time>", "Up to this time");
  finish(
    filtered(define("feed", "List the latest turns")).option("-n, --limit <rows>", "How many rows, up to 500 (default: 20)").option("-f, --follow", "Keep printing new rows"),
    (parser) => feed(parser.opts())
  );
  finish(
    define("show <run>", "Tell a turn's story, with its findings, by run id or finding id"),
    ({ args: [run2 = ""] }) => show(run2)
  );
  finish(
    byWhom(define("stats", "Sum up verdicts, spend and the dismissed share of each check")).option(
      "--since <time>",
      "From this time on: 2h, 7d or a date (default: 24h)"
    ),
    (parser) => stats(parser.opts())
  );
  finish(
    define("scorecard", "Rank agents, models and jobs by their share of flagged turns").option("--by <what>", "agent, model or job (default: all three)").option("--since <time>", "From this time on: 7d or a date (default: 30d)"),
    (parser) => scorecard(parser.opts())
  );
  finish(
    define("jobs", "List the cron jobs with their recent runs, and the open promises"),
    () => jobs
  );
  finish(
    filtered(define("export", "Print every row that passes the filters")).option(
      "--format <format>",
      "csv (the default) or jsonl"
    ),
    (parser) => exportRows(parser.opts())
  );
  finish(
    define("suspend [reason...]", "Stop all reviews and checks until resumed"),
    ({ args }) => suspend(args.join(" "))
  );
  finish(
    define("resume", "Undo a suspend").option("--retry", "Also end an open breaker's wait"),
    (parser) => resume(parser.opts())
  );
  finish(
    define(
      "dismiss <finding>",
      "Mark a finding as wrong, which silences its repeats, or as handled"
    ).option("--as <why>", "wrong or handled").option("--note <text>", "A remark to keep with it").option("--undo", "Take a dismissal back"),
    (parser) => dismiss(parser.args[0] ?? "", parser.opts())
  );
  finish(
    define(
      "correct <id> [text...]",
      "Send the reviewer's sentence, or your own, to the chat that was misled"
    ),
    ({ args: [id = "", ...words] }) => correct(id, words.join(" "))
  );
  finish(
    define("forget", "Erase a session's or an agent's text from all that the plugin has stored").option(
      "--session <key>",
      "This session, with its subagents and helpers. agent:ID: may be left out"
    ).option("--agent <id>", "Every session of this agent").option("--yes", "Do not ask"),
    (parser) => forget(parser.opts())
  ).setOptionValueWithSource("timeout", String(LONG_TIMEOUT_MS), "default");
  finish(
    define("trial", "Try models as the reviewer, on labelled turns and your dismissed findings").option(
      "--model <provider/model>",
      "A model to try. Give it once for each (default: the present reviewer)",
      (model, earlier = []) => [...earlier, model]
    ).option("--yes", "Do not ask before spending"),
    // Imported here, so that other commands do not load the checks and the labelled turns.
    (parser) => async (context) => (await import("./trial-MLA3ZMTM.js")).trialCommand(parser.opts(), config)(context)
  ).setOptionValueWithSource("timeout", String(LONG_TIMEOUT_MS), "default");
  finish(
    define("doctor", "Say why nothing is happening, and how to fix it"),
    () => doctor
  );
}
export {
  addCommands
};
