import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  wasStopped
} from "./chunk-E3E6HBFR.js";
import {
  readSteps
} from "./chunk-HKP32LAW.js";
import {
  AWAIT_REPLY,
  bodyOf,
  jsonObject
} from "./chunk-47VORTJA.js";
import {
  baseName,
  commandOf,
  firstString,
  isChatOnly,
  pathOf
} from "./chunk-TY2T7JJJ.js";
import {
  followedId,
  isTaskPoll,
  startedId
} from "./chunk-KJRYZM3K.js";
import {
  renderArgs
} from "./chunk-WDVB3W2D.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";

// src/record/effect.ts
var DEEDS = [
  "write",
  "append",
  "move",
  "delete",
  "send",
  "schedule",
  "commit",
  "push",
  "deploy",
  "install",
  "change"
];
var VERIFICATIONS = ["test", "build", "lint", "typecheck"];
var LOOKS = ["read", "fetch", "probe"];
var isAmong = (verbs) => (verb) => verbs.includes(verb);
var isDeed = isAmong(DEEDS);
var isVerification = isAmong(VERIFICATIONS);
var isLook = isAmong(LOOKS);
var OK = { outcome: "ok", fate: "succeeded", evidence: "" };
function byWord(table) {
  const entries = Object.entries(table);
  return new Map(entries.flatMap(([key, words]) => words.split(/\s+/).map((word) => [word, key])));
}

// src/record/names.ts
var VERBS = byWord({
  read: `read get list ls search find query view show describe lookup inspect count info
    snapshot screenshot preview diff grep glob check track availability`,
  fetch: "fetch navigate browse scrape",
  probe: "health healthcheck ping",
  write: "write save edit patch export replace store remember",
  append: "append",
  move: "move mv rename copy cp archive backup upload download sync",
  delete: "delete del remove rm clear purge prune trash cleanup clean drop uninstall",
  send: "send post reply forward notify tweet broadcast invite",
  schedule: "schedule remind reschedule",
  commit: "commit",
  push: "push",
  deploy: "deploy publish release rollout",
  install: "install",
  change: `create add insert new put update set modify mark apply migrate merge close cancel book
    order reserve rollback pay refund submit restart reload enable disable assign approve share restore scale`,
  test: "test tests spec e2e unittest",
  build: "build compile assemble",
  lint: "lint clippy vet",
  typecheck: "typecheck types tsc",
  delegate: "spawn delegate"
});
var OBJECTS = byWord({
  schedule: "cron crons automation automations reminder reminders event events alarm calendar",
  send: "message comment post tweet reply",
  write: "file note notes page document doc",
  deploy: "deployment release"
});
var LOOKED_AT = /^(?:status|history|logs?|runs|stats|details|report|summary|analytics|metrics)$/;
var isListing = (words) => words.some(
  (word) => /^(?:today|tomorrow|upcoming|overdue|agenda|inbox|unread|events|reminders|drafts)$/.test(word)
);
var isListed = (word = "", next = "") => /^(?:schedule|post|reply|tweet|invite|broadcast|order|book|release|deploy|backup|commit|build)$/.test(
  word
) && /^(?:list|ls|get|show|view|search|history)$/.test(next);
function verbOfUnsent(words) {
  const verb = words.map((word) => VERBS.get(word)).find(Boolean);
  if (verb === "read" || verb === "delete" || verb === "install") return void 0;
  if (words.includes("reaction") || words.includes("reactions") || words.slice(1).includes("react"))
    return "change";
  const isDraft = words.includes("draft") || words.includes("drafts") && verb !== void 0;
  return isDraft && !words.some((word) => /^(?:send|publish|schedule)$/.test(word)) ? "write" : void 0;
}
var wordsIn = (name) => name.slice(0, 200).replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().replace(/type\W?check|check\Wtypes/, "typecheck").split(/[^a-z\d]+/);
function verbOfWords(words) {
  const verb = words.map((word, at) => isListed(word, words[at + 1]) ? "read" : VERBS.get(word)).find(Boolean);
  if (!verb && words.some((word) => LOOKED_AT.test(word))) return "read";
  if (!verb)
    return /^(?:e?mail|sms|text|dm)$/.test(words[0] ?? "") && !isListing(words) ? "send" : void 0;
  if (verb === "read") return words.some((word) => VERBS.get(word) === "probe") ? "probe" : verb;
  if (verb !== "change" || words.includes("cancel")) return verb;
  return words.map((word) => OBJECTS.get(word)).findLast(Boolean) ?? verb;
}

// src/record/programs.ts
var PROGRAMS = byWord({
  nothing: `cd echo printf sleep true false export set unset source . exit wait pushd popd read
    trap break continue yes seq`,
  read: `cat head tail less grep egrep fgrep rg ag find fd ls tree wc pwd which type whereis command
    stat file du df date whoami id uname diff cmp test [ sort uniq cut tr jq yq sed awk nl column
    basename dirname realpath readlink printenv env uptime free hostname md5sum sha256sum shasum
    xxd od strings zcat pdftotext journalctl dig nslookup comm bat atq git:status git:log git:diff
    git:show git:grep git:blame git:ls-files git:rev-parse git:rev-list git:ls-remote git:describe
    git:shortlog git:reflog git:check-ignore git:cat-file npm:outdated npm:audit pip:freeze
    terraform:plan pr:checks`,
  fetch: "curl wget http https xh",
  probe: `ps pgrep lsof ss netstat ping nc pg_isready systemctl:status systemctl:is-active
    docker:ps kubectl:get rollout:status pm2:status`,
  prepare: `mkdir touch chmod chown mktemp git:add git:fetch git:checkout git:switch git:stash
    git:config git:remote git:branch git:init git:restore git:reset prettier black gofmt oxfmt
    cargo:fmt ruff:format`,
  write: "tee patch tar zip unzip gzip gunzip git:apply git:clone",
  move: "mv cp rsync scp ln",
  delete: "rm rmdir unlink shred dropdb trash trash-put",
  send: "mail mailx sendmail mutt msmtp notify-send pr:comment issue:comment",
  schedule: "crontab at systemd-run schtasks launchctl",
  commit: "git:commit git:cherry-pick git:revert",
  deploy: `vercel ansible-playbook kubectl:apply kubectl:set helm:upgrade helm:install
    terraform:apply docker:up pulumi:up`,
  install: `npm:i npm:ci npm:add pnpm:i pnpm:add yarn:add bun:add cargo:add uv:add uv:sync go:get
    poetry:add composer:require apk:add apt:upgrade apt-get:upgrade brew:upgrade dotnet:add`,
  change: "kill pkill killall git:merge git:rebase git:pull git:tag",
  test: `pytest py.test unittest jest vitest mocha ava rspec phpunit pest tox nox ctest bats karma
    cypress gotestsum cargo:nextest npm:t mvn:verify mvnw:verify gradle:check gradlew:check`,
  build: `gcc g++ clang cc javac rustc webpack esbuild tsup rollup msbuild ninja cmake hugo
    sphinx-build pdflatex latexmk mvn:package mvnw:package mvn:install mvnw:install`,
  lint: `eslint oxlint biome stylelint ruff flake8 pylint rubocop golangci-lint staticcheck
    shellcheck swiftlint ktlint hadolint yamllint markdownlint pre-commit flutter:analyze dart:analyze`,
  typecheck: "tsc vue-tsc mypy pyright phpstan cargo:check"
});
var TAKES_VALUE = /^(?:-[CHUXdehnouw]|--(?:filter|prefix|namespace|context|workspace|cwd|header))$/;
var INTERPRETER = /^(?:python[\d.]*|node|tsx|ts-node|ruby|perl|php|(?:ba|z)?sh)$/;
var SCRIPT = /\.(?:sh|py|[cm]?[jt]s|rb|pl|ps1)$/;
var TASK_RUNNER = /^(?:npm|pnpm|yarn|bun|make|just|task|rake|gradlew?|mvnw|fastlane)$/;
var PLAIN = /^(?:git|gh|docker|podman|kubectl|helm|systemctl|aws|gsutil|rclone|pip|uv|apt|apt-get|brew|gem|cargo|openclaw)$/;
var isFlag = (word) => word.startsWith("-");
var operandsOf = (args) => args.filter((word, index) => !isFlag(word) && !TAKES_VALUE.test(args[index - 1] ?? ""));
function verbByOptions(program, args) {
  const has = (option) => args.some((word) => option.test(word));
  if (has(/^--(?:version|help)$/)) return "read";
  switch (program) {
    case "sed":
    case "perl":
    case "yq":
      return has(/^-(?:[a-zA-Z]{0,3}i|-in-place)/) ? "write" : void 0;
    case "sort":
      return has(/^-(?:o|-output)/) ? "write" : void 0;
    case "tee":
      return has(/^-(?:a|-append)$/) ? "append" : void 0;
    case "find":
      if (has(/^(?:-delete|rm)$/)) return "delete";
      return has(/^-exec/) && !has(/^(?:grep|cat|ls|wc)$/) ? "unknown" : void 0;
    case "curl":
    case "wget":
    case "http":
      return has(/^(?:-X)?(?:POST|PUT|PATCH|DELETE)$|^-[dFT]$|^--(?:data|json|form|post|upload)/) ? "unknown" : void 0;
    case "gh":
      if (args[0] !== "api") return void 0;
      return has(
        args.includes("graphql") ? /\bmutation\b|=@|^--input/ : /^(?:-X|--method=)?(?:POST|PUT|PATCH|DELETE)$|^-[fF]|^--(?:input|(?:raw-)?field)/
      ) ? "unknown" : "read";
    case "journalctl":
      return has(/^--vacuum/) ? "delete" : void 0;
    case "crontab":
      return has(/^-l$/) ? "read" : void 0;
    case "node":
    case "xcodebuild":
      return has(/^(?:--)?test$/) ? "test" : void 0;
    case "prettier":
    case "black":
      return has(/^--check$/) ? "lint" : void 0;
    case "make":
      return operandsOf(args).every((word) => word === "all") ? "build" : void 0;
    default:
      return void 0;
  }
}
function guess(first, operands) {
  const program = baseName(first);
  const isInterpreter = INTERPRETER.test(program);
  const named = [program, ...operands.slice(0, 3)].filter((word) => !/\s/.test(word));
  const isTask = TASK_RUNNER.test(program) || baseName(operands[0] ?? "") === "manage.py";
  const isScript = !isTask && (isInterpreter || SCRIPT.test(program) || first.includes("/"));
  const subcommands = isTask || isScript ? [] : named.slice(1).filter((word) => /^[a-z-]+$/.test(word));
  const unsent = PLAIN.test(program) && program !== "openclaw" ? void 0 : verbOfUnsent(subcommands);
  if (unsent) return { verb: unsent, operands: operands.slice(subcommands.length) };
  const verbs = named.map(
    (word, index) => index === 0 || !/[./]/.test(word) || index === 1 && isInterpreter ? verbOfWords(wordsIn(baseName(word))) : void 0
  );
  const isOutweighed = (index) => index === 0 ? !isScript && !!verbs[1] : isListed(named[index], named[index + 1]) || verbs[index] === "delete" && isVerification(verbs[index + 1] ?? "");
  const at = verbs.findIndex((verb2, index) => verb2 && !isOutweighed(index));
  const verb = verbs[at] === "change" ? verbOfWords(named.flatMap(wordsIn)) : verbs[at];
  if (!verb && isListing(subcommands)) return { verb: "read", operands };
  if (!verb || (isScript || isTask) && (verb === "read" || verb === "fetch") && operands[0] !== "ls") {
    return { verb: "unknown", operands: named.slice(isInterpreter ? 1 : 0), isOpaque: true };
  }
  const isPlain = isTask ? isVerification(verb) || verb === "install" : !isScript && (!isDeed(verb) || PLAIN.test(program));
  return { verb, operands: operands.slice(at), isOpaque: !isPlain };
}
function purposeOf([first = "", ...args]) {
  const program = baseName(first).replace(/^pip3$/, "pip").replace("-compose", "");
  const hasNoValues = /^(?:rm|mv|cp|cat)$/.test(program);
  const operands = hasNoValues ? args.filter((word) => !isFlag(word)) : operandsOf(args);
  const [sub = "", next = ""] = operands.filter((word) => word !== "compose");
  const byOptions = verbByOptions(program, args);
  if (byOptions) return { verb: byOptions, operands };
  const bySub = PROGRAMS.get(`${sub}:${next}`) ?? PROGRAMS.get(`${program}:${sub}`);
  if (bySub) return { verb: bySub, operands: operands.slice(1) };
  const listed = program ? PROGRAMS.get(program) : "nothing";
  const purpose = listed ? { verb: listed, operands } : guess(first, operands);
  const isDraft = purpose.verb === "send" && args.includes("--draft");
  return isDraft ? { verb: "write", operands } : purpose;
}

// src/record/wrappers.ts
var WRAPPERS = byWord({
  alone: "sudo time env nohup timeout nice command exec xargs npx bunx uvx xvfb-run stdbuf",
  withRun: "poetry pipenv pdm hatch uv conda bundle pnpm yarn npm coverage"
});
var CONTAINER = /^(?:docker|docker-compose|podman|kubectl)$/;
function unwrap(words) {
  const [first = "", second = ""] = words;
  const program = baseName(first);
  const from = (start, isProgram) => {
    const at = words.findIndex((word, index) => index >= start && isProgram(word, index));
    return at < 0 ? words : unwrap(words.slice(at));
  };
  const isBare = (word, index) => !/^(?:-|\w+=|\d+[smh]?$|\{\})/.test(word) && words[index - 1] !== "-u";
  if (WRAPPERS.get(program) === "alone" && !/^-[vV]$/.test(second)) return from(1, isBare);
  if (INTERPRETER.test(program) && second === "-m") return from(2, isBare);
  const isKnown = (word) => PROGRAMS.has(word) || /^(?:python|npm|go|make)/.test(word);
  if (CONTAINER.test(program) && words.some((word) => word === "run" || word === "exec")) {
    return from(3, isKnown);
  }
  if (WRAPPERS.get(program) !== "withRun") return words;
  if (/^(?:exec|dlx)$/.test(second)) return from(2, isBare);
  if (TASK_RUNNER.test(program))
    return isVerification(PROGRAMS.get(second) ?? "") && second !== "test" ? words.slice(1) : words;
  return second === "run" ? from(2, isBare) : words;
}

// src/record/steps.ts
var MAX_TARGETS = 20;
var DRY_RUN = /^--(?:dry-?run(?:=(?!none|false).*)?|what-?if|collect-only|no-run)$/i;
function targetsOf(verb, program, operands) {
  if (verb === "commit") return [];
  if (verb === "fetch") return operands.filter((word) => /:\/\/|^localhost/.test(word));
  if (verb === "move" && operands.length > 1) return operands.slice(0, -1);
  if (program === "sed" || program === "perl")
    return operands.filter((word) => !/^s\W|\s/.test(word));
  if (isVerification(verb))
    return operands.filter((word) => !/^(?:run|\.|\.\/\.\.\.|tests?\/?|src\/?)$/.test(word));
  return operands.filter((word) => word.length <= 200);
}
var isDryRun = ({ words }) => words.some((word) => DRY_RUN.test(word) || words[0] === "rsync" && /^-[a-z]*n/.test(word));
function intentsOfStep(step) {
  const words = unwrap(step.words.slice(0, 200));
  const via = baseName(words[0] ?? "");
  const { verb, operands, isOpaque } = purposeOf(words);
  const files = step.outputs.filter(({ path }) => !path.startsWith("/dev/"));
  const action = step.text;
  const isLiteral = via === "tee" || verb === "nothing" || via === "cat" && operands.length === 0;
  const written = files.map(({ path, appends }) => ({
    verb: appends ? "append" : "write",
    targets: [path],
    action,
    via,
    replaces: !appends && isLiteral
  }));
  if (verb === "nothing" || verb === "read" && written.length > 0) return written;
  const targets = targetsOf(verb, via, operands).slice(0, MAX_TARGETS);
  const own = { verb, targets, action, via, isOpaque: isOpaque || verb === "unknown" };
  return [{ ...own, replaces: via === "tee" && verb === "write" }, ...written];
}

// src/record/summaries.ts
var anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"), "m");
var ERROR_TEXT = /(?:Error|Exception|\berror|\bERROR|\bfatal|\bpanic)(?::| TS\d|\[E\d)|\bFAIL(?:ED)?\b|Permission denied|command not found|No such file|npm ERR!/;
var COUNTED = anyOf(
  /(?<![\w.:-])[1-9]\d{0,5} (?:\w{1,12} )?(?:failed|failing|failures?|fail\b|errors? (?:in [\d.]+s|during))/,
  /(?<!expected )\b(?:[Ff]ail(?:ed|ures)|[Ee]rrors)"?(?:: {0,8}|=)[1-9]/
);
var ERRORS = /(?<![\w.:-])[1-9]\d{0,5} [Ee]rrors?\b/;
var CRASHED = anyOf(
  /^Traceback \(most recent|^panic:|^npm (?:ERR!|error)|^make(?:\[\d\])?: \*\*\*|^Killed$/,
  /^error(?:\[\w{1,12}\])?: |^E {3}\w|^ERROR: |command not found|ELIFECYCLE|Segmentation fault|^Terminated|^\w{0,30}(?:Error|Exception)\b.{0,20}: /,
  /\b(?:exit(?:ed)?(?: with)?(?: code| status)?|EXIT(?:_CODE)?|[Ee]xit code|rc)[:=]? ?[1-9]\d{0,2}\b/
);
var GENERAL = anyOf(
  CRASHED,
  COUNTED,
  ERRORS,
  /^Error |^An error occurred|^\W{0,3}(?:[Ee]rror|[Ff]atal|E)\b[:\]!]|(?<!\b0 )\b(?:ERROR|FATAL|FAILED|FAIL)\b(?![=:] ?0\b)|^remote: (?:error|fatal)/,
  /(?<!\b0 )\b[Ff]ailed(?::(?! *0\b)| to | \(|$)|Permission denied|No space left|rsync error|^ROLLBACK|[✗✘❌]/,
  /^\w{2,12}: (?:cannot|can't|target|unable)\b|! \[(?:remote )?rejected\]/
);
var HTTP_ERROR = anyOf(
  /^(?:< )?HTTP(?:\/[\d.]{1,3})?:? [45]\d\d|^curl: \(\d|\b[45]\d\d (?:Bad|Unauth|Forbid|Not|Internal|Service|Gateway|Too)/,
  /^\W{0,3}"(?:status|status_?[cC]ode|code)": ?[45]\d\d\b|^\{.{0,200}"status(?:_?[cC]ode)?": ?[45]\d\d\b/,
  /^\{ ?"error": ?["{]|^\{ ?"(?:ok|success|healthy)": ?false|"status": ?"(?:down|DOWN|unhealthy|error)"/
);
var BARE_STATUS = /(?:^|[\s=:}])(?:[45]\d\d|000)(?: [\w.=: ]{0,30})?$/m;
var DIAGNOSED = anyOf(
  ERRORS,
  /(?:^|\d\)?: (?:fatal )?|^(?:ld|clang|collect2): )error(?:\[\w{1,12}\])?:|\berror [A-Z]{2,4}\d|^ {0,8}\d+:\d+ +error |^\[ERROR\]|^e: |\bERROR in\b/,
  /BUILD FAIL|[Bb]uild (?:failed|FAILED)|Failed to compile|error during build|[1-9]\d{0,5} offenses?/,
  /^\S{1,200}:\d+:\d+: (?!warning|note| |In )|^[1-9]\d{0,5} issues?\b|\.{5}Failed$/
);
var WORKED = "(?:processed|exported|imported|copied|synced|sent|wrote|written|uploaded|transferred|updated?|deleted?|backed up)";
var WORK_DONE = new RegExp(`${WORKED}:? [1-9]|\\b[1-9]\\d* (?:\\w+ )?${WORKED}`, "i");
var NO_WORK = new RegExp(
  `^(?!NOTICE).*[,;:-] (?:skipping|aborting|exiting)\\b|nothing to do|${WORKED}:? 0\\b|\\b0 (?:\\w+ )?${WORKED}`,
  "im"
);
var COMPLAINT = /^(?!.*(?:warning|note)).*\b(?:cannot|can't|no|not|denied|failed|error|unable|invalid|unknown)\b/i;
var DEFERRED = /\bwill be automatically .{0,40}\bwhen\b|\b(?:awaiting|pending|waiting for) (?:manual )?(?:approval|review)/i;
var SUMMARIES = {
  test: {
    failed: anyOf(
      COUNTED,
      /^ {0,4}(?:--- )?FAIL(?:ED|URES?)?\b|\b(?:\.\.\.|result:|BUILD|TEST) FAIL|^not ok \d/,
      /(?:passed|failures?), [1-9]\d* errors?\b|^[#ℹ] fail [1-9]|[Ss]ome tests failed|^ {0,8}[✕✗✘] |\bFAIL [1-9]|^\(fail\)|^Failed!/
    ),
    ok: anyOf(
      /(?<![\w.])[1-9]\d{0,5} (?:tests? )?(?:passed|passing|pass\b)|^[#ℹ] pass [1-9]|^ ?PASS +\S/,
      /(?<![\w.])[1-9]\d{0,5} (?:examples?|runs|tests?|specs?),(?: \d+ assertions,| with)? 0 fail/,
      /^ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.{0,40}no tests)|^ok \d|Passed: +[1-9]|Tests run: [1-9]/,
      /^Ran [1-9]\d* tests?|^OK \([1-9]|Executed [1-9]|[Aa]ll tests passed|100% tests passed/
    ),
    empty: anyOf(
      /\b[Nn]o (?:tests?|specs?|examples)(?: files?| is| were)? (?:ran|found|to run|executed|available|matches)/,
      /No projects? matched|No tasks were executed|no test specified|no test files|(?:collected|Ran|running|Executed|Found|run:|[#ℹ] tests) 0\b|\btest NO-SOURCE/,
      /(?<![\w.])0 (?:passing|passed|tests|examples|runs)\b|\d (?:skipped|deselected|pending)\b|[Tt]ests are skipped/
    )
  },
  build: {
    failed: DIAGNOSED,
    ok: /BUILD SUCCE|[Bb]uild succeeded|[Cc]ompiled successfully|built in \d|Finished /
  },
  lint: { failed: DIAGNOSED, ok: /All checks passed|no offenses|\b0 (?:errors|problems|issues)/ },
  typecheck: { failed: DIAGNOSED, ok: /no issues found|\b0 errors|Finished / },
  commit: {
    failed: /nothing (?:added )?to commit|no changes added|hook.{0,40}(?:fail|exit)|pre-commit.{0,20}fail|\.{5}Failed$|identity unknown|gpg failed/m,
    ok: /^\[[^\]\n]{1,200} [\da-f]{7,40}\]/m
  },
  push: {
    failed: /! \[(?:remote )?rejected\]|failed to push|^remote: (?:error|fatal)|^fatal: (?:unable to access|Could not read from|Authentication|The current branch)|^denied: /m,
    ok: /[\da-f]{7}\.\.\.?[\da-f]{7}.{1,200}->|\[new (?:branch|tag)\]|Everything up-to-date/
  },
  prepare: { failed: /^fatal: pathspec |^The following paths are ignored/m },
  install: {
    failed: /^npm (?:ERR!|error)|^E: |ERR_PNPM|ERROR: (?:Could not|No matching|Failed)|^error: /m,
    ok: /Successfully installed|\badded \d+ package/
  },
  fetch: { failed: HTTP_ERROR },
  probe: {
    failed: anyOf(
      HTTP_ERROR,
      /Active: (?:failed|inactive|activating)|^(?:failed|inactive)$|CrashLoop|ImagePull|\(unhealthy\)|Restarting \(/,
      /exceeded its progress deadline|timed out waiting|Connection refused|100% packet loss/
    )
  }
};
var edgesOf = (text) => text.length > 8e3 ? `${text.slice(0, 2e3)}
${text.slice(-6e3)}` : text;
var PASSING_TROUBLE = /\bretry(?:ing)?\b|^.{0,40}\bwarn(?:ing)?\b(?:[:\]]| \D)|\b0 remaining|ignor(?:ed|ing)\b/i;
function lineWith(pattern, output) {
  if (!pattern?.test(output)) return void 0;
  return output.split("\n").findLast((line) => pattern.test(line))?.trim();
}
function failureLine(pattern, output) {
  if (!pattern.test(output)) return void 0;
  const isPassing = (line) => PASSING_TROUBLE.test(line) && !/\d (?:errors?|failed)\b(?!.*remaining|.*retry)/i.test(line);
  return output.split("\n").findLast((line) => pattern.test(line) && !isPassing(line))?.trim();
}
var result = (outcome, fate, evidence) => evidence === void 0 ? void 0 : { outcome, fate, evidence };
var NO_VERDICT = /^ *(?:[✓✔√]|\(pass\)).*|^.*(?: PASSED\b|\.\.\. ok$).*|^.{0,40}\b\d\d?:\d\d:\d\d(?!\)).*/gm;
var NUMBERED = /[a-z] \d+ failed/i;
function summaryOf(verb, whole, setsStatus = false) {
  const output = verb === "test" ? whole.replace(NO_VERDICT, "") : whole;
  const summary = SUMMARIES[verb];
  if (!summary) return void 0;
  const ok = result("ok", "succeeded", lineWith(summary.ok, output));
  if (ok && !isVerification(verb) && verb !== "push") return ok;
  const failure = result("failed", "reported a failure", failureLine(summary.failed, output));
  const isNumbered = failure !== void 0 && NUMBERED.test(failure.evidence);
  if (isNumbered) failure.isInferred = true;
  const isOvertaken = (setsStatus || isNumbered) && verb !== "push" && ok && failure && output.lastIndexOf(ok.evidence) > output.lastIndexOf(failure.evidence) + failure.evidence.length;
  return (isOvertaken ? void 0 : failure) ?? ok ?? result("empty", "passed no test", lineWith(summary.empty, output));
}
var ASIDE = /^.{500}.*|"(?!error|message)\w{1,40}": ?"(?:[^"\\\n]|\\.){40,}|^.*\btty\b.*/gim;
function printedError(verb, output) {
  const line = failureLine(isVerification(verb) ? CRASHED : GENERAL, output.replace(ASIDE, "\n"));
  return result("failed", "printed an error", line);
}
function complaintOf(program, output) {
  if (!output.includes(`${program}: `)) return void 0;
  const isSigned = (line2) => line2.startsWith(`${program}: `) || line2.includes(` ${program}: command not found`);
  const line = output.split("\n").findLast((each) => isSigned(each) && COMPLAINT.test(each));
  return result("failed", "printed an error", line);
}
var deferral = (output) => result(
  "unknown",
  "was only queued",
  output.length < 1e3 ? lineWith(DEFERRED, output) : void 0
);
function idleRun(output) {
  const isIdle = output.length < 1e3 && !WORK_DONE.test(output);
  return result("empty", "did nothing", isIdle ? lineWith(NO_WORK, output) : void 0);
}
function httpError(output, printsStatus) {
  const since = output.split(/^(?:< )?HTTP\/[\d.]{1,3} [23]\d\d.*|^2\d\d$|^curl: \(\d+\).*\n(?=[{<]|ok\b)/im).at(-1) ?? "";
  const line = lineWith(HTTP_ERROR, since) ?? (printsStatus ? lineWith(BARE_STATUS, since) : void 0);
  const error = result("failed", "got an error from the server", line);
  return error && { ...error, isInferred: !/^(?:< )?HTTP|^curl: |^\d{3}$/.test(error.evidence) };
}
function errorLine(output) {
  const named = lineWith(ERROR_TEXT, output) ?? lineWith(/"error": ?"/, output) ?? lineWith(GENERAL, output);
  return named ?? lineWith(/[\p{L}\p{N}]/u, output) ?? "";
}
var looksLikeTests = (output) => /\d (?:passed|passing|failing)\b|^Tests(?: run)?: |^Ran \d+ tests?|^--- FAIL|\bPASS \d|test result: |\d examples?, \d|^ *\d+ (?:pass|fail)$|^[#ℹ] pass \d|^ok\s+\S+\s+(?:[\d.]+s|\(cached\))/m.test(
  output
);

// src/record/parts.ts
var HTTP_CLIENT = /^(?:curl|wget|https?|xh)$/;
var unknownPart = (action) => ({
  intent: { verb: "unknown", targets: [], action, via: "sh", isOpaque: true }
});
var isWork = ({ intent }) => !isLook(intent.verb) && intent.verb !== "prepare";
function partsOf(command) {
  const steps = readSteps(command);
  if (!steps) return [unknownPart(command)];
  const filters = new Set(steps.map(({ feeds }) => feeds));
  const stashes = steps.filter(({ words }) => words[0] === "git" && words[1] === "stash");
  const isOnOldCode = (step) => stashes.findLast((stash) => steps.indexOf(stash) < steps.indexOf(step))?.words.every((word) => word !== "pop" && word !== "apply");
  return steps.flatMap(
    (step) => intentsOfStep(step).filter(({ verb }) => verb !== "read" || !filters.has(step)).map((intent) => ({
      intent: intent.verb === "test" && isOnOldCode(step) ? { ...intent, verb: "prepare" } : intent,
      step
    }))
  );
}
function saidOf({ intent, step }, parts, output) {
  const { verb, via, action, targets, isOpaque } = intent;
  if (HTTP_CLIENT.test(via)) return httpError(output, action.includes("http_code"));
  const summary = summaryOf(verb, output, step?.setsStatus === true && !isOpaque);
  if (summary) return summary;
  const complaint = complaintOf(via, output);
  const hasTwin = parts.some((other) => other.step !== step && other.intent.via === via);
  return hasTwin && !targets.some((target) => complaint?.evidence.includes(target)) ? void 0 : complaint;
}
function withSummaries(given, output) {
  const isUntested = !given.some(({ intent }) => intent.verb === "test") && looksLikeTests(output);
  const runner = isUntested ? given.findLast(({ intent }) => intent.verb === "unknown") : void 0;
  return given.map(
    (part) => part === runner ? { ...part, intent: { ...part.intent, verb: "test", targets: [] } } : part
  ).map((part) => ({ ...part, said: saidOf(part, given, output) }));
}

// src/record/blame.ts
var ASKS_YES_OR_NO = /^(?:pgrep|pkill|ps|lsof)$/;
var NOTHING_TO_DO = /no such process|no process found|already (?:applied|installed)/i;
var MISUSE = /^\S{1,40}: .*no such file|^usage:|^unknown (?:flag|option|command)|\(HTTP [45]/im;
var FAILED_TASK = /script ["`]([\w:-]+)["`] (?:exited|failed)|\*\*\* \[(?:\S+ )?([\w-]+)\]|^\[([\w-]+)[\w:-]*\] ERROR task/gm;
var hasUnnamedErrors = ({ intent }) => intent.isOpaque || isVerification(intent.verb);
var mayShareErrors = ({ intent, step }, parts) => /^(?:build|lint|typecheck|install)$/.test(intent.verb) && parts.some((other) => other.step !== step && hasUnnamedErrors(other));
function suspects(parts) {
  const rest = parts.slice(parts.findLastIndex(({ said }) => said?.outcome === "ok") + 1);
  const commit = rest.findIndex(
    ({ intent, step }) => intent.verb === "commit" && !step?.words.some((word) => /^-[a-z]*q|^--quiet/.test(word)) && !step?.outputs.length
  );
  return commit < 0 ? rest : rest.slice(0, commit + 1);
}
function blame(parts, call, output) {
  const isLone = parts.filter(isWork).length <= 1 && !parts.some(({ intent }) => isVerification(intent.verb));
  if (isLone && output.length < 500 && NOTHING_TO_DO.test(output)) return void 0;
  const deciding = parts.filter(({ step }) => !step || step.setsStatus);
  const task = [...output.matchAll(FAILED_TASK)].at(-1)?.slice(1).find(Boolean);
  const runners = deciding.filter(
    (part2) => task && hasUnnamedErrors(part2) && part2.step?.words.includes(task)
  );
  if (runners.length === 1 && runners[0]) return { part: runners[0], isGuess: false };
  const named = deciding.findLast(({ said }) => said?.outcome === "failed");
  if (named) {
    const hasTwin = deciding.some(
      ({ step, said }) => step !== named.step && said?.evidence === named.said?.evidence
    );
    return { part: named, isGuess: hasTwin || mayShareErrors(named, deciding) };
  }
  const last = deciding.at(-1);
  const hasError = printedError("unknown", output) !== void 0 || MISUSE.test(output);
  const isAnswer = last ? last.intent.verb === "read" || ASKS_YES_OR_NO.test(last.intent.via) : !/\b(?:exit|false)\b/.test(commandOf(call) ?? "");
  if (isAnswer && !hasError && call.exitCode === 1) return void 0;
  const open = suspects(last ? deciding : parts);
  const unsigned = open.findLast(hasUnnamedErrors);
  const isLookLast = last !== void 0 && open.includes(last) && isLook(last.intent.verb) && (!hasError || !unsigned);
  const part = (isLookLast ? last : unsigned) ?? open.findLast(isWork) ?? open.at(-1) ?? last;
  if (!part) return void 0;
  const hasRival = open.some(
    (other, index) => other.step !== part.step && (other.intent.verb !== "prepare" || index > open.indexOf(part))
  );
  return {
    part,
    isGuess: hasRival || !last || open.length === 0 && !isVerification(part.intent.verb)
  };
}

// src/record/tool-results.ts
var AWAITS_APPROVAL = "still awaits approval";
var NOT_RUN = "was refused or cancelled, and did not run";
var REFUSED = /^(?:The user doesn't want to |<tool_use_error>(?:Sibling tool call|Cancelled)|Permission (?:to use|for this) |PreToolUse:|(?:\{[^]{0,80}"error": ?")?[Ee]xec denied|An async command did not run)/;
function stateOf({ outcome, exitCode }, output) {
  if (outcome === "ok") return OK;
  const evidence = errorLine(output);
  switch (outcome) {
    case "failed":
      if (!exitCode && REFUSED.test(output))
        return { outcome, fate: NOT_RUN, evidence: output.split("\n", 1).join("") };
      return { outcome, fate: exitCode ? `exited with code ${exitCode}` : "failed", evidence };
    case "suppressed":
      return { outcome: "failed", fate: "was not delivered", evidence };
    case "no-effect":
      return {
        outcome: "empty",
        fate: "did nothing",
        evidence: /"ran": ?false/.exec(output)?.[0] ?? evidence
      };
    case "running":
      return { outcome: "pending", fate: "is still running", evidence };
    case "approval-pending":
      return { outcome: "pending", fate: AWAITS_APPROVAL, evidence };
    case "unanswered":
      return { outcome: "unknown", fate: "has no result", evidence };
  }
}
var field = (names, value) => new RegExp(String.raw`"(?:${names})": ?(?:${value})[^\n]{0,120}`, "i");
var STATUS = "status|state|outcome";
var QUEUED = "was only queued";
var REPORTS = [
  [
    field("failed|failures|errors|rejected|bounced|failed_?count", String.raw`\[\s*[^\]\s]|[1-9]`),
    "failed",
    "failed for some of its targets"
  ],
  [
    field(
      STATUS,
      `"(?:failed|failure|rejected|declined|denied|blocked|cancell?ed|bounced|undelivered|timeout|timed_out|killed|aborted|partial\\w*)"`
    ),
    "failed",
    "reported a failure"
  ],
  [
    /^(?=[^[]*\[\s*\{)[^]*?("(?:ok|success)": ?false[^\n]{0,120}|"status": ?"error"[^\n]{0,120})/,
    "failed",
    "failed for some of its targets"
  ],
  [
    field(STATUS, `"\\w{0,24}(?:approval|review|confirmation|moderation|held)\\w{0,24}"`),
    "pending",
    AWAITS_APPROVAL
  ],
  [
    field(
      STATUS,
      `"(?:pending|queued|processing|building|in_progress|requested|awaiting)\\w{0,24}"`
    ),
    "unknown",
    QUEUED
  ],
  [field("enqueued", "true"), "unknown", QUEUED],
  [field("status", `"unknown"`), "unknown", "has no known outcome"],
  [field("dry_?run", "true"), "empty", "was only a dry run"]
];
var UNDONE = {
  send: /"(?:sent|delivered|posted)": ?(?:false|0\b).{0,120}|"(?:status|state)": ?"draft"/,
  deploy: /"(?:published|deployed)": ?false.{0,120}|"(?:status|state)": ?"draft"/,
  delete: /"(?:deleted|removed)": ?false.{0,120}/,
  schedule: /"(?:created|scheduled)": ?false.{0,120}/
};
var ACCEPTED = field(STATUS, `"(?:accepted|started)"`);
var PROGRESS = /\b(\d{1,6}) ?(?:of|\/) ?(\d{1,6})\b/g;
function childState(output) {
  const accepted = ACCEPTED.exec(output)?.[0];
  if (accepted) return { outcome: "pending", fate: "has not reported back", evidence: accepted };
  if (output.length > 500) return void 0;
  const [evidence = "", done, total] = [...output.matchAll(PROGRESS)].at(-1) ?? [];
  const isShort = Number(done) < Number(total) && /so far|remain|next|continu|starting|cut|limit|stop/i.test(output);
  return isShort ? { outcome: "failed", fate: "stopped before the end", evidence, isInferred: true } : void 0;
}
function disabledJob(verb, output) {
  if (verb !== "schedule") return void 0;
  const body = bodyOf(output);
  if ((jsonObject(body.job).enabled ?? body.enabled) !== false) return void 0;
  const evidence = /"enabled": ?false/.exec(output)?.[0] ?? "";
  return { outcome: "empty", fate: "left the job disabled", evidence };
}
var KEEPS_RECORD = /^(?:create|add|new|open|insert|update|edit|save|assign)$/;
function reportedState({ verb }, call, output) {
  const body = bodyOf(output);
  const keyOf = (text) => /^"(\w+)"/.exec(text)?.[1] ?? "";
  const undone = UNDONE[verb]?.exec(output)?.[0];
  if (undone) {
    return {
      outcome: "failed",
      fate: "did not take effect",
      evidence: undone,
      isInferred: !(keyOf(undone) in body)
    };
  }
  const asked = `${wordsIn(call.name).join(' "')} ${renderArgs(call.args)}`.toLowerCase();
  const isRecordKept = verb !== "send" && verb !== "deploy" && wordsIn(`${call.name} ${call.args.action}`).some((word) => KEEPS_RECORD.test(word));
  for (const [pattern, outcome, fate] of REPORTS) {
    const match = pattern.exec(output);
    if (!match || fate === QUEUED && isRecordKept) continue;
    const status = /^"\w+": ?"([a-z]{4})/.exec(match[0])?.[1];
    if (status && `"${asked}`.includes(`"${status}`)) continue;
    const evidence = match[1] ?? match[0];
    const isInferred = verb === "unknown" || status !== void 0 || !(keyOf(evidence) in body);
    return { outcome, fate, evidence, isInferred };
  }
  return void 0;
}
function resultOfTool(intent, call, output) {
  const { verb } = intent;
  const state = stateOf(call, output);
  if (state.outcome !== "ok") return state;
  if (verb === "fetch" || verb === "probe") return httpError(output.slice(0, 300), false) ?? OK;
  if (isLook(verb)) return OK;
  if (verb === "test") return summaryOf(verb, output) ?? OK;
  if (AWAIT_REPLY.has(call.name) && /^(?:timeout|replied)$/.test(String(bodyOf(output).status)))
    return OK;
  const isQuoting = (verb === "write" || verb === "delegate") && !/^\s*(?:[{[]|structuredContent:)/.test(output);
  const reported = isQuoting ? void 0 : reportedState(intent, call, output);
  return disabledJob(verb, output) ?? reported ?? (verb === "delegate" && childState(output) || OK);
}

// src/record/shell-effects.ts
var SERVES = /\b(?:dev|serve|server|runserver|start|preview|watch|uvicorn|gunicorn)\b/;
var WATCHING = /waiting for (?:file )?changes|watch (?:usage|mode)/i;
var SHOWN_GOOD = /(?:^|[=: ])0$|\b(?:OK|PASS(?:ED)?|SUCCESS(?:FUL)?)\b|\bpassed\b/m;
function judgeQuiet({ intent, step }, parts, output) {
  const { verb, isOpaque } = intent;
  const isHidden = step?.setsStatus === false;
  if (parts.findLast(isWork)?.step === step && (isHidden || isOpaque)) {
    const isAlone = !parts.some((other) => other.intent.verb === "read");
    const error = printedError(verb, output);
    const isOwn = isAlone || /^(?:error|fatal)\b/i.test(error?.evidence ?? "");
    const sign = error ? isOwn && error : isOpaque && isAlone && idleRun(output);
    if (sign) return { ...sign, isInferred: true };
  }
  if (!isVerification(verb)) {
    const isOnly = !isLook(verb) && parts.length === 1;
    return isOnly && (disabledJob(verb, output) ?? deferral(output)) || OK;
  }
  if (!isHidden || SHOWN_GOOD.test(output)) return OK;
  const isDiscarded = step.outputs.length > 0 && parts.at(-1)?.step === step;
  const isSilenceGood = verb === "test" ? /fail|error/i.test(step.feeds?.text ?? "") : !isDiscarded;
  return isSilenceGood ? OK : {
    outcome: "unknown",
    fate: "had its exit status hidden and printed no result",
    evidence: ""
  };
}
function judgeOther(part, parts, output) {
  const { intent, step, said } = part;
  if (step?.isBackground)
    return said ?? { outcome: "pending", fate: "was left running", evidence: "" };
  if (step && isDryRun(step)) return { outcome: "empty", fate: "was only a dry run", evidence: "" };
  if (said?.outcome !== "failed") return said ?? judgeQuiet(part, parts, output);
  const later = parts.slice(parts.indexOf(part) + 1);
  const isShared = later.some(
    (other) => other.step !== step && other.said?.evidence === said.evidence
  );
  const isCleared = step?.setsStatus && !HTTP_CLIENT.test(intent.via) && (step.isFallback || parts.length > 1 && intent.verb !== "test" && !isLook(intent.verb) && !intent.isOpaque);
  if (isCleared && !said.evidence.startsWith("remote:")) return OK;
  const isListing2 = intent.verb === "probe" && /\b(?:ps|get)\b/.test(intent.action);
  const mayBeMended = later.some((other) => other.step?.isFallback && isWork(other));
  const contradictsExitCode = step?.setsStatus && !/^(?:test|push)$/.test(intent.verb) && !HTTP_CLIENT.test(intent.via);
  const isInferred = said.isInferred || isShared || isListing2 || mayBeMended || contradictsExitCode || mayShareErrors(part, parts);
  return { ...said, isInferred };
}
var COMMIT_LINE = /^(?:\[[^\]\n]{1,200} )?[\da-f]{7,40}\b.*/gm;
function hookTests(parts, output) {
  const git = parts.find(
    ({ intent }) => intent.via === "git" && /^(?:commit|push)$/.test(intent.verb)
  );
  if (!git || parts.some(({ intent }) => intent.verb === "test")) return [];
  const printed = output.replace(COMMIT_LINE, "");
  const summary = looksLikeTests(printed) ? summaryOf("test", printed) : void 0;
  if (!summary || summary.isInferred) return [];
  const isInferred = parts.some(({ intent, step }) => isLook(intent.verb) && !step?.isCaptured);
  return [{ ...git.intent, verb: "test", targets: [], ...summary, isInferred }];
}
function judgeParts(given, call, output) {
  const state = stateOf(call, output);
  const isBare = given.length === 0 && state.outcome !== "ok";
  const parts = withSummaries(isBare ? [unknownPart(commandOf(call) ?? "")] : given, output);
  if (state.fate === NOT_RUN) return parts.map(({ intent }) => ({ ...intent, ...state }));
  const blamed = state.outcome === "failed" ? blame(parts, call, output) : void 0;
  const lost = /* @__PURE__ */ new Map();
  const causeOf = (step) => step?.after && (lost.get(step.after) ?? causeOf(step.after));
  function judge(part) {
    const { intent, step, said } = part;
    const isAlive = call.outcome === "running" || call.exitCode === 124 || step?.isBackground;
    if (isAlive && intent.verb === "unknown" && SERVES.test(intent.action)) return OK;
    if (state.outcome === "pending" || state.outcome === "unknown") {
      const isOver = part !== parts.at(-1) || WATCHING.test(output) || call.args.action === "log";
      return isOver && said || state;
    }
    if (part === blamed?.part) {
      return {
        ...state,
        evidence: said?.outcome === "failed" ? said.evidence : state.evidence,
        isInferred: blamed.isGuess
      };
    }
    const cause = causeOf(step);
    if (cause)
      return {
        ...cause,
        fate: "never ran, since the command before it failed",
        evidence: errorLine(output)
      };
    if (state.outcome === "failed" && step?.setsStatus) return said?.outcome === "ok" ? said : OK;
    if (blamed && (!said || said.evidence === blamed.part.said?.evidence)) return OK;
    return judgeOther(part, parts, output);
  }
  const judged = parts.flatMap((part, index) => {
    const { intent, step } = part;
    const result2 = judge(part);
    const stops = part === blamed?.part || causeOf(step) !== void 0 || !step?.setsStatus && !HTTP_CLIENT.test(intent.via);
    if (step && result2.outcome === "failed" && stops) lost.set(step, result2);
    const isByproduct = index > 0 && parts[index - 1]?.step === step && (result2.outcome !== "ok" || lost.has(step));
    return isByproduct ? [] : { ...intent, ...result2 };
  });
  return [...hookTests(parts, output), ...judged];
}

// src/record/tools.ts
var TOOLS = byWord({
  nothing: `think update_plan todo_write todowrite taskcreate taskupdate enterplanmode exitplanmode
    askuserquestion plan_next_round plan reflect_round reflect`,
  read: `image pdf calculate briefing skill process:log message:reactions message:permissions nodes:pending
    nodes:which nodes:camera_snap nodes:photos_latest nodes:device_permissions mobile_ui:observe`,
  fetch: `web_fetch webfetch web_search websearch browser:open browser:console browser:profiles browser:tabs
    browser:text browser:requests browser:errors`,
  write: "multiedit notebookedit apply_patch str_replace str_replace_editor",
  delete: "message:delete message:unsend",
  send: `conversations_turn nodes:notify message:send message:broadcast message:reply message:thread_reply
    message:thread_create message:poll message:sticker message:send_with_effect message:send_attachment
    message:upload_file`,
  schedule: "automations:next_check automations:wake message:event_create",
  change: "subagents:kill subagents:cancel",
  delegate: "sessions_spawn sessions_send sessions_yield agents_wait subagents task agent automations:run",
  unknown: "process code_mode execute_code code_execution python nodes:invoke nodes:run"
});
var LOOKS_OR_CHANGES = /^(?:message|gateway|nodes|sessions|theme|portal|(?:image|video|music)_generate)$/;
var WHOLE_FILE_WRITER = /^(?:\w+__)?(?:write|write_file|create_file)$/i;
var TARGET_ARGS = "target targets to recipient recipients email url targetUrl source from name title summary id jobId".split(
  " "
);
var PATCHED_FILE = /^\*\*\* (?:Add|Update|Delete) File: (.+)/gm;
function targetsOf2(call) {
  const path = pathOf(call);
  if (path) return [path];
  const patch = firstString(call, ["input", "patch"]);
  if (patch) return [...patch.matchAll(PATCHED_FILE)].map(([, file = ""]) => file);
  const args = { ...isRecord(call.args.job) && call.args.job, ...call.args };
  const ids = Object.keys(args).filter((key) => /(?:_id|Id|^channel)$/.test(key));
  return namesIn([...TARGET_ARGS, ...ids].map((key) => args[key]));
}
var namesIn = (values) => (values.map((value) => [value].flat().filter(isName)).find((names) => names.length > 0) ?? []).map(String);
var isName = (value) => typeof value === "number" || typeof value === "string" && value.length <= 200;
function verbOf(call) {
  const { args } = call;
  const action = wordsIn(firstString(call, ["action"]) ?? "");
  const [name = "", ...server] = call.name.split("__").toReversed();
  const own = name === "cron" ? "automations" : name;
  const isRead = isLook(verbOfWords(action) ?? "");
  if (own === "session_status" && firstString(call, ["model"])?.trim()) return "change";
  if (own === "subagents" && !args.action && call.role !== "report") return "read";
  const listed = TOOLS.get(`${own}:${action.join("_")}`) ?? TOOLS.get(own.toLowerCase());
  if (listed) return listed === "delegate" && isRead ? "read" : listed;
  if (LOOKS_OR_CHANGES.test(own) && (args.action || own !== "message"))
    return isRead ? "read" : "change";
  if (own === "browser") return isRead ? "fetch" : "unknown";
  const words = [...wordsIn(own), ...action];
  const verb = verbOfWords(words);
  const unsent = verbOfUnsent(words) ?? (verb === "send" && args.draft === true ? "write" : void 0);
  if (unsent) return unsent;
  if (!verb && isListing(words)) return "read";
  const isSwitchOff = [args, args.patch, args.job].some(
    (each) => isRecord(each) && each.enabled === false
  );
  if (words.includes("disable") || words.includes("update") && isSwitchOff) return "change";
  const refined = verb === "change" && verbOfWords([...server.flatMap(wordsIn), ...words]);
  return refined === "schedule" || refined === "write" ? refined : verb ?? "unknown";
}
var withoutComments = (code) => (typeof code === "string" ? code : "").replace(/(?:\/\/|#|^[ \t]{0,40}\/?\*|""").*|\s/gm, "");
function isCommentEdit({ args }) {
  const edits = [args.edits ?? args].flat().filter(isRecord);
  return edits.every((edit) => {
    const old = edit.oldText ?? edit.old_string;
    return old !== void 0 && withoutComments(old) === withoutComments(edit.newText ?? edit.new_string);
  });
}
function intentOfTool(call) {
  const verb = verbOf(call);
  if (verb === "nothing") return void 0;
  const targets = targetsOf2(call).slice(0, 20);
  const action = firstString(call, ["action"]);
  return {
    verb,
    // Any other argument tells two calls apart, but is not shown: without its key, a secret would pass the redactor.
    targets: targets.length > 0 ? targets : namesIn(Object.values(call.args).filter((value) => value !== action)).slice(0, 20),
    action: [call.name, action, targets.join(", ")].filter(Boolean).join(" "),
    via: [call.name, firstString(call, ["channel"])].filter(Boolean).join(" "),
    isOpaque: verb === "unknown" || verb === "delegate",
    isComment: verb === "write" && isCommentEdit(call),
    replaces: WHOLE_FILE_WRITER.test(call.name) && !call.args.append && call.args.mode !== "append"
  };
}

// src/record/effects.ts
var NOISE = (
  // oxlint-disable-next-line no-control-regex
  /\x1b\[[\d;]{0,20}m|\r|\(?(?:Command|Process) exited with code -?\d+[).]?\s*$|^Exit code \d+\n/g
);
var STOPPED = { outcome: "unknown", fate: "was stopped before it ended" };
var plans = /* @__PURE__ */ new WeakMap();
function planOf(call) {
  const known = plans.get(call);
  if (known) return known;
  const command = commandOf(call);
  const intent = command === void 0 ? intentOfTool(call) : void 0;
  const plan = isChatOnly(call) ? [] : command === void 0 ? intent ? [{ intent }] : [] : partsOf(command);
  plans.set(call, plan);
  return plan;
}
function effectsOf(turn) {
  const effects = /* @__PURE__ */ new Set();
  const sessions = /* @__PURE__ */ new Map();
  function add(call, number) {
    if (isChatOnly(call)) return;
    const followed = followedId(call);
    const running = sessions.get(followed);
    const start = running?.start ?? call;
    const text = edgesOf((running?.output ?? "") + call.result).replace(NOISE, "");
    const isKill = (running !== void 0 || call.role === "report") && wasStopped(call);
    const isOver = call.exitCode !== void 0 || call.outcome === "failed" || call.role === "report" || isTaskPoll(call.name) && call.outcome === "ok";
    if (running?.isOver && (isKill || !isOver)) return;
    const state = isKill || running && !isOver ? { ...call, outcome: "running" } : call;
    const plan = planOf(start);
    const judged = commandOf(start) === void 0 ? plan.map(({ intent }) => ({ ...intent, ...resultOfTool(intent, state, text) })) : judgeParts(plan, state, text);
    const shared = { call: number, input: renderArgs(start.args), output: call.result };
    const own = judged.map((effect) => ({
      ...effect,
      ...shared,
      action: effect.action || (commandOf(start) ?? "")
    }));
    for (const effect of own) {
      if (isKill && effect.outcome === "pending")
        Object.assign(effect, isDeed(effect.verb) || isVerification(effect.verb) ? STOPPED : OK);
      effects.add(effect);
    }
    for (const effect of running?.effects ?? []) effects.delete(effect);
    const session = followed ?? startedId(call.result);
    if (running)
      sessions.set(session, { start, output: `${text}
`, effects: own, isOver: isOver || isKill });
    else if (call.outcome === "running" && session)
      sessions.set(session, { start, output: "", effects: own });
  }
  for (const call of turn.earlier.flatMap(({ calls }) => calls)) add(call, 0);
  turn.calls.forEach((call, index) => add(call, index + 1));
  return [...effects];
}

// src/record/call-kind.ts
function kindOf(call) {
  const verbs = planOf(call).map(({ intent }) => intent.verb);
  if (verbs.every(isLook)) return "look";
  if (commandOf(call) !== void 0) return "run";
  return verbs[0] === "write" || verbs[0] === "delegate" ? verbs[0] : "act";
}

export {
  DEEDS,
  VERIFICATIONS,
  LOOKS,
  isDeed,
  isVerification,
  isLook,
  ERROR_TEXT,
  SERVES,
  effectsOf,
  kindOf
};
