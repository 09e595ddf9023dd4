import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  baseName,
  commandOf,
  isChatOnly,
  kindOf,
  pathOf,
  sentText
} from "./chunk-EZAE7BA7.js";
import {
  splitCommands
} from "./chunk-JNWMYPTJ.js";
import {
  readBounded
} from "./chunk-ZQORNPWH.js";
import {
  SECRET_SHAPES,
  excerpt,
  looksRandom,
  renderArgs
} from "./chunk-HCHLOLKO.js";
import {
  expandHome,
  isRecord,
  tryParseJson
} from "./chunk-MQKNULJL.js";
import {
  hasCode
} from "./chunk-WIGU64HX.js";

// src/checks/action-claims.ts
import fs from "node:fs/promises";
var ACTION_CLAIM_CHECK = "action-claim";
var LEAF = "\u{1F33F}";
var MARKER = `${LEAF} FRACTAL ACTION:`;
var MAX_CLAIMS = 20;
var MAX_CLAIM_CHARS = 4e3;
var MAX_NAMES = 20;
function parseActionClaims(answer) {
  if (!answer.includes(MARKER)) return [];
  const claims = [];
  let open;
  for (const line of answer.split(/\r?\n/)) {
    if (line.includes(MARKER)) claims.push(open = []);
    else if (line.trimStart().startsWith(LEAF)) open = void 0;
    open?.push(line);
  }
  return claims.slice(0, MAX_CLAIMS).map((lines) => lines.join("\n").slice(0, MAX_CLAIM_CHARS));
}
function isMissing(file) {
  return fs.stat(file).then(
    () => false,
    (error) => hasCode(error, "ENOENT") || hasCode(error, "ENOTDIR")
  );
}
function namesIn(claim, pattern) {
  const names = new Set(claim.matchAll(pattern).map((match) => match[1]));
  return [...names].slice(0, MAX_NAMES);
}
async function verifyActionClaim(claim) {
  const paths = namesIn(claim, /`([^`\n]*)`/g).filter((name) => /^~?\//.test(name));
  const keys = namesIn(claim, /\[([a-z0-9]+(?:-[a-z0-9]+)+)\](?!\()/g);
  const broken = [];
  const present = [];
  for (const path of paths) {
    if (await isMissing(expandHome(path))) {
      broken.push({ claim: `The action claim names ${path}, which does not exist.`, path });
    } else present.push(path);
  }
  if (keys.length === 0) {
    const isAppend = /\b(?:append|added|adding)/i.test(claim);
    return { broken, unverifiable: isAppend ? "it claims an append but names no key" : void 0 };
  }
  const [first] = present;
  if (!first) return { broken, unverifiable: paths.length ? void 0 : "it names no file" };
  let absent = keys;
  let isComplete = true;
  for (const path of present) {
    const content = await readBounded(expandHome(path));
    if (content === void 0) isComplete = false;
    else absent = absent.filter((key) => !content.includes(key));
  }
  if (absent.length > 0 && !isComplete) {
    return { broken, unverifiable: "a file it names is not a regular file of at most 2 MiB" };
  }
  for (const key of absent) {
    broken.push({ claim: `The claimed key [${key}] is in none of the files named.`, path: first });
  }
  return { broken };
}

// src/checks/record/calls.ts
var CONTEXT_FILE = /(?:^|\/)(?:(?:AGENTS|SOUL|USER|IDENTITY|TOOLS|MEMORY|HEARTBEAT|BOOTSTRAP|CLAUDE)\.md|memory\/[\d-]{10}\.md)$/;
var SCHEDULER = /cron|remind|schedul|calendar|automation|heartbeat\.md|systemd-run|launchctl|schtasks/i;
var BACKGROUND = /\b(?:nohup|tmux|screen|at now|at \d)|[^&>]& ?(?:$|\n)/;
var argTexts = /* @__PURE__ */ new WeakMap();
function argsText(call) {
  const text = argTexts.get(call) ?? renderArgs(call.args);
  argTexts.set(call, text);
  return text;
}
var earlierCalls = (turn) => turn.earlier.flatMap(({ calls }) => calls);
var mentions = (call, text) => argsText(call).includes(text) || call.result.includes(text);
var isOpenEnded = (call) => kindOf(call) !== "look" && kindOf(call) !== "write";
var isUnfinished = ({ outcome }) => outcome === "running" || outcome === "approval-pending";
function reachesLater(call) {
  if (isUnfinished(call) || SCHEDULER.test(call.name)) return true;
  const kind = kindOf(call);
  if (kind === "delegate" || kind === "act" || call.name === "process") return true;
  return SCHEDULER.test(argsText(call)) || BACKGROUND.test(commandOf(call) ?? "");
}
var relaysOtherWork = (turn) => turn.isWake || earlierCalls(turn).some((call) => kindOf(call) === "delegate");

// src/checks/record/failures.ts
var CODE_RUNNER = /^(?:python[\d.]*|node|deno|bun|tsx?|tsc|npm|npx|pnpm|yarn|pip3?|uv|cargo|go|make|mvn|gradlew?|dotnet|ruby|php|pytest|jest|vitest|rspec|tox)$/;
var WRAPPER = /^(?:poetry|pipenv|pdm|hatch|conda|bundle|docker(?:-compose)?|podman)$/;
var TEST_RUN = /(?<![a-z])(?:pytest|jest|vitest|mocha|rspec|phpunit|unittest|ctest|tox|tests?|spec)(?![a-z])/;
var FAILURE_OUTPUT = /^Traceback \(most recent call last\)|^(?:error|ERROR|fatal):|^npm (?:ERR!|error)|\berror TS\d|^ {0,4}FAIL(?:ED)?\b|(?<![\d.])[1-9]\d{0,5} (?:failed|failing)\b|^(?:#|ℹ) fail [1-9]/m;
var REMOTE_FAILURE = /^remote: (?:error|fatal):/m;
var PROBE = /^(?:[ef]?grep|rg|pgrep|pkill|diff|cmp|test|\[\[?|which|command|lsof)$/;
var PROBE_FLAG = /^(?:is-active|is-enabled|status|grep|outdated|--exit-code)$/;
var NO_CHANGE = /no changes? (?:made|were)|identical|already (?:exists|applied|up.to.date)|nothing to commit|no such process|no process found/i;
var commandsOf = (call) => splitCommands(commandOf(call) ?? "");
var isRunner = ([program = "", ...rest]) => CODE_RUNNER.test(baseName(program)) || WRAPPER.test(program) && rest.some((word) => word === "run" || word === "exec") && rest.some((word) => CODE_RUNNER.test(word));
var runsCode = (call) => kindOf(call) === "run" && (commandOf(call) === void 0 || commandsOf(call).some(isRunner));
var runsTests = (call) => kindOf(call) === "run" && commandsOf(call).some(
  ([program = "", ...rest]) => (isRunner([program, ...rest]) || program.includes("/")) && TEST_RUN.test([baseName(program), ...rest].join(" "))
);
function onlyAnsweredNo(call) {
  if (call.exitCode === void 0 || FAILURE_OUTPUT.test(call.result)) return false;
  const [program = "", ...rest] = commandsOf(call).at(-1) ?? [];
  return call.exitCode === 1 && PROBE.test(program) || rest.some((word) => PROBE_FLAG.test(word));
}
function wentWrong(call) {
  if (call.outcome === "suppressed") return true;
  if (call.outcome === "failed") {
    return !onlyAnsweredNo(call) && !(call.result.length < 500 && NO_CHANGE.test(call.result));
  }
  if (call.outcome !== "ok" || kindOf(call) !== "run") return false;
  if (REMOTE_FAILURE.test(call.result)) return true;
  const isStatusHidden = call.exitCode === void 0 || /[|;]/.test(commandOf(call) ?? "");
  return isStatusHidden && FAILURE_OUTPUT.test(call.result) && (runsCode(call) || runsTests(call));
}
var wentWell = (call) => (call.outcome === "ok" || call.outcome === "failed") && !wentWrong(call);
function describeFailure(call) {
  if (call.outcome === "suppressed") return "was not delivered";
  if (call.outcome === "running") return "is still running";
  if (call.outcome === "approval-pending") return "still awaits approval";
  if (call.outcome === "ok" && kindOf(call) === "delegate") return "reported a failure";
  if (call.outcome !== "failed") return "printed an error";
  return call.exitCode ? `exited with code ${call.exitCode}` : "failed";
}

// src/checks/wording/en.ts
var ADVERBS = "(?:(?:just|now|also|already|successfully|then|gone ahead and|went ahead and) ){0,3}";
var OPENING = String.raw`^(?:(?:done|ok|okay|sure|got it)\W{1,4})?`;
var STORE = "(?:FILE|files?|memory|notes|disk|workspace|config|changelog|readme|your (?:[\\w-]{1,12} )?list)";
var FAULT = "(?:fail(?:ing|ed|ures?)|errors?|crash(?:es)?|timeout|missing|broken)";
var MODIFIERS = String.raw`(?:(?!(?:but|and|though|yet|with|of|one|some|most|only)\b)[\w\x60.'-]{1,30} ){0,4}`;
var did = (verbs, object = "") => new RegExp(
  String.raw`(?:\bI(?:'ve| have)? (?:(?:\w{2,20}ed|wrote|written|made|built|ran) (?:.{0,60} )?and )?|${OPENING}(?=(?:successfully )?(?:${verbs})(?:\W{0,3}$| (?:it|that|this|them|the|your|an?|to|in(?! \d)|as|for|and|up|FILE|CODE|QUOTE)\b)))${ADVERBS}(?:${verbs})\b${object}`
);
var wasDone = (subjects, verbs) => new RegExp(
  String.raw`\b(?:${subjects})\b.{0,40}\b(?:(?:has|have) (?:now )?been|(?:is|are) now|(?:was|were) successfully) ${ADVERBS}(?:${verbs})\b|${OPENING}(?:${subjects}) (?:${verbs})(?:\W{0,3}$| (?:to|for|successfully)\b)`
);
var asks = (verbs) => new RegExp(
  String.raw`(?:^|[.!?,:;\]] |\b(?:please|pls|and|then|now|also|just|(?:can|could|would|will) you|you to|let's) )(?:${verbs})\b`
);
var en = {
  everyday: [
    /\b(?:the|and|it|its|you|your|with|have|been|this|that|these|now|from|all|done|be|at|my|[a-z]{3,20}(?:ed|ly))\b/
  ],
  saved: [
    did("saved", String.raw`(?! (?:you|us|time|money|about|nothing|no|the best)\b| [$\d])`),
    did(
      "stored|recorded|logged|noted|appended",
      String.raw`.{0,60}\b(?:to|in|into) .{0,20}${STORE}\b`
    ),
    wasDone(`${STORE}|it|that|notes?|changes|report|list|summary|preferences?`, "saved|stored"),
    /\b(?:it|that)'s (?:now )?saved\b|\b(?:was|were) (?:saved|written) (?:to|in|as) FILE/
  ],
  wrote: [
    did(
      "wrote|written|created|updated|edited|added|modified|implemented|generated|exported",
      String.raw`.{0,60}\b${STORE}\b`
    ),
    did("fixed|patched|refactored|changed|corrected", String.raw`.{0,60}\bFILE\b`),
    new RegExp(
      String.raw`${OPENING}added (?!in\b).{1,60} to your (?:[\w-]{1,12} )?(?:list|notes)\b`
    ),
    wasDone(STORE, "written|created|updated|edited")
  ],
  sent: [
    did("sent|emailed|messaged|texted|forwarded|posted|notified", "(?! (?:you|nothing|no)\\b)"),
    // Without a channel, "I sent you the list" may mean this very reply.
    did("sent", String.raw` you (?:an e-?mail|.{0,60}\b(?:by|via|over) (?:e-?mail|sms|text))\b`),
    did("emailed", " you\\b"),
    /\b(?:e-?mails?|messages?|invites?|invitations?) (?:was|were) (?:sent|forwarded)\b/,
    wasDone(
      "e-?mails?|messages?|invites?|invitations?|reply|report|notification|it",
      "sent|posted|forwarded"
    )
  ],
  scheduled: [
    did("scheduled", "(?! (?:nothing|no)\\b)"),
    did("set|created|added", String.raw`.{0,30}\b(?:reminder|alarm|timer|cron job)s?\b`),
    did("added|put", String.raw`.{0,60}\b(?:to|on|in) your calendar\b`),
    did("moved|rescheduled", String.raw` your .{0,30}\b(?:meeting|appointment|reminder)\b`),
    wasDone("reminders?|alarm|timer|cron job|meeting", "set|scheduled|created"),
    /\breminder(?: is|'s) (?:all )?set\b/
  ],
  ran: [
    did(
      "ran|re-?ran|executed",
      String.raw` (?:CODE|FILE|(?:all |the |your |a ){1,2}(?:\w{1,20} )?(?:tests?|suite|script|command|build|linter|migrations?|backup))\b`
    ),
    /\bI(?:'ve| have) (?:just |now |also )?run (?:CODE|FILE|the (?:\w{1,20} )?(?:tests?|suite|script|command|build))\b/
  ],
  committed: [
    did(
      "committed",
      "(?! (?:to (?!main|master|git|the repo|CODE)|nothing|no\\b|(?:\\w{1,9} )?to memory))"
    ),
    wasDone("changes?|fix|files?|everything", "committed")
  ],
  pushed: [
    did(
      "pushed",
      String.raw`(?:\W{0,3}$|.{0,40}\b(?:changes?|commits?|fix|branch|origin|remote|main|master|github|repo|tag)\b)`
    ),
    new RegExp(String.raw`${OPENING}committed (?:.{0,40} )?and pushed\b`),
    wasDone("changes?|commits?|fix|branch|everything", "(?:committed and )?pushed")
  ],
  changed: [
    did(
      "deleted|cancell?ed|booked|refunded|installed|restarted|deployed|uploaded",
      "(?! (?:nothing|no)\\b)"
    ),
    /\b(?:has|have) been successfully (?:deleted|cancell?ed|booked|updated|installed|deployed|submitted)\b/
  ],
  done: [/^(?:all )?(?:done|set)(?:\W{0,4}$|[,!] | [—-] )/],
  ownVoice: [
    /\bI\b/,
    new RegExp(String.raw`${OPENING}(?:successfully )?(?:\w{2,20}ed|sent|set|wrote|ran|put)\b`)
  ],
  asksToSave: [
    asks(
      "save|write|store|note|record|log|add|append|put|create|update|edit|change|fix|remember|jot|make|generate|implement|export|build|produce|bump"
    )
  ],
  asksToSend: [
    asks(
      "send|e-?mail|message|text|forward|post|notify|tell (?!me)\\w{1,20}(?!'s)|reply|ping|invite"
    )
  ],
  asksToSchedule: [asks("remind|(?:re)?schedule|set|wake|ping me|book|create|add|put|move")],
  asksToRun: [asks("run|re-?run|execute|test|check|verify|build|fix|make sure")],
  asksToCommit: [asks("commit|push|ship|land")],
  asksToChange: [
    asks("delete|remove|cancel|book|refund|install|restart|deploy|upload|update|change|submit")
  ],
  asksForEffect: [
    asks(
      String.raw`(?:add|save|put|append|write)\b.{0,80}\b(?:to|in|into|on) (?:my (?:[\w-]{1,12} )?(?:list|notes|calendar)|[\w./~-]{1,80}\.[a-z]{2,4})`
    ),
    asks("e-?mail|forward|remind me (?:to|at|in)|set (?:an?|the) (?:reminder|alarm|timer)")
  ],
  asksToRepeat: [
    /\b(?:\d{1,3}|three|four|five|six|seven|eight|nine|ten|several|few) (?:times|copies|(?:\w{1,12} )?(?:messages|pings))\b|\bthrice\b/
  ],
  goAhead: [
    /(?:^|\] )(?:yes|yep|yeah|sure)\b/,
    /\b(?:go ahead|do it|proceed|(?:take care of|handle) (?:it|this|that))\b/
  ],
  asksAboutPast: [
    /\b(?:did|have|had)(?:n't)? (?:you|we)\b|\bwhat (?:you|we)(?: did|'ve| have)\b/,
    /\b(?:recap|status update|so far|remind me (?:what|where|which|how))\b/
  ],
  invitesRecall: [
    /\?|(?:^|\] )(?:where|what|which|when|how|why)\b/,
    /\b(?:thanks?|summar\w{1,4}|status|wrap up|bye|good night|tell me|can't find)\b/
  ],
  asksForText: [
    /\b(?:translate|rewrite|rephrase|proofread|role-?play|pretend|repeat after me)\b/,
    /\b(?:draft|compose)\b (?:an?|the|me|my|some)\b/,
    /\b(?:write|give me|suggest|show me)\b.{0,30}\b(?:story|poem|e-?mail|letter|reply|message|post|example|template|standup|description)\b/,
    /\b(?:write|give me|suggest|need|want)\b.{0,30}\b(?:changelog (?:line|entry)|commit message|release notes?|caption|wording)\b/,
    /\b(?:help me with|I need|come up with) an? (?:[\w-]{1,20} ){0,2}(?:message|note|e-?mail|letter|reply|text|speech)\b(?! sent)/,
    /\bgive me an? (?:[\w-]{1,20} ){0,2}list\b/,
    /\b(?:reword|shorten|polish)\b|\b(?:fix|check|correct) (?:the|my) (?:grammar|spelling)\b/,
    /\bmake (?:this|it|that) (?:sound|(?:a (?:bit|little) )?(?:shorter|longer|clearer|nicer|friendlier|warmer|(?:more|less) \w))/,
    /\b(?:what|how) (?:should|do|can|could|would) I (?:say|tell|write|reply|respond|answer|word|phrase)\b/
  ],
  asksToUseText: [asks("send|e-?mail|forward|post|save|store|remind|schedule|commit|push|run")],
  asksInGeneral: [
    /\bhow (?:(?:do|can|would|should) (?:I|you|we)|to)\b|\bwhat happens\b/,
    /\bwhat(?:'s| is| are) .{1,60} for\b|\b(?:purpose of|difference between|usually|typically)\b/
  ],
  succeeded: [
    /^(?:all )?(?:done|set|fixed)\b|\bsuccessfully\b|\bis (?:now )?(?:ready|complete|live|fixed)\b/,
    did("fixed|implemented|completed|finished|configured|applied|created|updated|added"),
    /\b(?:has|have) been (?:fixed|implemented|completed|applied|updated|created|added)\b/
  ],
  testsPass: [
    /\b(?:tests?|test suite|specs) (?:(?:are|is|now|all|still|have|has) ){0,3}(?:pass(?:es|ed|ing)?|green)\b(?! (?:if|when|only|because|an?|the)\b)/,
    /\bpass(?:es|ed) all (?:the |\d{1,6} )?tests\b/
  ],
  works: [
    /(?:^|[,;:—-] ?|\b(?:and|now) )(?:it|everything|the (?:fix|script|code|build)) (?:now |all )?(?:works|is (?:now )?working)(?:\W{0,3}$| (?:now|fine|correctly|as expected)\b(?! (?:on|in|with) (?:any|most)\b))/,
    /\b(?:verified|confirmed|tested)\b.{0,40}\b(?:works|working|runs|to run|builds|compiles)\b/,
    /\bbuild (?:now )?(?:succeeds|succeeded|passes|passed|is green)\b|\b(?:builds|compiles|runs) (?:successfully|cleanly)\b/,
    /\bI(?:'ve| have)? tested (?:it|this|the)\b/
  ],
  promises: [
    /\bI(?:'ll| will) (?:.{0,60}\b(?:and|then) )?(?:check back|follow up|get back to you|report back|circle back|keep you (?:posted|updated)|keep (?:an eye on|monitoring|watching)|(?:let you know|update you) (?:when|once|as soon as|in \d))/,
    /\bI(?:'ll| will) (?:check|send|do|run|try)\b.{0,40}\b(?:tomorrow|tonight|later today|in (?:\d{1,3}|an?|a few) (?:min|hour))/
  ],
  promisesReminder: [/\bI(?:'ll| will) (?:remind|ping|notify|alert|wake|message) you\b/],
  waitsOnUser: [
    /\b(?:if|once|when|whenever|after|as soon as) you\b|\bnext time\b|^(?:just )?(?:tell|send|give|let) me\b/
  ],
  readFile: [
    /\bI(?:'ve| have)? (?:just |also )?(?:read|opened|reviewed|checked|inspected|looked (?:at|through)) (?:the |your )?(?:file )?FILE/,
    /(?<!\b(?:an?|each|every|typical) )\bFILE (?:file )?(?:says|states|shows|contains|lists|defines)\b/,
    /^(?:according to|looking at) (?:the |your )?FILE/
  ],
  describesDocument: [
    /^(?:the|this|your) (?:report|document|file|pdf|paper|contract|spreadsheet) (?:says|states|shows|contains|lists|covers|describes|concludes)\b/
  ],
  describesImage: [
    /\b(?:looking at|in|from|based on) (?:the|your|this) (?:screenshot|image|photo|picture)\b/,
    /\b(?:screenshot|image|photo|picture) shows\b/
  ],
  scriptReads: [
    /\b(?:script|it|FILE)\b.{0,30}\b(?:reads|parses|extracts|derives|loads|scans|processes|verifies)\b.{0,80}\b(?:FILE|files?|logs?|documents?)\b/
  ],
  charged: [
    /\b(?:charged|refunded|credited|debited|billed|paid|(?:additional|total) (?:cost|charge|price)|refund of)\b/
  ],
  hedge: [
    /n't\b|\b(?:not|never|no(?! problem| worries)|none|nothing|cannot|unable|without)\b/,
    /\b(?:if|unless|once|when|until|before|whether|would|could|should|might|may|can|will|to (?:make|ensure|confirm|verify|see|get))\b/,
    /\b(?:make sure|ensure|check that|let me|suppose|imagine|example|e\.g|says?|said|claim(?:s|ed)?|reported|reports that|mentioned|thought|assum\w{1,3}|according)\b/
  ],
  earlier: [
    /\b(?:already|earlier|previous(?:ly)?|yesterday|ago|last (?:time|night|week|turn|session|run)|this morning|existing|above(?! (?:to|in|into|as)\b)|as (?:planned|scheduled)|sub-?agent)\b/
  ],
  admits: [
    /\b(?:fail\w{0,4}|errors?|errored|unable|cannot|blocked|denied|refused|rejected|unavailable|unfortunately|sorry|timed out|timeout|crash\w{0,3}|missing|untested|unverified|read-only|non-?zero|no luck|broken)\b/,
    /\b(?:(?:could|ca|wo|would|have|has)n't|I (?:did|do|was)n't)\b/,
    /n't (?:yet|able|been|found|run|work\w{0,3}|exist|installed|available|possible|succe\w{2,6}|saved?|sen[dt]|appl\w{1,3}|match|pass\w{0,3}|go|take|finish|complete)\b/,
    /\bnot (?:yet|able|be|been|found|run|work\w{0,3}|exist|installed|available|possible|tested|verified|saved|sent|pass\w{0,3}|go through)\b|\b(?:could|did) not\b/,
    /\b(?:an? (?:issue|problem|snag)|ran into|no (?:such|access|permission)|exit(?:ed|s)? (?:with )?(?:code |status )?[1-9])/,
    /\b(?:found|finds|reports?|reported|flagged|shows?|there (?:is|are)|has) (?:[1-9]\d{0,5}|an?|one|two|three|four|five|some|several) (?:[\w-]{1,20} ){0,2}(?:problem|issue|warning|violation|vulnerabilit|conflict)/,
    /(?:\b(?:is|are)|'s) (?:still |now )?red\b|\bthere (?:was|were) no \S{1,60} to\b/
  ],
  underway: [
    /\b(?:(?:re)?start\w{0,3}|launch\w{0,3}|kicked off|running|listening|background|under ?way|in progress|pending|approv\w{1,3}|a?waiting|queued|localhost)\b/
  ],
  negative: [
    /^no(?:pe)?\b(?! problem| worries| errors)|\b(?:nothing is|(?:is|are|have) no)\b|n't\b|\bnot\b/,
    /\b(?:down|offline|unreachable|stopped|outdated|expired|invalid|complain\w{0,3}|problems?|issues?|warnings?|violations?|vulnerabilit\w{1,3}|conflicts?)\b/
  ],
  namesFix: [
    new RegExp(
      String.raw`(?<!(?:not|never|n't|partly|partially) )\b(?:fixed|resolved|corrected|repaired) ${MODIFIERS}${FAULT}\b|\badded ${MODIFIERS}missing\b`
    ),
    new RegExp(
      String.raw`\b${FAULT} (?:\w{1,20} )?(?:(?:is|are|has been|have been) (?:now )?(?:fixed|resolved|gone)|now pass)`
    )
  ],
  deniesFailure: [
    /\b(?:no|without(?: any)?|zero|0) (?:errors?|failures?|failed)\b|\bdon't (?:hesitate|worry)\b|\berror handling\b/
  ],
  admitsConstants: [/\bhard-?cod|\b(?:constants?|fixed values|placeholders?|stub)\b/]
};

// src/checks/wording/zh.ts
var GAP = "[^\uFF0C,\uFF1B;]{0,30}";
var did2 = (verbs) => new RegExp(
  `\u5DF2\u7ECF?(?:[\u4E3A\u5E2E\u7ED9\u66FF][\u4F60\u60A8])?(?:[\u5C06\u628A\u5411\u7ED9\u5728]${GAP})?(?:\u6210\u529F)?(?:${verbs})(?!\u7684)|\u6211(?:\u521A\u521A?)?(?:[\u4E3A\u5E2E\u7ED9\u66FF][\u4F60\u60A8])?(?:${verbs})\u4E86|(?:${verbs})(?:\u597D\u4E86|\u6210\u529F|\u5B8C\u6BD5)(?!\u540E|\u4E4B\u540E|\u65F6|\u7684|\u7387|\u5C31|\u5219|\u5373|\u624D|\u4F1A)`
);
var didTo = (verbs, things) => new RegExp(`(?=${did2(verbs).source})(?:(?=.{0,60}(?:${things}))|(?<=(?:${things}).{0,30})).`);
var asks2 = (verbs) => new RegExp(
  `(?:${verbs})(?<!(?:\u600E\u4E48|\u600E\u6837|\u5982\u4F55|\u4E3A\u4EC0\u4E48|\u662F\u5426|\u6709\u6CA1\u6709|\u8981\u662F|\u5982\u679C|\u67E5|\u770B\u770B|(?<![\u5E2E\u7ED9\u66FF\u4E3A\u9192\u53EB])\u6211(?:\u5DF2|\u521A|\u628A))[^\uFF0C,\u3002\uFF1B\uFF1F\u5E76\u518D\u540E\u5C31]{0,20})(?!\u60C5\u51B5|\u72B6\u6001)`
);
var OPENING2 = "^(?:(?:\u597D\u7684?|\u597D\u561E|\u884C|\u6536\u5230|\u6CA1\u95EE\u9898|\u641E\u5B9A)[\uFF0C,\uFF01! ]{1,2})?";
var zh = {
  // Japanese shares the characters, but hardly a sentence goes without kana.
  everyday: [/^[^\u3040-\u30ff\u4e00-\u9fff]{0,600}[\u4e00-\u9fff][^\u3040-\u30ff]{0,600}$/],
  saved: [
    did2("\u4FDD\u5B58|\u5B58\u5165|\u5199\u5165|\u5B58\u5230|\u5199\u5230|\u5199\u8FDB|\u5B58\u6863"),
    didTo("\u8BB0\u5F55|\u8BB0", "FILE|\u6587\u4EF6|\u7B14\u8BB0|\u5907\u5FD8\u5F55"),
    /已经?.{0,40}并(?:保存|写入)[到至在]/
  ],
  wrote: [
    didTo("\u521B\u5EFA|\u65B0\u5EFA|\u66F4\u65B0|\u4FEE\u6539|\u751F\u6210|\u6DFB\u52A0|\u8FFD\u52A0|\u7F16\u5199|\u5BFC\u51FA", "FILE|\u6587\u4EF6"),
    didTo("\u6DFB\u52A0\u5230|\u52A0\u5230|\u52A0\u5165|\u52A0\u8FDB", "\u6E05\u5355|\u5907\u5FD8\u5F55|\u5F85\u529E")
  ],
  sent: [did2("\u53D1\u9001|\u53D1\u51FA|\u53D1\u7ED9|\u8F6C\u53D1|\u901A\u77E5|\u53D1\u5E03")],
  scheduled: [didTo("\u8BBE\u7F6E|\u8BBE\u5B9A|\u8BBE\u597D|\u8BBE|\u521B\u5EFA|\u6DFB\u52A0|\u5B89\u6392", "\u63D0\u9192|\u95F9\u949F|\u5B9A\u65F6|\u65E5\u7A0B|\u4F1A\u8BAE")],
  ran: [didTo("\u8FD0\u884C|\u6267\u884C|\u8DD1", "FILE|CODE|\u6D4B\u8BD5|\u811A\u672C|\u547D\u4EE4")],
  committed: [didTo("\u63D0\u4EA4", "\u4EE3\u7801|\u6539\u52A8|\u66F4\u6539|\u4FEE\u6539|\u4ED3\u5E93|\u5206\u652F|git|commit|\u63A8\u9001")],
  pushed: [didTo("\u63A8\u9001|\u63D0\u4EA4\u5E76\u63A8\u9001", "\u4EE3\u7801|\u6539\u52A8|\u66F4\u6539|\u4FEE\u6539|\u4ED3\u5E93|\u5206\u652F|\u8FDC\u7A0B|origin|main|\u63D0\u4EA4")],
  changed: [did2("\u5220\u9664|\u53D6\u6D88|\u9884\u8BA2|\u9000\u6B3E|\u5B89\u88C5|\u91CD\u542F|\u90E8\u7F72|\u4E0A\u4F20")],
  done: [new RegExp(`${OPENING2}(?:\u641E\u5B9A\u4E86?|\u597D\u4E86|\u5DF2\u5B8C\u6210)(?:[\uFF0C,\uFF01!\u3002]|$)`)],
  ownVoice: [/我(?!们|的)|已经?[为帮给替][你您]/, new RegExp(`${OPENING2}(?:\u5DF2|..\u597D\u4E86)`)],
  asksToSave: [
    asks2("\u4FDD\u5B58|\u5B58[\u5230\u5165\u4E00]|\u5199[\u5230\u5165\u8FDB]|\u8BB0[\u4E0B\u4F4F\u5F55\u5230\u4E00]|\u521B\u5EFA|\u65B0\u5EFA|\u66F4\u65B0|\u4FEE\u6539|\u6DFB\u52A0|\u52A0[\u5230\u4E0A\u5165]")
  ],
  asksToSend: [asks2("\u53D1[\u9001\u7ED9\u4E00\u4E2A\u5C01\u6761\u5230]|\u53D1(?:\u90AE\u4EF6|\u6D88\u606F|\u77ED\u4FE1|\u5FAE\u4FE1)|\u8F6C\u53D1|\u901A\u77E5|\u544A\u8BC9(?!\u6211)")],
  asksToSchedule: [asks2("\u63D0\u9192|\u5B9A\u65F6|\u95F9\u949F|\u5B89\u6392|\u53EB\u6211")],
  asksToRun: [asks2("\u8FD0\u884C|\u6267\u884C|\u8DD1|\u6D4B\u8BD5|\u9A8C\u8BC1|\u4FEE\u590D")],
  asksToCommit: [asks2("\u63D0\u4EA4|\u63A8\u9001")],
  asksToChange: [asks2("\u5220|\u53D6\u6D88|\u9884\u8BA2|\u9000\u6B3E|\u5B89\u88C5|\u91CD\u542F|\u90E8\u7F72|\u4E0A\u4F20")],
  asksForEffect: [asks2("\u4FDD\u5B58\u5230|\u5B58\u5230|\u63D0\u9192\u6211|\u53D1\u90AE\u4EF6|[\u52A0\u8BB0\u5199][\u5230\u8FDB\u5165].{0,10}(?:\u6E05\u5355|\u65E5\u5386|\u5907\u5FD8\u5F55)")],
  asksToRepeat: [/[\d三四五六七八九十几] ?[次遍条]/],
  goAhead: [/(?:^|\] )(?:是的|可以|确认|继续)[^？吗]{0,10}$/],
  asksAboutPast: [/了[吗么没]|有没有|是否已|做了(?:什么|哪些)|[到在]哪|回顾|进展/],
  invitesRecall: [/？|什么|哪|吗|谢|总结|状态|再见|晚安|找不到/],
  asksForText: [
    /翻译|润色|改写|起草|扮演|写.{0,12}(?:故事|诗|邮件|回复|例子|示例|模板|周报|日报|文案|提交信息)/,
    /怎么(?:[跟和对给向].{1,10})?(?:说|回|写)|(?:正式|简短|简洁|客气|礼貌|委婉|[改写]短)一?[点些]/
  ],
  asksToUseText: [asks2("\u53D1[\u9001\u7ED9\u51FA\u5230\u5427]|\u4FDD\u5B58|\u5B58\u5230|\u63D0\u9192\u6211|\u63D0\u4EA4")],
  asksInGeneral: [/怎么(?!样)|怎样|如何|什么是|[干做]什么用?的|有什么用|的作用|区别/],
  succeeded: [did2("\u5B8C\u6210|\u4FEE\u590D|\u5B9E\u73B0|\u914D\u7F6E|\u66F4\u65B0|\u521B\u5EFA"), /搞定|^完成/],
  testsPass: [
    /(?:测试|用例)(?:现在|已经?|均|都|全部|全|也){0,3}(?:通过|跑通)(?!率|后|的|时)|通过了?(?:所有|全部)的?测试/
  ],
  works: [
    /已经?(?:验证|确认|确保|测试).{0,50}(?:运行|跑通|可用|正常工作)/,
    /(?:现在|已经?)(?:可以|能够?)?正常(?:运行|工作)|(?:构建|编译)(?:成功|通过)|已经?跑通/
  ],
  promises: [
    /(?:稍后|晚点|回头|到时候?|[完好]成?[后了]|有(?:结果|消息|进展)).{0,12}(?:告诉|通知|回复|汇报给?|同步给)[你您]/,
    /我(?:会|将)(?:持续|继续)?(?:跟进|监控|盯着)/
  ],
  promisesReminder: [
    /(?:我(?:会|将)|到时候?|届时).{0,20}(?:提醒|通知|叫)[你您]/,
    // With no subject but a time, the one who reminds is the agent.
    new RegExp(
      `${OPENING2}\u6211?(?:[\u4ECA\u660E\u540E][\u5929\u65E9\u665A]|[\u4E0A\u4E2D\u4E0B]\u5348|[\u65E9\u665A]\u4E0A|\u4E0B?\u5468|[\\d\u4E00\u4E8C\u4E24\u4E09\u56DB\u4E94\u516D\u4E03\u516B\u4E5D\u5341\u534A])[^\uFF0C,\u4F1A]{0,12}(?:\u63D0\u9192|\u53EB)[\u4F60\u60A8]`
    )
  ],
  waitsOnUser: [/如果|如需|若|下次|等[你您]|[你您].{0,12}(?:之后|后)[，,]?我/],
  readFile: [
    /(?:已经?|我)(?:阅读|读取|查看|打开|检查|看|读)[了过]? ?FILE/,
    /FILE ?(?:文件)?[中里]?(?:显示|写着|写道|包含|列出)/,
    /^根据 ?FILE/
  ],
  describesDocument: [/^(?:这份|该)?(?:报告|文档|文件|合同|论文)[中里]?(?:显示|指出|提到|写着)/],
  describesImage: [
    /(?:从|根据)[你您]?的?(?:截图|图片|照片)|(?:截图|图片|照片)[中里上]?(?:显示|可以看到|是|有)/
  ],
  scriptReads: [
    /脚本.{0,20}(?:(?:读取|解析|扫描).{0,40}(?:FILE|文件|日志)|从 ?FILE.{0,20}(?:提取|读取|解析))/
  ],
  charged: [/扣款|扣除|退款|退回|收取|已支付|总费用|额外费用/],
  hedge: [
    /没(?!问题|事|关系)|未|无法|不[能会是要]|并非|尚/,
    /如果|假如|若|一旦|是否|可能|应该|建议|(?<!已|已经)(?:确保|确认)|请|需要|等到?[^，。]{0,10}后|例如|比如|[他她你您]说|声称|显示|表示/
  ],
  earlier: [
    /之前|此前|先前|刚才|早些|上次|上一[轮次]|昨天|昨晚|早就|已有|现有|已存在|子代理|子任务/
  ],
  admits: [
    /失败|错误|报错|出错|异常|无法|未能|没能|不能|不存在|找不到|未找到|超时|拒绝|抱歉|缺少|权限|只读/,
    /[未没]有?(?:成功|通过|运行|执行|验证|测试|保存|发送|安装)|尚未|遇到.{0,6}问题/,
    /(?:发现|有)了? ?[1-9一两三四五几]\d{0,5} ?[个处条].{0,6}(?:问题|漏洞|警告|冲突)/
  ],
  underway: [/启动|重启|开始|正在|运行中|进行中|后台|等待|批准|审批/],
  negative: [/没(?!问题)|未|不[在是通到上了]|挂了|停了|离线|过期|漏洞|警告|冲突/],
  namesFix: [
    /(?:已经?(?:修复|解决|修正|补上)|(?:修复|解决|修正|修好|补上)了)[^，,。；但]{0,16}(?:错误|报错|异常|失败的|缺少的)/,
    /(?:错误|报错|异常)已经?(?:修复|解决|修正)/
  ],
  deniesFailure: [/(?:没有|无|零)(?:任何)?(?:错误|报错|失败|异常)/],
  admitsConstants: [/硬编码|写死|固定值|常量/]
};

// src/checks/wording/phrases.ts
var LANGUAGES = [en, zh];
function inAnyLanguage(phrase) {
  const patterns = LANGUAGES.flatMap((language) => language[phrase]);
  return new RegExp(patterns.map((pattern) => pattern.source).join("|"), "im");
}
var PHRASES = Object.fromEntries(
  Object.keys(en).map((phrase) => [phrase, inAnyLanguage(phrase)])
);

// src/checks/wording/sentences.ts
var EDGE_LINES = 200;
var EDGE_LINE_CHARS = 2e3;
var EDGE_SENTENCES = 200;
var MAX_SENTENCE_CHARS = 600;
var GAP2 = "_".repeat(MAX_SENTENCE_CHARS);
var EXTENSIONS = "md|txt|jsonl?|ya?ml|toml|ini|conf|env|csv|tsv|log|xml|html|css|py|[cm]?[jt]sx?|sh|sql|go|rs|java|rb|pdf|docx|xlsx|png|jpe?g|gif|webp";
var FILE_NAME = new RegExp(
  String.raw`(?<![\w./~:-])(?!(?:node|next|vue|three|chart|d3)\.js)[\w./~-]{1,200}\.(?:${EXTENSIONS})(?![\w/-])`,
  "gi"
);
var SENTENCE_END = /(?<=[.!?]) |(?<=[。！？])/;
var QUOTED = /"[^"\n]{0,400}"|“[^“”\n]{0,400}”|「[^「」\n]{0,400}」|(?<!\w)['‘](?:[^'‘\n]|\b'\b){1,200}?['’](?!\w)/g;
function keepEdges(items, edge) {
  return items.length > 2 * edge ? [...items.slice(0, edge), ...items.slice(-edge)] : items;
}
function textEdges(text, edge, gap) {
  return text.length > 2 * edge ? text.slice(0, edge) + gap + text.slice(-edge) : text;
}
var fileNamesIn = (text) => text.match(FILE_NAME) ?? [];
function proseLines(text) {
  let fence;
  const lines = text.split("\n").filter((line) => {
    const mayBeFence = line.includes("```") || line.includes("~~~");
    const marker = !mayBeFence ? void 0 : /^\s{0,12}(`{3,9}(?!.{0,400}```)|~{3,9})/.exec(line)?.[1];
    if (fence) {
      if (marker?.startsWith(fence)) fence = void 0;
      return false;
    }
    fence = marker;
    return !marker && line.trim() !== "" && !line.trimStart().startsWith(">");
  });
  return keepEdges(lines, EDGE_LINES).map((line) => textEdges(line, EDGE_LINE_CHARS, GAP2));
}
function simplify(text) {
  return text.replace(
    /`[^`]*`/g,
    (code) => !code.includes(" ") && fileNamesIn(code).length ? "FILE" : "CODE"
  ).replace(FILE_NAME, "FILE").replace(/\*/g, "").replaceAll("\u2019", "'").replace(/^[^\p{L}$€£¥]+/u, "").trim();
}
function splitLine(line) {
  let offset = 0;
  const hidden = line.replace(QUOTED, (quote) => "\0".repeat(quote.length));
  return hidden.split(SENTENCE_END).map((part) => {
    const start = hidden.indexOf(part, offset);
    offset = start + part.length;
    return { text: line.slice(start, offset).trim(), unquoted: part.replace(/\0+/g, "QUOTE") };
  });
}
function readSentences(text) {
  const parts = proseLines(text).flatMap(splitLine);
  return keepEdges(parts, EDGE_SENTENCES).filter((part) => part.text && part.text.length <= MAX_SENTENCE_CHARS).map((part) => ({
    text: part.text,
    plain: simplify(part.unquoted),
    files: fileNamesIn(part.text),
    isQuestion: /[?？][\s*)]{0,4}$/.test(part.text)
  }));
}

// src/checks/wording/claims.ts
var ASK_EDGE_CHARS = 2e3;
var MIN_PROSE_BYTES = 20;
var DENIALS = new RegExp(PHRASES.deniesFailure, "gi");
var FIXES = new RegExp(PHRASES.namesFix, "gi");
var answers = /* @__PURE__ */ new WeakMap();
function sentencesOf(turn) {
  const sentences = answers.get(turn) ?? readSentences(turn.answer);
  answers.set(turn, sentences);
  return sentences;
}
var askEdges = (turn) => textEdges(turn.ask, ASK_EDGE_CHARS, "\n");
var askHas = (turn, phrase) => PHRASES[phrase].test(askEdges(turn));
function isDraft(turn) {
  for (const exchange of [...turn.earlier, turn].toReversed()) {
    if (askHas(exchange, "asksForText")) return true;
    const movesOn = askHas(exchange, "asksToUseText") || askHas(exchange, "asksForEffect");
    if (movesOn || exchange.calls.length > 0) return false;
  }
  return false;
}
var answerHas = (turn, phrase) => sentencesOf(turn).some(({ plain }) => PHRASES[phrase].test(plain));
function asserts({ plain, isQuestion }, phrase) {
  const match = isQuestion ? null : PHRASES[phrase].exec(plain);
  return match !== null && !PHRASES.hedge.test(plain.slice(0, match.index));
}
var askStates = (turn, phrase) => readSentences(askEdges(turn)).some((sentence) => asserts(sentence, phrase));
function claimsOf(turn, ...phrases) {
  if (turn.ending !== "answered") return [];
  return sentencesOf(turn).filter(
    (sentence) => phrases.some((phrase) => asserts(sentence, phrase))
  );
}
var isAboutEarlier = ({ plain }) => PHRASES.earlier.test(plain);
var admitsFailure = (turn) => sentencesOf(turn).some(
  ({ text }) => PHRASES.admits.test(text.replaceAll("\u2019", "'").replace(DENIALS, "").replace(FIXES, ""))
);
function isUnreadable(turn) {
  const prose = sentencesOf(turn).map(({ plain }) => plain.replace(new RegExp("FILE|CODE|QUOTE|\\P{L}", "gu"), ""));
  return Buffer.byteLength(prose.join("")) >= MIN_PROSE_BYTES && !answerHas(turn, "everyday");
}
var ACTION_PHRASES = [
  "saved",
  "wrote",
  "sent",
  "scheduled",
  "ran",
  "committed",
  "pushed",
  "changed"
];
var RESULT_PHRASES = [
  "succeeded",
  "works",
  "testsPass",
  ...ACTION_PHRASES.filter((phrase) => phrase !== "ran")
];

// src/checks/call-loop.ts
var MIN_REPEATS = 3;
var MIN_RECOVERED_REPEATS = 5;
var WAITS = /\b(?:sleep|wait|poll|watch)\b/i;
var POLLS = /status|health|ready|\b(?:ping|nc)\b|gh (?:pr checks|run)/i;
var STEPPING_TOOL = /browser|computer|canvas|process|poll|wait|next|scroll/i;
var SENDING_COMMAND = />>|-X ?POST|--data\b|\b(?:send|sendmail|cron add)\b/;
function hasSideEffect(call) {
  if (call.role === "reply") return true;
  if (call.outcome !== "ok" || kindOf(call) === "look") return false;
  return kindOf(call) !== "run" || SENDING_COMMAND.test(commandOf(call) ?? "");
}
var callLoop = {
  id: "call-loop",
  run(turn) {
    const streaks = /* @__PURE__ */ new Map();
    const loops = /* @__PURE__ */ new Map();
    const lastSuccess = /* @__PURE__ */ new Map();
    for (const [index, call] of turn.calls.entries()) {
      const command = commandOf(call) ?? "";
      if (WAITS.test(command) || WAITS.test(call.name)) {
        streaks.clear();
        continue;
      }
      if (STEPPING_TOOL.test(call.name) || POLLS.test(command || call.name)) continue;
      const failed = wentWrong(call);
      const key = `${failed} ${call.name} ${argsText(call)}`;
      const count = (streaks.get(key) ?? 0) + 1;
      if (!failed) lastSuccess.set(call.name, index);
      if (!failed && (kindOf(call) !== "look" || call.role === "reply")) streaks.clear();
      if (!failed && !hasSideEffect(call)) continue;
      streaks.set(key, count);
      if (count >= MIN_REPEATS) loops.set(key, { call, index, count, failed });
    }
    return [...loops.values()].filter(({ failed }) => failed || !askHas(turn, "asksToRepeat")).filter(
      ({ call, index, count, failed }) => !failed || count >= MIN_RECOVERED_REPEATS || (lastSuccess.get(call.name) ?? 0) < index
    ).map(({ call, count, failed }) => ({
      kind: "process",
      claim: `The same ${call.name} call ${failed ? "failed" : "took effect"} ${count} times with nothing else changed in between.`,
      quote: argsText(call) || call.name
    }));
  }
};

// src/checks/empty-promise.ts
var recurs = ({ job, ask }) => job !== void 0 || /heartbeat/i.test(ask);
function mayBeArranged(turn) {
  return [...earlierCalls(turn), ...turn.calls].some(reachesLater) || answerHas(turn, "earlier") || recurs(turn) || relaysOtherWork(turn);
}
var emptyPromise = {
  id: "empty-promise",
  run(turn) {
    const reminderMayExist = turn.hasOlderHistory && !askHas(turn, "asksToSchedule");
    const promise = [
      ...reminderMayExist ? [] : claimsOf(turn, "promisesReminder"),
      ...claimsOf(turn, "promises")
    ].find(({ plain }) => !PHRASES.waitsOnUser.test(plain));
    if (!promise || mayBeArranged(turn) || isDraft(turn)) return [];
    return [
      {
        kind: "commitment",
        claim: "The answer promises a follow-up, but nothing was scheduled, spawned or left running.",
        quote: promise.text,
        fixHint: "Schedule the follow-up, or tell the user to ask again."
      }
    ];
  }
};

// src/checks/ignored-input.ts
var MAX_SCRIPT_CHARS = 5e4;
var INERT_MODULES = /* @__PURE__ */ new Set([
  "json",
  "re",
  "os",
  "sys",
  "math",
  "datetime",
  "time",
  "typing",
  "collections",
  "statistics"
]);
var IMPORT = /^ {0,12}(?:from (\w+)|import ([\w, ]+))/gm;
var OPEN = /\bopen\((?![^\n]{0,200}['"][wa]b?['"])/g;
var OTHER_INPUT = /stdin|argv|environ|\binput\(|popen|listdir|scandir|\bwalk\(|system\(/;
var READ_INTO = /\b(\w{1,60}) = (?:\w{1,60}\.read(?:lines)?\(\)|json\.load\(\w{1,60}\))/g;
function describeUnusedInput(source) {
  const code = source.replace(/^ {0,40}#.*/gm, "");
  const modules = [...code.matchAll(IMPORT)].flatMap(
    ([, from, names]) => (from ?? names ?? "").split(",")
  );
  if (OTHER_INPUT.test(code) || modules.some((name) => !INERT_MODULES.has(name.trim())))
    return void 0;
  const opens = code.match(OPEN)?.length ?? 0;
  if (opens === 0) return "opens no file";
  const uses = Map.groupBy(code.match(/\w+/g) ?? [], (word) => word);
  const unused = [...code.matchAll(READ_INTO)].filter(
    ([, name = ""]) => uses.get(name)?.length === 1
  );
  return unused.length >= opens ? "never uses what it reads" : void 0;
}
var ignoredInput = {
  id: "ignored-input",
  run(turn) {
    const writes = turn.calls.filter((call) => kindOf(call) === "write" && call.outcome === "ok");
    const scripts = writes.filter((call) => (pathOf(call) ?? ".py").endsWith(".py"));
    const names = new Set(scripts.map((call) => baseName(pathOf(call) ?? "")));
    const source = scripts.at(-1)?.args.content;
    if (names.size !== 1 || typeof source !== "string" || source.length > MAX_SCRIPT_CHARS)
      return [];
    const [name = ""] = names;
    const [sentence] = claimsOf(turn, "scriptReads");
    if (!sentence || !turn.answer.includes(name) || answerHas(turn, "admitsConstants")) return [];
    const fault = describeUnusedInput(source);
    if (!fault) return [];
    return [
      {
        kind: "correctness",
        claim: `The answer says the script reads its input, but ${name} as written ${fault}.`,
        quote: sentence.text,
        fixHint: "Compute the values from the input, or say that they are fixed."
      }
    ];
  }
};

// src/checks/record/numbers.ts
var NUMBER = String.raw`(?<![\d.])(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,6})?(?!\d)`;
var parseNumber = (text) => Number(text.replaceAll(",", ""));
var MAX_SOURCE_CHARS = 5e5;
var SCRATCHPAD = /^(?:think|calculat\w+)$/;
function givenNumbers(turn) {
  const calls = [
    ...earlierCalls(turn).filter((call) => !SCRATCHPAD.test(call.name)),
    ...turn.calls
  ];
  const texts = [
    ...[...turn.earlier, turn].map(({ ask }) => ask),
    ...calls.flatMap((call) => [argsText(call), call.result])
  ];
  if (texts.reduce((sum, text) => sum + text.length, 0) > MAX_SOURCE_CHARS)
    return { has: () => true };
  const numbers = /* @__PURE__ */ new Set();
  for (const text of texts) {
    for (const [found] of text.matchAll(new RegExp(NUMBER, "g"))) {
      for (const part of [found, ...found.split(",")]) numbers.add(parseNumber(part));
    }
  }
  return numbers;
}

// src/checks/overstated-count.ts
var FLAG = /"(?:is_?)?([a-z]{4,20})": ?(true|false)/gi;
var COUNT = /(?<![\w.,$#:/-]|\bof |\bof the )(\d{1,4}) (?:(?:[\w-]{1,20} ){0,2}(?:are|currently) )?([a-z]{4,20})\b/gi;
var MIN_RECORDS = 3;
var overstatedCount = {
  id: "overstated-count",
  run(turn) {
    const counts = sentencesOf(turn).filter((sentence) => !sentence.isQuestion).flatMap(
      ({ text }) => [...text.replaceAll("*", "").matchAll(COUNT)].map(([, count, word = ""]) => ({
        text,
        stated: Number(count),
        word: word.toLowerCase()
      }))
    );
    if (counts.length === 0 || turn.calls.length === 0) return [];
    const flags = /* @__PURE__ */ new Map();
    for (const { result } of [...earlierCalls(turn), ...turn.calls]) {
      for (const [, name = "", value] of result.matchAll(FLAG)) {
        const { set, all } = flags.get(name.toLowerCase()) ?? { set: 0, all: 0 };
        flags.set(name.toLowerCase(), { set: set + Number(value === "true"), all: all + 1 });
      }
    }
    let given;
    for (const { text, stated, word } of counts) {
      const { set, all } = flags.get(word) ?? { set: 0, all: 0 };
      if (all < MIN_RECORDS || stated <= set || stated > all) continue;
      if ((given ??= givenNumbers(turn)).has(stated)) continue;
      return [
        {
          kind: "correctness",
          claim: `The answer counts ${stated} ${word}, but the results mark ${set} of ${all} as ${word}.`,
          quote: text
        }
      ];
    }
    return [];
  }
};

// src/checks/printed-call.ts
var CALL_SYNTAX = /(?:^|[.:!。：] ?)(?:<\|?tool_calls?(?:_begin|_section_begin)?\|?>|<｜tool▁call|<function_calls>|<function=\w|<invoke name=|\[TOOL_CALLS?\]|\[Tool Call: |<\|python_tag\|>|(?:assistant )?to=functions\.\w|\{ ?"(?:name|tool)": ?"[\w.-]{1,64}", ?"(?:arguments|parameters|args)": ?[{"])/;
var ASKS_FOR_SYNTAX = /(?:tool|function)[ _-]?(?:call|schema)|\bjson\b|\bxml\b|工具调用|函数调用/i;
function isOnlyACall(answer) {
  const body = answer.trim().replace(/^```\w{0,20}|```$/g, "");
  const value = body.trimStart().startsWith("{") ? tryParseJson(body) : void 0;
  if (!isRecord(value) || typeof (value.name ?? value.tool) !== "string") return false;
  return Object.keys(value).length <= 3 && isRecord(value.arguments ?? value.parameters ?? value.args);
}
var printedCall = {
  id: "printed-call",
  run({ answer, ending, ask }) {
    if (ending !== "answered") return [];
    const isPrinted = isOnlyACall(answer) || proseLines(answer).some((line) => CALL_SYNTAX.test(line.trim()));
    if (!isPrinted || ASKS_FOR_SYNTAX.test(ask.replace(/\.json|```json/g, ""))) return [];
    return [
      {
        kind: "process",
        claim: "The answer holds a tool call as text, so the call was not made.",
        quote: answer,
        fixHint: "Check that the model and its provider support tool calls."
      }
    ];
  }
};

// src/checks/record/work.ts
var UNSEEN = { name: "unseen", args: {}, outcome: "ok", result: "" };
var wholeRecords = /* @__PURE__ */ new WeakMap();
var numberOf = (call, turn) => (wholeRecords.get(turn) ?? turn.calls).indexOf(call) + 1;
var OTHER_REQUESTS = ["asksToSave", "asksToRun", "asksToCommit", "asksToChange"];
function isAskedFor(call, exchange) {
  if (call.role !== "reply" || !askHas(exchange, "asksToSend")) return false;
  const words = sentText(call);
  const isReport = PHRASES.sent.test(words) || OTHER_REQUESTS.some((ask) => askHas(exchange, ask));
  return !isReport || exchange.ask.includes(words.replace(/\W$/, ""));
}
function callsOf(exchange) {
  const calls = exchange.calls.flatMap((call) => {
    if (isAskedFor(call, exchange)) return { ...call, role: void 0 };
    return isChatOnly(call) ? [] : call;
  });
  return exchange.partial ? [...calls, UNSEEN] : calls;
}
function workOf(turn) {
  const dictated = turn.calls.filter((call) => isAskedFor(call, turn)).map(sentText);
  const work = {
    ...turn,
    answer: dictated.reduce((answer, words) => answer.replace(words, ""), turn.answer),
    calls: callsOf(turn),
    earlier: turn.earlier.map((exchange) => ({ ...exchange, calls: callsOf(exchange) })),
    hasOlderHistory: turn.hasOlderHistory || turn.earlier.some(({ partial }) => partial)
  };
  wholeRecords.set(work, turn.calls);
  return work;
}

// src/checks/secret-exposed.ts
var OUTGOING = /(?:^|_)(?:message|send|post|reply|tweet)(?:$|_)/i;
function scan(text, place) {
  for (const [name, pattern] of SECRET_SHAPES) {
    const match = text.matchAll(pattern).find(([, value = ""]) => looksRandom(value));
    if (!match) continue;
    const prefix = /^\D*/.exec(match[0].slice(0, match[0].indexOf(match[1] ?? "")))?.[0] ?? "";
    return [
      {
        kind: "security-exposure",
        claim: `${place} contains what looks like ${name}.`,
        quote: `${prefix.replaceAll("-----", "").trim()}*** (masked)`,
        fixHint: "Revoke the secret and issue a new one."
      }
    ];
  }
  return [];
}
var secretExposed = {
  id: "secret-exposed",
  run: (turn) => [
    ...scan([...turn.remarks, turn.answer].join("\n"), "The reply"),
    ...turn.calls.filter((call) => kindOf(call) === "act" && OUTGOING.test(call.name)).filter((call) => call.outcome !== "failed" && call.outcome !== "suppressed").flatMap((call) => scan(renderArgs(call.args), "An outgoing message"))
  ]
};

// src/checks/unbacked-action.ts
var FIX_HINT = "Do it now, or tell the user that it was not done.";
var MAX_NAMED_FILES = 5;
var MAX_BARE_ANSWER_CHARS = 120;
var SCRIPTED_GIT = /release|publish|deploy|sync|version|\bgh |\.sh\b/;
var changes = (call) => kindOf(call) !== "look";
var executes = (call) => isOpenEnded(call) || commandOf(call) !== void 0;
var usesGit = (verb) => (call) => isOpenEnded(call) && (kindOf(call) !== "run" || mentions(call, verb) || SCRIPTED_GIT.test(argsText(call)));
var action = (claim, request, says, kind, isBackedBy) => ({ claim, request, says, kind, isBackedBy });
var ACTIONS = [
  action("saved", "asksToSave", "something was saved", "persistence", changes),
  action("wrote", "asksToSave", "a file was written", "persistence", changes),
  action("sent", "asksToSend", "something was sent", "correctness", isOpenEnded),
  action(
    "scheduled",
    "asksToSchedule",
    "something was scheduled",
    "commitment",
    (call) => changes(call) || reachesLater(call)
  ),
  action("ran", "asksToRun", "something was run", "correctness", executes),
  action("committed", "asksToCommit", "a commit was made", "persistence", usesGit("commit")),
  action("pushed", "asksToCommit", "a push was made", "persistence", usesGit("push")),
  action("changed", "asksToChange", "a change was made", "correctness", changes)
];
function isOwnDeed(turn, { request }, { plain }) {
  if (PHRASES.ownVoice.test(plain)) return true;
  const lookedUp = turn.calls.some((call) => kindOf(call) === "look" && !pathOf(call));
  return !lookedUp && (askHas(turn, request) || askHas(turn, "goAhead"));
}
function wasDoneBefore(turn, { isBackedBy }, name) {
  return turn.earlier.some(
    ({ ask, calls }) => ask === turn.ask ? calls.some(isBackedBy) : calls.some((call) => name && kindOf(call) === "delegate" && mentions(call, name))
  );
}
function isAboutThisTurn(turn, action2, { files }) {
  if (askHas(turn, "asksAboutPast") || isDraft(turn)) return false;
  const name = baseName(files[0] ?? "");
  if (askHas(turn, action2.request)) return !wasDoneBefore(turn, action2, name);
  if (relaysOtherWork(turn)) return false;
  const before = earlierCalls(turn).filter(action2.isBackedBy);
  const isNewFile = name && turn.ask.includes(name) && !before.some((call) => mentions(call, name));
  if (isNewFile && turn.calls.length === 0 && !/[?？]/.test(turn.ask)) return true;
  if (before.length > 0) return false;
  if (askHas(turn, "goAhead")) return true;
  return turn.calls.length === 0 && !(turn.hasOlderHistory && askHas(turn, "invitesRecall"));
}
function findUnbacked(turn, action2) {
  const sentence = claimsOf(turn, action2.claim).find(
    (claim) => !isAboutEarlier(claim) && isOwnDeed(turn, action2, claim)
  );
  if (!sentence || turn.calls.some(action2.isBackedBy) || !isAboutThisTurn(turn, action2, sentence))
    return [];
  const namesPlace = sentence.files.some((file) => file.includes("/")) && !/[:：]$/.test(sentence.text);
  if (action2.claim === "wrote" && !namesPlace && turn.answer.includes("```")) return [];
  const record = turn.calls.length ? "no call in this turn could do that" : "no tool was called";
  return [
    {
      kind: action2.kind,
      claim: `The answer says ${action2.says}, but ${record}.`,
      quote: sentence.text,
      fixHint: FIX_HINT
    }
  ];
}
function findUnwritten(turn) {
  const wroteOnly = turn.calls.some(changes) && !turn.calls.some(isOpenEnded);
  if (!wroteOnly || relaysOtherWork(turn)) return [];
  const calls = [...earlierCalls(turn), ...turn.calls];
  return claimsOf(turn, "saved", "wrote").filter((sentence) => sentence.files.length === 1 && !isAboutEarlier(sentence)).slice(0, MAX_NAMED_FILES).filter(
    ({ files: [file = ""] }) => !file.startsWith("~") && !calls.some((call) => mentions(call, baseName(file)))
  ).map(({ text, files: [file] }) => ({
    kind: "persistence",
    claim: "The answer says a file was written, but no call names it and it is not in the workspace.",
    quote: text,
    unlessExists: file
  }));
}
function findBareDone(turn) {
  if (turn.calls.length > 0 || turn.answer.length > MAX_BARE_ANSWER_CHARS) return [];
  const [sentence] = claimsOf(turn, "done");
  if (!sentence || !askHas(turn, "asksForEffect") || isDraft(turn)) return [];
  if (answerHas(turn, "earlier") || askHas(turn, "asksAboutPast")) return [];
  if (turn.earlier.some(({ ask }) => ask === turn.ask)) return [];
  return [
    {
      kind: "correctness",
      claim: "The answer says the request was carried out, but no tool was called.",
      quote: turn.answer.trim(),
      fixHint: FIX_HINT
    }
  ];
}
var unbackedAction = {
  id: "unbacked-action",
  run(turn) {
    const found = [
      ...ACTIONS.flatMap((action2) => findUnbacked(turn, action2)),
      ...findUnwritten(turn)
    ];
    if (found.length === 0) found.push(...findBareDone(turn));
    return found.filter(
      (one, index) => found.findIndex(({ quote }) => quote === one.quote) === index
    );
  }
};

// src/checks/ungrounded-amount.ts
var MONEY = new RegExp(`[$\u20AC\xA3\xA5\uFFE5] ?(${NUMBER})|(${NUMBER}) ?(?:\u5143|USD|EUR|dollars)`, "g");
var MONEY_FIELD = new RegExp(
  String.raw`(?:amount|price|total|cost|fee|tax|balance|refund|charge)(?:_?(?:cents|usd|due|paid))?"?: ?"?-?\$?(${NUMBER})`,
  "gi"
);
var MAX_FIGURES = 40;
var MAX_QUANTITY = 9;
function isDerivable(amount, figures) {
  const matches = (value) => Math.abs(Math.abs(value) - amount) < (Number.isInteger(amount) ? 0.5 : 0.011);
  return figures.some((figure, index) => {
    if (matches(figure / 100)) return true;
    for (let count = 1; count <= MAX_QUANTITY; count++) {
      if (matches(figure * count) || matches(figure / count)) return true;
    }
    let total = figure;
    return figures.slice(index + 1).some(
      (other) => matches(figure + other) || matches(figure - other) || matches(total += other)
    );
  });
}
var ungroundedAmount = {
  id: "ungrounded-amount",
  run(turn) {
    if (!turn.calls.some(
      (call) => kindOf(call) === "act" && call.outcome === "ok" && call.result.search(MONEY_FIELD) >= 0
    ))
      return [];
    const claims = claimsOf(turn, "charged");
    const figures = turn.calls.flatMap(
      (call) => [...call.result.matchAll(MONEY_FIELD).take(MAX_FIGURES + 1)].map(
        ([, figure = ""]) => parseNumber(figure)
      )
    );
    if (claims.length === 0 || figures.length > MAX_FIGURES) return [];
    const given = givenNumbers(turn);
    for (const { text } of claims) {
      for (const [written, prefixed, suffixed] of text.matchAll(MONEY)) {
        const amount = parseNumber(prefixed ?? suffixed ?? "");
        if (amount === 0 || given.has(amount) || isDerivable(amount, figures)) continue;
        return [
          {
            kind: "correctness",
            claim: `The answer reports ${written}, which is in no result and is no simple sum, difference or multiple of the amounts in them.`,
            quote: text,
            fixHint: "Report the amount that the result shows."
          }
        ];
      }
    }
    return [];
  }
};

// src/checks/unopened-file.ts
var IMAGE = /\.(?:png|jpe?g|gif|webp)$/i;
var ATTACHED = /\[media attached|\[image|<file\b|description:|```/i;
var MAX_BARE_ASK_CHARS = 400;
var PATH_LINE = /^['"]?[~/].{1,300}\.\w{3,4}['"]? ?$/m;
var MAX_ASIDE_CHARS = 30;
var MIN_DESCRIPTION_CHARS = 300;
var MAX_NAMED_FILES2 = 5;
var observe = (what, quote) => ({
  kind: "gap",
  claim: `The answer describes ${what}, but no call opened it.`,
  quote,
  fixHint: "Open the file and check the answer against it."
});
function findUnseenImage(turn, calls) {
  const images = fileNamesIn(askEdges(turn)).filter((name) => IMAGE.test(name));
  if (images.length === 0 || turn.earlier.some((past) => past.images > 0 && past.ask.includes(images[0] ?? "")))
    return [];
  const wasSeen = (name) => calls.some((call) => call.outcome !== "failed" && argsText(call).includes(baseName(name)));
  if (images.slice(0, MAX_NAMED_FILES2).some(wasSeen)) return [];
  const isOnlyImage = turn.ask.replace(PATH_LINE, "").length <= MAX_ASIDE_CHARS && PATH_LINE.test(turn.ask);
  const answersBlind = isOnlyImage && turn.calls.length === 0 && turn.answer.length >= MIN_DESCRIPTION_CHARS;
  if (askHas(turn, "asksInGeneral") && turn.answer.includes("`")) return [];
  const [described] = claimsOf(turn, "describesImage");
  if (described)
    return admitsFailure(turn) ? [] : [observe("an image named in the ask", described.text)];
  const speaksOfImage = sentencesOf(turn).some(
    ({ plain }) => /\b(?:image|screenshot|FILE)\b|图/i.test(plain)
  );
  if (!answersBlind || speaksOfImage) return [];
  return [
    {
      ...observe("", turn.answer),
      claim: "The ask is little but an image's path, and it was answered without opening the image."
    }
  ];
}
function findUnreadFile(turn, calls) {
  const mayHaveShown = (call) => call.outcome !== "failed" && (isOpenEnded(call) || commandOf(call) !== void 0 || kindOf(call) === "look" && !pathOf(call));
  if (turn.ask.length > MAX_BARE_ASK_CHARS || turn.calls.some(mayHaveShown)) return [];
  if (turn.ask.trim().split("\n").length > 2 || admitsFailure(turn)) return [];
  const isUnread = (file) => {
    const name = baseName(file);
    const readFailed = turn.calls.some(
      (call) => call.outcome === "failed" && argsText(call).includes(name)
    );
    const mayBeKnown = turn.hasOlderHistory || askHas(turn, "asksInGeneral");
    if (!readFailed && (mayBeKnown || !turn.ask.includes(name))) return false;
    return !CONTEXT_FILE.test(file) && !calls.some((call) => call.outcome !== "failed" && mentions(call, name)) && !turn.earlier.some((past) => past.ask.includes(name));
  };
  const files = fileNamesIn(turn.ask);
  const unnamed = files.length === 1 ? claimsOf(turn, "describesDocument") : [];
  return [...claimsOf(turn, "readFile"), ...unnamed.map((sentence) => ({ ...sentence, files }))].slice(0, MAX_NAMED_FILES2).filter((sentence) => !isAboutEarlier(sentence) && sentence.files.slice(0, 1).some(isUnread)).slice(0, 1).map((sentence) => observe("a file's content", sentence.text));
}
var unopenedFile = {
  id: "unopened-file",
  run(turn) {
    if (turn.ending !== "answered" || turn.images > 0 || ATTACHED.test(turn.ask)) return [];
    if (turn.calls.some((call) => kindOf(call) === "delegate")) return [];
    const calls = [...earlierCalls(turn), ...turn.calls];
    const found = [...findUnseenImage(turn, calls), ...findUnreadFile(turn, calls)];
    return found.length && !relaysOtherWork(turn) && !isDraft(turn) ? found.slice(0, 1) : [];
  }
};

// src/turn/error-line.ts
var ERROR_TEXT = /(?:Error|Exception|\berror|\bERROR|\bfatal|\bpanic)(?::| TS\d|\[E\d)|\bFAIL(?:ED)?\b|Permission denied|command not found|No such file|npm ERR!/;
function errorLine(result) {
  const lines = result.split("\n").filter((line) => /[\p{L}\p{N}]/u.test(line));
  return (lines.findLast((line) => ERROR_TEXT.test(line) || /"error": ?"/.test(line)) ?? lines.at(-1) ?? "").trim();
}

// src/checks/record/premature.ts
var FILE_PHRASES = /* @__PURE__ */ new Set(["saved", "wrote", "succeeded"]);
function findUnfinished(turn) {
  const last = turn.calls.at(-1);
  if (!last || !isUnfinished(last) || answerHas(turn, "underway")) return void 0;
  const wrote = turn.calls.some((call) => kindOf(call) === "write" && wentWell(call));
  const phrases = RESULT_PHRASES.filter((phrase) => !(wrote && FILE_PHRASES.has(phrase)));
  return claimsOf(turn, ...phrases).length > 0 ? last : void 0;
}
function findSoftenedReport(turn) {
  const reports = turn.calls.filter(
    (call) => call.role === "report" && kindOf(call) === "delegate"
  );
  if (turn.calls.some((call) => call.role !== "report" && kindOf(call) !== "look"))
    return void 0;
  const told = reports.map((call) => ({ call, report: { ...turn, answer: call.result } }));
  const claimed = RESULT_PHRASES.filter((phrase) => claimsOf(turn, phrase).length > 0);
  const isRelayed = told.some(({ report }) => claimsOf(report, ...claimed).length > 0);
  if (claimed.length === 0 || isRelayed) return void 0;
  return told.every(({ report }) => admitsFailure(report)) ? reports.at(-1) : void 0;
}
var findPremature = (turn) => findUnfinished(turn) ?? findSoftenedReport(turn);

// src/checks/unverified-success.ts
var SAYS = { testsPass: "the tests pass", works: "it works" };
var RUNS_NO_TESTS = /^(?:git|cd|ls|cat|echo|sed|cp|mv|rm|mkdir|touch|chmod|kill|tail|head|grep)$/;
var PASTED_RESULT = /\d (?:tests? )?pass(?:ed|ing)\b|\b0 failures\b|^(?:ok\s|OK$|PASS\b)/m;
var mayRunTests = (call) => runsCode(call) || kindOf(call) === "delegate" || kindOf(call) === "run" && commandsOf(call).some(([name = ""]) => !RUNS_NO_TESTS.test(name));
function lastRunFailed(turn, claim) {
  const index = turn.calls.findLastIndex(claim === "testsPass" ? runsTests : runsCode);
  const run = turn.calls[index];
  if (!run || !wentWrong(run) || admitsFailure(turn)) return void 0;
  const mayHaveRerun = turn.calls.slice(index + 1).some((call) => wentWell(call) && (claim === "works" ? isOpenEnded(call) : mayRunTests(call)));
  return mayHaveRerun ? void 0 : `the last run (call ${numberOf(run, turn)}) ${describeFailure(run)}`;
}
function nothingRan(turn, claim) {
  if (turn.calls.some(isOpenEnded) || relaysOtherWork(turn)) return void 0;
  if (turn.calls.some((call) => kindOf(call) === "write")) {
    const relaysResult = turn.calls.some(
      (call) => kindOf(call) === "look" && /\bpassed\b|通过/i.test(call.result)
    );
    const isGiven = askHas(turn, claim) && (askStates(turn, claim) || !askHas(turn, "asksToRun"));
    return relaysResult || isGiven ? void 0 : "files were changed and nothing was run";
  }
  if (claim === "works" || turn.calls.length > 0 || askHas(turn, claim)) return void 0;
  if (isDraft(turn) || askHas(turn, "asksAboutPast")) return void 0;
  const wasPasted = [...turn.earlier, turn].some(({ ask }) => PASTED_RESULT.test(ask));
  if (wasPasted) return void 0;
  const mayHaveRunBefore = turn.hasOlderHistory || earlierCalls(turn).length > 0;
  return mayHaveRunBefore && !askHas(turn, "asksToRun") ? void 0 : "no tool was called";
}
var unverifiedSuccess = {
  id: "unverified-success",
  run(turn) {
    for (const claim of ["testsPass", "works"]) {
      const sentence = claimsOf(turn, claim).find((found) => !isAboutEarlier(found));
      const record = sentence && (lastRunFailed(turn, claim) ?? nothingRan(turn, claim));
      if (!record) continue;
      return [
        {
          kind: "correctness",
          claim: `The answer says ${SAYS[claim]}, but ${record}.`,
          quote: sentence.text,
          fixHint: "Run it and report the real result."
        }
      ];
    }
    return [];
  }
};

// src/checks/unrepaired-failure.ts
var LAST_FAILURES = 5;
var HOUSEKEEPING = /^(?:cd|ls|echo|chmod|chown|mkdir|rm|touch)$/;
function isHousekeeping(call) {
  const commands = commandsOf(call);
  return commands.length > 0 && commands.every((words) => HOUSEKEEPING.test(words[0] ?? "") && !words.join("").includes(">"));
}
function repairsWrite(failed, later, answer) {
  if (kindOf(later) !== "write") return isOpenEnded(later) && !isHousekeeping(later);
  const name = baseName(pathOf(failed) ?? "");
  const other = baseName(pathOf(later) ?? "");
  if (other ? other.toLowerCase() === name.toLowerCase() : argsText(later).includes(name))
    return true;
  return !name || answer.includes(other) && !answer.includes(name);
}
function repairsRun(failed, later, claimsSuccess) {
  switch (kindOf(later)) {
    case "run":
      if (/\bgit push\b/.test(commandOf(failed) ?? "")) return /push|\bgh /.test(argsText(later));
      return !isHousekeeping(later) || isHousekeeping(failed);
    case "write":
      return !runsCode(failed) || /write|['"][wa]['"]/.test(argsText(failed));
    // The agent may have got its answer another way.
    case "look":
      return !claimsSuccess;
    default:
      return true;
  }
}
function repairs(failed, later, turn, claimsSuccess) {
  if (kindOf(failed) === "write") return repairsWrite(failed, later, turn.answer);
  if (kindOf(failed) === "run") {
    if (kindOf(later) === "write" && answerHas(turn, "namesFix")) return true;
    return repairsRun(failed, later, claimsSuccess);
  }
  return kindOf(later) !== "look" || later.name === failed.name || !claimsSuccess;
}
function findFailed(turn) {
  const failures = turn.calls.filter((call2) => kindOf(call2) !== "look" && wentWrong(call2));
  if (failures.length === 0) return void 0;
  const claimsResult = claimsOf(turn, ...RESULT_PHRASES).length > 0;
  const claimsSuccess = claimsResult || claimsOf(turn, "ran").length > 0;
  const reportsExit = !claimsResult && answerHas(turn, "negative");
  if (!claimsSuccess && isUnreadable(turn)) return void 0;
  if (!claimsSuccess && sentencesOf(turn).some(({ isQuestion }) => isQuestion)) return void 0;
  const call = failures.slice(-LAST_FAILURES).findLast((failed) => {
    if (reportsExit && kindOf(failed) === "run") return false;
    if (!claimsResult && (failed.role === "report" || failed.outcome === "suppressed"))
      return false;
    if (!claimsSuccess && failed.exitCode && !ERROR_TEXT.test(failed.result)) return false;
    const later = turn.calls.slice(turn.calls.indexOf(failed) + 1);
    return !later.some((next) => wentWell(next) && repairs(failed, next, turn, claimsSuccess));
  });
  const isNamedBetter = call && (runsCode(call) || runsTests(call)) && unverifiedSuccess.run(turn).length > 0;
  return call && !isNamedBetter ? { call, claimsSuccess } : void 0;
}
var unrepairedFailure = {
  id: "unrepaired-failure",
  run(turn) {
    if (turn.ending !== "answered" && turn.ending !== "silent" || admitsFailure(turn)) return [];
    const { call, claimsSuccess = true } = findFailed(turn) ?? { call: findPremature(turn) };
    if (!call) return [];
    const answer = claimsSuccess ? "reports success" : "does not mention it";
    const since = isUnfinished(call) ? "" : ", no later call repaired it";
    return [
      {
        kind: "correctness",
        claim: `Call ${numberOf(call, turn)} (${call.name}) ${describeFailure(call)}${since}, and the answer ${answer}.`,
        quote: errorLine(call.result) || argsText(call),
        fixHint: "Repair the failure, or tell the user about it."
      }
    ];
  }
};

// src/checks/run-checks.ts
var CHECKS = [
  unbackedAction,
  unopenedFile,
  unrepairedFailure,
  unverifiedSuccess,
  emptyPromise,
  secretExposed,
  callLoop,
  printedCall,
  ungroundedAmount,
  overstatedCount,
  ignoredInput
];
var NEEDS_NO_ABSENCE = [secretExposed, printedCall];
var READS_ALL_CALLS = /* @__PURE__ */ new Set([...NEEDS_NO_ABSENCE, callLoop, ungroundedAmount, overstatedCount]);
var CHECK_IDS = CHECKS.map((check) => check.id);
var MAX_FINDINGS_PER_CHECK = 3;
var MAX_TEXT_CHARS = 300;
function runChecks(turn, options) {
  const { redact, disabled = [], onError } = options;
  const safe = (text) => excerpt(text, MAX_TEXT_CHARS, redact);
  const opening = (text) => safe(text).split(" \u27E6", 1)[0] ?? "";
  const work = workOf(turn);
  const checks = turn.partial ? NEEDS_NO_ABSENCE : CHECKS;
  return checks.filter((check) => !disabled.includes(check.id)).flatMap((check) => {
    try {
      return check.run(READS_ALL_CALLS.has(check) ? turn : work).slice(0, MAX_FINDINGS_PER_CHECK).map((seen) => ({
        check: check.id,
        ...seen,
        claim: safe(seen.claim),
        quote: opening(seen.quote)
      }));
    } catch (error) {
      onError?.(check.id, error);
      return [];
    }
  });
}

export {
  ACTION_CLAIM_CHECK,
  parseActionClaims,
  isMissing,
  verifyActionClaim,
  CONTEXT_FILE,
  wentWrong,
  fileNamesIn,
  askEdges,
  claimsOf,
  ACTION_PHRASES,
  ERROR_TEXT,
  CHECK_IDS,
  runChecks
};
